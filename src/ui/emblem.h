// Carom's emblem: one ball glancing off another.
#pragma once

#include "draw/list.h"
#include "draw/palette.h"

// Fills a square of pixels.
void emblem_draw(DrawList *list, Box square, const Palette *palette);
