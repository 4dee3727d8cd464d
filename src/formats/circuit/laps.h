// Finds one lap in a recording that goes round more than once, or that has a run-in or a run-out.
// It takes a survey's points, in metres, in their order and whatever their lines.
#pragma once

#include "formats/circuit/survey.h"

typedef struct Laps {
    int first, count; // the points of the best lap; none if there is nothing to cut away
    double length;    // its rough length
    double passes;    // how many times the recording covers it
    double elsewhere; // metres recorded off it
    Vec2 joins_at;    // where the recording first comes onto it
} Laps;

bool laps_find(const Survey *survey, Laps *laps, Error *error);

// Leaves the survey with that lap alone, closed and smoothed, and a note of it.
bool laps_keep_one(Survey *survey, const Laps *laps, Error *error);
