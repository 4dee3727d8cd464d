// The buttons that stand in for the keyboard once a finger is used: a scene's own controls, and the
// game's or the editor's commands. They only say where they are; app/input/touch.h presses them.
#pragma once

#include "sim/kind.h"
#include "ui/shortcut.h"
#include "ui/ui.h"

// The interface grows by this much for fingers.
#define TOUCH_SCALE 1.3

enum {
    TOUCH_MAX_BUTTONS = MAX_CONTROLS + 16
};

typedef enum TouchUse {
    TOUCH_NOTHING,
    TOUCH_CONTROL,  // a row of the kind's controls, held for as long as the finger is
    TOUCH_SHORTCUT, // a Shortcut
    TOUCH_KEY,      // a Key
    TOUCH_COMMAND,  // a Key, with Ctrl
    TOUCH_SHIFT,    // stays down until it is tapped again
} TouchUse;

typedef struct TouchButton {
    TouchUse use;
    int number;
} TouchButton;

static inline bool touch_button_equal(TouchButton a, TouchButton b) {
    return a.use == b.use && a.number == b.number;
}

typedef struct TouchBar {
    TouchButton buttons[TOUCH_MAX_BUTTONS];
    Box boxes[TOUCH_MAX_BUTTONS]; // in pixels, with no gaps between neighbours
    int count;
} TouchBar;

// What the bar shows.
typedef struct TouchBarView {
    const Sim *sim; // NULL in the editor
    bool paused;
    TouchButton lit[TOUCH_MAX_BUTTONS];
    int lit_count;
} TouchBarView;

double touch_bar_height(const TouchBarView *view);
void touch_bar_draw(const TouchBarView *view, Ui *ui, Box box, TouchBar *bar);

// In place of the bar, over a menu: one button that does what Esc does.
void touch_bar_draw_back(const TouchBarView *view, Ui *ui, TouchBar *bar);

TouchButton touch_bar_button_at(const TouchBar *bar, Vec2 pixel);
