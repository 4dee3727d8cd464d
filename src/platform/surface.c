#include "platform/surface.h"

static uint32_t straighten(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == UINT8_MAX) {
        return pixel;
    }
    uint32_t straight = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t channel = ((pixel >> shift & 0xff) * UINT8_MAX + alpha / 2) / alpha;
        straight |= SDL_min(channel, UINT8_MAX) << shift;
    }
    return straight;
}

SDL_Surface *surface_draw(const DrawList *list, Fonts *fonts) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, list->width, list->height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) {
        return NULL;
    }
    Raster raster = surface_raster(surface);
    raster_draw(raster, list, fonts);
    if (list->background.alpha < UINT8_MAX) {
        for (ptrdiff_t i = 0; i < (ptrdiff_t)raster.stride * raster.height; i++) {
            raster.pixels[i] = straighten(raster.pixels[i]);
        }
    }
    return surface;
}
