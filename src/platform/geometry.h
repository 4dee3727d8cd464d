// Draws a list on an accelerated SDL renderer, as batches of triangles that share one texture. A
// Geometry borrows its renderer and fonts.
#pragma once

#include "draw/list.h"
#include "platform/fonts.h"

#include <SDL.h>

typedef struct Geometry Geometry;

// NULL, with SDL's error set, when the renderer cannot hold the texture.
Geometry *geometry_open(SDL_Renderer *renderer, Fonts *fonts);
void geometry_close(Geometry *geometry);

// Paints the whole target, but does not present it.
void geometry_draw(Geometry *geometry, const DrawList *list);
