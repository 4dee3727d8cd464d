// Colours as files write them. Channels are four numbers from 0 to 255: red, green, blue, alpha.
#pragma once

#include <stdbool.h>

typedef struct ColorText {
    char text[10];
} ColorText;

// Reads #rgb, #rrggbb, #rrggbbaa or a plain name such as "orange".
bool color_parse(const char *text, double *channels);

// The plain names in turn, and then NULL.
const char *color_name(int index);

ColorText color_text(const double *channels);
