// The game in its window. A Loop borrows its game, and must not move.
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
    bool is_full_screen, is_hidden;
    char title[512];
} Loop;

// The game must have its fonts. Close it only if it opened.
bool loop_open(Loop *loop, Game *game, int width, int height, Error *error);
void loop_close(Loop *loop);

// Plays until the player quits. In a browser the page calls for each frame, and this never returns.
void loop_run(Loop *loop);
