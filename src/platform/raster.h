// Draws a list into memory, shading each pixel by its distance from a shape's edge. It needs no
// display and no GPU. A Raster borrows its pixels.
#pragma once

#include "draw/list.h"
#include "platform/fonts.h"

typedef struct Raster {
    uint32_t *pixels; // 0xAARRGGBB, with the colour multiplied by the alpha
    int width, height;
    int stride; // pixels from one row to the next
} Raster;

// Paints every pixel, starting with the list's background. With no `fonts`, text is left out.
// It shares the work among the workers, so only the main thread may call it.
void raster_draw(Raster raster, const DrawList *list, Fonts *fonts);
