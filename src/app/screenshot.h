// Frames saved as PNG files.
#pragma once

#include "app/library.h"
#include "app/options.h"
#include "platform/fonts.h"
#include "sim/timeline.h"

bool screenshot_save(const DrawList *list, Fonts *fonts, const char *path, Error *error);

// Draws what the window would show at the playhead, with no display.
bool screenshot_of_run(const Timeline *timeline, const char *title, const Options *options,
                       const Library *library, Error *error);
