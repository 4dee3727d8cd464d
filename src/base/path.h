// A PATH reaches into a scene or a report with dots, as in `cannons.0.angle`. Each step is a key,
// an index, or the `name` of an item in a list.
#pragma once

#include <stdbool.h>

typedef struct PathStep {
    char word[128]; // empty when the step is, or is too long to mean anything
    int index;      // or -1 when the word is not one
    int walked;     // the length of the path up to the end of this step
    bool is_last;
} PathStep;

// Moves a zeroed `step` to the first step of `path`, and so on. False after the last.
bool path_next(const char *path, PathStep *step);
