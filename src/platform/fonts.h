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
