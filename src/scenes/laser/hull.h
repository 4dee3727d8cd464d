// Draws a craft from flat facets, in its own axes: x runs to the nose, y to its left, and a length
// of 1 is its size. Each facet is lit by the way that it slopes, so a hull glints as it turns.
#pragma once

#include "draw/canvas.h"

typedef struct Hull {
    Vec2 center;
    Rotation facing;
    double size;
} Hull;

// Convex, on the left of the hull, and mirrored on the right.
typedef struct Facet {
    Vec2 corners[4];
    Vec2 slope;  // the way that it falls, and how steeply: up to 1
    double tone; // as for orb_tone, before the light falls on it
} Facet;

static inline Vec2 hull_point(const Hull *hull, double x, double y) {
    return vec2_along(hull->center, vec2_rotate(vec2(x, y), hull->facing), hull->size);
}

void hull_draw(const Hull *hull, const Facet *facets, int count, Color color, const Canvas *canvas);

// A flame that points along x when `length` is positive.
void hull_draw_flame(const Hull *hull, Vec2 nozzle, double length, const Canvas *canvas);
