// Draws lists with no window and writes them as a looping GIF, a frame at a time, through giflib.
// Each frame holds only the pixels that have changed, in colours of its own, so memory depends on
// the picture's size alone.
#pragma once

#include "base/error.h"
#include "draw/list.h"
#include "platform/fonts.h"

typedef struct Gif Gif;

// The file's bytes are appended to `out`, which is borrowed and may be emptied between calls.
Gif *gif_begin(int width, int height, Text *out, Error *error);

// The list has the GIF's size. `hundredths` is how long it is shown.
bool gif_add(Gif *gif, const DrawList *list, Fonts *fonts, int hundredths, Error *error);

// Appends the file's last byte, and frees the Gif. It may be NULL.
void gif_end(Gif *gif);
