// Carom's emblem: one ball glancing off another. And the star that levels give.
#pragma once

#include "draw/list.h"
#include "draw/palette.h"

// Fills a square of pixels.
void emblem_draw(DrawList *list, Box square, const Palette *palette);

// In pixels, turned clockwise by `angle`. The colour must be opaque.
void emblem_draw_star(DrawList *list, Vec2 center, double radius, double angle, Color color);
