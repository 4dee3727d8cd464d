// The lines that the player draws in a level. They are the world's last segments, so the world
// holds all their state.
#pragma once

#include "parts/level/keys.h"

#define SHORTEST_LINE 0.1

// What else has been drawn with the same ink, and follows the lines in the world.
typedef struct LinesTail {
    int segments;
    double ink;
} LinesTail;

typedef struct Lines {
    World *world;
    const LevelGoal *goal;
    Box bounds;
    int first_segment;
    const LinesTail *tail; // may be NULL; it must have no segments while a line is added
} Lines;

// Adds the goal's saved lines to the world, which must have room for MOST_LINES.
Lines lines_create(World *world, const LevelGoal *goal, Box bounds);

// Adds them as they are, whatever the ink.
void lines_add(const Lines *lines, const Line *added, int count);

int lines_count(const Lines *lines);
Line lines_at(const Lines *lines, int index);

// The total length, without line `except`, which may be -1.
double lines_ink(const Lines *lines, int except);
double lines_ink_left(const Lines *lines, int except);

// The line nearest the point and within `reach`, or -1.
int lines_pick(const Lines *lines, Vec2 point, double reach);

// To the nearest line; infinite when there is none.
double lines_distance(const Lines *lines, Vec2 point);

// How much of a line, from its start, lies before any no-ink zone.
double lines_free_share(const Lines *lines, Line line);

// As much of `wanted`, from its start, as the ink, the bounds and the no-ink zones allow, when it
// replaces line `index` or, with -1, is new.
Line lines_fit(const Lines *lines, Line wanted, int index);

// Draws what fits. Gives NULL, or the reason why nothing was drawn.
const char *lines_draw(const Lines *lines, Line wanted, int index);
void lines_erase(const Lines *lines, int index);

// False when memory runs out.
bool lines_capture(const Lines *lines, List *records);
