// Fills: boxes of balls on a lattice, which keep the files of big scenes small. Once loaded they
// are plain balls. Every `fills` here is a list of FillRecord.
#pragma once

#include "parts/balls.h"

#define LIMIT_FILLS 1000

typedef struct FillRecord {
    Box box;
    double radius, max_radius, spacing, jitter;
    Vec2 vel;
    double speed, bounce, friction;
    int32_t count, pattern, colors, ink;
    bool fixed;
    bool has_count, has_max_radius, has_spacing, has_bounce, has_friction, has_ink;
} FillRecord;

extern const FieldTable fill_table;

// Checks that each fill has room for its balls, and that with `listed` others they keep the limit.
bool fills_check(const List *fills, int listed, Fault *fault);

// These need fills that have passed the check.
int fills_count(const List *fills);
int fills_free_count(const List *fills);
void fills_load(World *world, const List *fills, Random random);
