// Frames saved as PNG files.
#pragma once

#include "app/opened.h"
#include "app/options.h"
#include "platform/fonts.h"
#include "ui/screen.h"

// The screen for a run that nobody is playing, without its keymap. It borrows all three.
Screen screen_of(const Timeline *timeline, const Opened *opened, const Library *library);

bool screenshot_save(const DrawList *list, Fonts *fonts, const char *path, Error *error);

// Draws what the window would show at the playhead, with no display.
bool screenshot_of_run(const Timeline *timeline, const Opened *opened, const Options *options,
                       const Library *library, Error *error);
