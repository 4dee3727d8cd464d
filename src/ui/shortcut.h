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
    SHORTCUT_HOME,
    SHORTCUT_RESTART,
    SHORTCUT_PAUSE,
    SHORTCUT_STEP,
    SHORTCUT_STEP_BACK,
    SHORTCUT_REWIND,
    SHORTCUT_TAKE_OVER,
    SHORTCUT_SLOWER,
    SHORTCUT_FASTER,
    SHORTCUT_SAVE_REPLAY,
    SHORTCUT_EDIT,
    SHORTCUT_KEEP,

    SHORTCUT_XRAY, // help starts a new column here
    SHORTCUT_PLOTS,
    SHORTCUT_EXPORT_PLOT,
    SHORTCUT_GRID,
    SHORTCUT_TAPE,
    SHORTCUT_PAN,
    SHORTCUT_RESET_VIEW,
    SHORTCUT_HELP,
    SHORTCUT_BARE,
    SHORTCUT_TOOLS,
    SHORTCUT_TIMINGS,
    SHORTCUT_FULL_SCREEN,
    SHORTCUT_SCREENSHOT,
    SHORTCUT_SAVE_GIF,
    SHORTCUT_CANCEL,

    SHORTCUT_FIXED, // from here on they are Ctrl with a letter, and the menus list them
    SHORTCUT_NEW = SHORTCUT_FIXED,
    SHORTCUT_OPEN,
    SHORTCUT_SAVE,
    SHORTCUT_SAVE_AS,
    SHORTCUT_QUIT,
    SHORTCUT_MENU, // these two are buttons alone
    SHORTCUT_FILE,
    SHORTCUT_COUNT
} Shortcut;

typedef struct Keymap {
    const Control *shortcuts; // a row for each Shortcut
    const Control *controls;  // the kind's, as they are bound
    bool uses_pad;            // the player last touched a gamepad
    // What the player's layout prints on a letter or punctuation key. May be NULL.
    const char *(*layout)(void *context, Key key);
    void *context;
} Keymap;

// The key to show for a control; KEY_NONE when the player's device has none.
static inline Key keymap_key(const Keymap *keymap, const Control *control) {
    return keymap->uses_pad ? control->pad[0] : control->keys[0];
}
