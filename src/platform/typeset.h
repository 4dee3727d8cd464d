// Sets one line of UTF-8: splits it into runs of one face and direction, orders them from left to
// right, and has SDL2_ttf shape each. Bytes that are not UTF-8 show as U+FFFD. Lengths are pixels.
#pragma once

#include "platform/faces.h"

// A line ends after this many characters, or fewer at large sizes: wider than any picture.
enum {
    TYPESET_MAX_CHARACTERS = 2048
};

typedef struct Typeset {
    int width, height;
    int baseline;      // from the top
    int cap_height;    // of the main face
    uint8_t *coverage; // as in a Lettering; the caller frees it
} Typeset;

int typeset_width(Faces *faces, const char *text, Font font, int size);

// The coverage is NULL for an empty line, or when memory runs out.
Typeset typeset_render(Faces *faces, const char *text, Font font, int size);
