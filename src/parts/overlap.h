// How far apart shapes are, for sensors and for placing. Every Convex here is in the world.
#pragma once

#include "parts/machine/machine.h"

static inline Convex convex_disc(Vec2 center, double radius) {
    return (Convex){{center}, 1, radius};
}

static inline Convex convex_capsule(Vec2 from, Vec2 to, double radius) {
    return (Convex){{from, to}, 2, radius};
}

Convex convex_box(Vec2 size, BodyPose pose);

// Brings a part that is given about a body's `pos` into the world.
Convex convex_placed(Convex part, BodyPose pose);
Box convex_bounds(const Convex *convex);

// The distance between them; where they overlap, about the depth, and negative.
double convex_gap(const Convex *a, const Convex *b);

// The same for a body, with `blend` as in body_shown.
double convex_gap_to_body(const Convex *convex, const BodyWorld *world, int id, double blend);

void convex_draw(const Convex *convex, Color color, const Canvas *canvas);
void convex_draw_edge(const Convex *convex, double points, Color color, const Canvas *canvas);
