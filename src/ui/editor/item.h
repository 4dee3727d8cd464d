// One thing on the stage, and its geometry in metres. An Item points into a document, and is good
// until a list there grows or shrinks.
#pragma once

#include "ui/editor/family.h"
#include "ui/editor/figure.h"

typedef struct Item {
    const Family *family;
    void *record;
    void *owner; // holds the family's field
    int index;   // in its list
    bool selected;
    bool is_carried;            // it goes wherever the selection does, as a wheel with its car
    const struct Item *ends[2]; // the things that a joint names; NULL for the ground
} Item;

// Mirrors left for right, scales and turns about the pivot, then shifts.
typedef struct Transform {
    Vec2 pivot, shift;
    double degrees, scale;
    bool mirrors;
} Transform;

static inline Transform transform_shift(Vec2 shift) {
    return (Transform){.shift = shift, .scale = 1};
}

static inline Vec2 item_point(const Item *item, const Field *field) {
    return *(const Vec2 *)field_of(field, item->record);
}

static inline const char *item_name(const Item *item) {
    return item->family->name ? *(char *const *)field_of(item->family->name, item->record) : NULL;
}

// What it is, such as "disc"; and its name, or else that.
const char *item_noun(const Item *item);
Caption item_title(const Item *item);

// By the key that a scene file has for it. A thing without that row is left as it is.
const Field *item_row(const Item *item, const char *key);
void item_put(const Item *item, const char *key, double number);
void item_choose(const Item *item, const char *key, const char *choice);
bool item_is(const Item *item, const char *key, const char *choice);

static inline Box item_box(const Item *item) {
    return *(const Box *)field_of(item->family->box, item->record);
}

static inline List *item_list(const Item *item) {
    return field_in(item->family->field, item->owner);
}

// The point that a move puts on the grid.
Vec2 item_anchor(const Item *item);
double item_radius(const Item *item); // 0 when it has none
Figure item_figure(const Item *item);
bool item_is_figured(const Item *item); // it is no mere point, disc, line or upright box
Box item_bounds(const Item *item);

// To its outline, and negative inside a disc or a body.
double item_distance(const Item *item, Vec2 point);
bool item_touches(const Item *item, Box box);

// The point `way` places along its path, if the path has one.
bool item_neighbour(const Item *item, int way, Item *neighbour);

// A unit vector to the left of a path, and how far the road reaches on the side of this row.
Vec2 item_normal(const Item *item);
double item_half_width(const Item *item, const Field *side);

void item_transform(const Item *item, const Transform *transform);

// Moves one point of it alone.
void item_transform_point(const Item *item, const Field *field, const Transform *transform);

// The corners of a body's outline or stroke, as a list of Vec2; or NULL.
List *item_corners(const Item *item);
