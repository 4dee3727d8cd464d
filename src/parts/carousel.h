// Turns many points about one centre, by either of the two classic methods, and counts the square
// roots, arctangents, sines and cosines that each spends. Points are offsets from the centre, in
// metres, so a small circle far from the origin loses no precision. The caller owns all memory.
#pragma once

#include "draw/canvas.h"

// The sine and cosine that all points share. Adds its two calls to `calls`.
Rotation carousel_share(double degrees, int64_t *calls);

// Four multiplications a point, and no calls.
void carousel_rotate(Vec2 *offsets, int count, Rotation turn);

// Finds each point's distance and angle afresh. Adds its calls to `calls`.
void carousel_turn_by_trig(Vec2 *offsets, int count, double degrees, int64_t *calls);

// How far the hub's mark reaches on screen, in points.
#define CAROUSEL_HUB_POINTS 13.0

void carousel_draw_hub(const Canvas *canvas, Vec2 center, bool lit);
