// Makes one line of a survey's lines, which are in metres: their lap, or else a stage of them all.
#pragma once

#include "formats/circuit/survey.h"

// Notes what it leaves out. It fails at the narrowest gap between lines that make neither.
bool join_lines(Survey *survey, Error *error);
