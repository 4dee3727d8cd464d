// Draws the things that stand in a landscape: trees, rocks, houses, a breakfast.
#pragma once

#include "scenes/track/landscape.h"

#define PROP_CLEARANCE 4.5 // from the road's edge, for a full-size car

// One, which fills the pen's unit circle. `variety` picks its colour.
void props_draw_one(const Painter *painter, Prop prop, Pen pen, int variety);

// Those that are scattered away from the road. They stop nothing: cars pass beneath.
void props_draw(const Painter *painter);
