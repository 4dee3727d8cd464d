// The palette file: an object with a colour for each ink.
#pragma once

#include "base/error.h"
#include "draw/palette.h"

bool palette_load(const char *path, Palette *palette, Error *error);
