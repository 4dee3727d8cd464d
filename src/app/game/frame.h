// Drawing a frame. It changes nothing in the game: the widgets give commands, which game_obey
// carries out.
#pragma once

#include "app/game/game.h"

// Zeroed but for the list's `measure`, it is ready. It owns its list.
typedef struct Frame {
    DrawList list;
    Ui ui;
    bool has_scene; // the home screen covers it
    ScreenResult scene;
    PageResult page;
    TouchBar bar;
    bool dismisses_notice;
} Frame;

void game_draw(const Game *game, int width, int height, Frame *frame);

// The screen for a run that nobody is playing, without its keymap. It borrows all three.
Screen frame_screen(const Timeline *timeline, const Opened *opened, const Library *library);
