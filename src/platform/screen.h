// An SDL window together with the way that lists reach it: triangles on a GPU, or the rasteriser
// straight into the window's own pixels. A Screen owns its window and borrows its fonts.
#pragma once

#include "base/error.h"
#include "platform/geometry.h"

typedef enum Method {
    METHOD_AUTOMATIC,
    METHOD_RASTER,
    METHOD_GEOMETRY
} Method;

typedef struct Screen {
    SDL_Window *window;
    Fonts *fonts;
    SDL_Renderer *renderer; // NULL with the rasteriser
    Geometry *geometry;
} Screen;

// The method that CAROM_RENDERER names; false when it names none.
bool screen_chosen_method(Method *method, Error *error);

// SDL's video must be running. The window starts hidden.
bool screen_open(Screen *screen, Method method, int width, int height, Fonts *fonts, Error *error);
void screen_close(Screen *screen);

// Forgets what the GPU lost when its device was reset; the next frame makes it again.
void screen_recover(Screen *screen);

void screen_size(const Screen *screen, int *width, int *height); // in pixels
void screen_show(Screen *screen, const DrawList *list);
