// One thing on the stage, and its geometry in metres. An Item points into a document, and is good
// until a list there grows or shrinks.
#pragma once

#include "ui/editor/family.h"

typedef struct Item {
    const Family *family;
    void *record;
    void *owner; // holds the family's field
    int index;   // in its list
    bool selected;
} Item;

// Scales and turns about the pivot, then shifts.
typedef struct Transform {
    Vec2 pivot, shift;
    double degrees, scale;
} Transform;

static inline Transform transform_shift(Vec2 shift) {
    return (Transform){.shift = shift, .scale = 1};
}

static inline Vec2 item_point(const Item *item, const Field *field) {
    return *(const Vec2 *)field_of(field, item->record);
}

static inline Box item_box(const Item *item) {
    return *(const Box *)field_of(item->family->box, item->record);
}

static inline List *item_list(const Item *item) {
    return field_in(item->family->field, item->owner);
}

// The point that a move puts on the grid.
Vec2 item_anchor(const Item *item);
double item_radius(const Item *item); // 0 when it has none
Box item_bounds(const Item *item);

// To its outline, and negative inside a disc.
double item_distance(const Item *item, Vec2 point);
bool item_touches(const Item *item, Box box);

// The point `way` places along its path, if the path has one.
bool item_neighbour(const Item *item, int way, Item *neighbour);

// A unit vector to the left of a path, and how far the road reaches on the side of this row.
Vec2 item_normal(const Item *item);
double item_half_width(const Item *item, const Field *side);

void item_transform(const Item *item, const Transform *transform);
