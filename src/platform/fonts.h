// The game's typefaces, found through fontconfig. The caller owns a Fonts; it needs no display.
#pragma once

#include "base/error.h"
#include "draw/list.h"

typedef struct Fonts Fonts;

// NULL, with the cause, when there is no usable font at all.
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

// Valid until fonts_close.
TextMeasure fonts_measure(Fonts *fonts);

// A line of text as coverage from 0 to 255, placed on whole pixels of the picture.
typedef struct Lettering {
    const uint8_t *coverage; // row after row, then LETTERING_SLACK bytes that may be read
    int left, top, width, height;
    uint64_t serial; // never 0; equal serials mean equal coverage
} Lettering;

enum {
    LETTERING_SLACK = 3
};

// For a SHAPE_TEXT; false when it has no ink. The coverage lasts until `fonts` is next used.
bool fonts_letter(Fonts *fonts, const DrawList *list, const Shape *shape, Lettering *lettering);

// The memory that cached lines hold, in bytes.
size_t fonts_cached_bytes(const Fonts *fonts);
