// The commands that work in every scene. Keys, buttons and help all go through these names.
#pragma once

#include "sim/controls.h"

enum {
    SHORTCUT_TABS = 6
};

typedef enum Shortcut {
    SHORTCUT_NONE = -1,
    SHORTCUT_TAB, // and one more for each further kind
    SHORTCUT_PREVIOUS_SCENE = SHORTCUT_TAB + SHORTCUT_TABS,
    SHORTCUT_NEXT_SCENE,
    SHORTCUT_RESTART,
    SHORTCUT_PAUSE,
    SHORTCUT_STEP,
    SHORTCUT_STEP_BACK,
    SHORTCUT_REWIND,
    SHORTCUT_TAKE_OVER,
    SHORTCUT_SLOWER,
    SHORTCUT_FASTER,
    SHORTCUT_SAVE_REPLAY,

    SHORTCUT_XRAY, // help starts a new column here
    SHORTCUT_PLOTS,
    SHORTCUT_EXPORT_PLOT,
    SHORTCUT_GRID,
    SHORTCUT_TAPE,
    SHORTCUT_PAN,
    SHORTCUT_RESET_VIEW,
    SHORTCUT_HELP,
    SHORTCUT_BARE,
    SHORTCUT_TIMINGS,
    SHORTCUT_FULL_SCREEN,
    SHORTCUT_SCREENSHOT,
    SHORTCUT_CANCEL,
    SHORTCUT_COUNT
} Shortcut;

typedef struct Keymap {
    const Control *shortcuts; // a row for each Shortcut
    // What the player's layout prints on a letter or punctuation key. May be NULL.
    const char *(*layout)(void *context, Key key);
    void *context;
} Keymap;
