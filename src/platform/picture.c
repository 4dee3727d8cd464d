#include "platform/picture.h"

#include "platform/surface.h"

#include <SDL_image.h>

static size_t append_bytes(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    Text *png = stream->hidden.unknown.data1;
    text_add_bytes(png, bytes, size * count);
    return png->failed ? 0 : count;
}

bool picture_encode(const DrawList *list, Fonts *fonts, Text *png, Error *error) {
    SDL_Surface *surface = surface_draw(list, fonts);
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = png};
    bool encoded = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0;
    SDL_FreeSurface(surface);
    if (!encoded || png->failed) {
        return error_set(error, "cannot make a picture of %dx%d: %s", list->width, list->height,
                         png->failed ? "out of memory" : SDL_GetError());
    }
    return true;
}
