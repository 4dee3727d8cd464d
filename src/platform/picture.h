// Draws a list with no window and writes it as a PNG.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "draw/list.h"
#include "platform/fonts.h"

// Appends the PNG file's bytes to `png`, which the caller owns.
bool picture_encode(const DrawList *list, Fonts *fonts, Text *png, Error *error);
