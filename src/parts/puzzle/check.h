// The rules across fields that a puzzle's goal must keep.
#pragma once

#include "parts/puzzle/records.h"
#include "parts/wiring/records.h"

// Call once every reference is known to lead somewhere.
bool puzzle_check(const PuzzleGoal *goal, const WiringContent *wiring, const Names *names,
                  Fault *fault);
