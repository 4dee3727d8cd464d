// Joins a survey's lines, already in metres, end to end. The first line sets the direction.
#pragma once

#include "formats/circuit/survey.h"

// Leaves one line, or fails at a line that does not fit.
bool join_lines(Survey *survey, Error *error);
