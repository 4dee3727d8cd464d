// The game in its window, a frame at a time. The caller owns the loop, as a browser must.
// A Loop borrows its game, and must not move.
#pragma once

#include "app/game/frame.h"
#include "app/game/sounds.h"
#include "platform/window.h"

typedef struct Loop {
    Game *game;
    Window *window;
    Frame frame;
    Sounds sounds;
    double last_update, next_frame;
    bool is_full_screen;
    char title[512];
} Loop;

// The game must have its fonts. Close it only if it opened.
bool loop_open(Loop *loop, Game *game, int width, int height, Error *error);
void loop_close(Loop *loop);

// Takes the events that have come, updates, draws and sounds. It never sleeps.
void loop_frame(Loop *loop);

// Sleeps until the next frame is due, since vsync may not wait, and takes events meanwhile. With
// nothing moving it sleeps on until there is one.
void loop_sleep(Loop *loop);
