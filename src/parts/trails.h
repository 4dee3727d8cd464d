// Fading trails behind a fixed number of objects. They live in picture memory, so they rewind with
// the scene and count toward every snapshot: keep slots times length to a few thousand.
#pragma once

#include "base/store.h"
#include "draw/canvas.h"

typedef struct Trails {
    int slots, length;
    int64_t *totals; // how many points each slot has been given
    Vec2 *points;    // a ring of `length` for each slot
} Trails;

Trails trails_create(Store *store, int slots, int length);

// Slots past the last are ignored, so that the first objects get trails and the rest go without.
void trails_extend(const Trails *trails, int slot, Vec2 point);
void trails_clear(const Trails *trails, int slot);

// `head` is where the object is drawn, and stands in for the newest point.
void trails_draw(const Trails *trails, int slot, Vec2 head, double points, Color color,
                 const Canvas *canvas);
