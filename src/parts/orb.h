// Spheres in a light that comes from the upper left, the same in either theme. Units are metres.
#pragma once

#include "draw/canvas.h"

#define TOWARD_LIGHT ((Vec2){-0.6, 0.8})

// `light` runs from -1, in deep shadow, through 0, the colour itself, to 1, a highlight.
Color orb_tone(Color color, double light);

// Lays night and a shine over a disc that has been painted already.
void orb_shade(const Canvas *canvas, Vec2 center, double radius);

void orb_draw(const Canvas *canvas, Vec2 center, double radius, Color color);

// Light that fades to nothing `reach` metres from a point.
void orb_halo(const Canvas *canvas, Vec2 center, double reach, Color color);
