// Discs that never move, such as obstacles and puddles, in a tree of boxes. Units are metres. They
// live in the Store's scratch.
#pragma once

#include "base/box.h"
#include "base/store.h"

typedef struct Disc {
    Vec2 pos;
    double radius;
} Disc;

typedef struct Discs {
    int count;
    struct DiscNode *nodes;
} Discs;

Discs discs_create(Store *store, const Disc *discs, int count);

// Visits the discs whose bounds meet `box`, until `visit` gives true; then so does this.
typedef bool (*DiscVisit)(const Disc *disc, void *context);
bool discs_visit(const Discs *discs, Box box, DiscVisit visit, void *context);

// Whether any disc comes closer than `margin` to the segment.
bool discs_touch(const Discs *discs, Vec2 from, Vec2 to, double margin);
