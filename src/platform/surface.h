// Joins the rasteriser to SDL's surfaces.
#pragma once

#include "platform/raster.h"

#include <SDL.h>

// Borrows the pixels of an ARGB8888 or XRGB8888 surface.
static inline Raster surface_raster(const SDL_Surface *surface) {
    return (Raster){surface->pixels, surface->w, surface->h, surface->pitch / 4};
}

// A new surface that holds the list's picture, with straight alpha; or NULL, with SDL's error set.
SDL_Surface *surface_draw(const DrawList *list, Fonts *fonts);
