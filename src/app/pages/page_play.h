// The pause menu, and the result of a level.
#pragma once

#include "app/pages/page.h"

extern const Page page_pause, page_result;
