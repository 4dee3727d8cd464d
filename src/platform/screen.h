// An SDL window together with the way that lists reach it: triangles on a GPU, or the
// rasteriser. A Screen owns its window and borrows its fonts.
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
    Method method;          // raster or geometry, once open
    SDL_Renderer *renderer; // NULL where the rasteriser draws in the window's own pixels
    SDL_Texture *stream;    // where it draws otherwise
    Geometry *geometry;
} Screen;

// The method that CAROM_RENDERER names; false when it names none.
bool screen_chosen_method(Method *method, Error *error);

// SDL's video must be running. The window starts hidden.
bool screen_open(Screen *screen, Method method, int width, int height, Fonts *fonts, Error *error);
void screen_close(Screen *screen);

// For when the GPU has lost them in a reset; the next frame makes them again.
void screen_drop_textures(Screen *screen);

void screen_size(const Screen *screen, int *width, int *height); // in pixels
void screen_show(Screen *screen, const DrawList *list);
