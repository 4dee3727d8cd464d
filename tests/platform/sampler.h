// A picture with every kind of shape and text in it, for comparing ways of drawing.
#pragma once

#include "base/random.h"
#include "draw/list.h"

enum {
    SAMPLER_WIDTH = 640,
    SAMPLER_HEIGHT = 480
};

void sampler_draw(DrawList *list);

// One white shape of any kind but text, from a speck to far larger than the list's picture. Its
// polygons have a rounding of at least half a pixel unless `sharp`.
void sampler_draw_random(DrawList *list, Random *random, bool sharp);
