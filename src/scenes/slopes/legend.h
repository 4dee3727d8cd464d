// What the things in a slopes scene do, for the help.
#pragma once

#include "parts/level/level.h"

void slopes_legend(const Level *level, Legend *legend);
