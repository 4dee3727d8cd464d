// What the player does, free of SDL. Keys are named for their place on a US keyboard, so bindings
// keep their shape on any layout. Positions are pixels from the top left of the picture.
#pragma once

#include "base/vec2.h"

#include <stdint.h>

// clang-format off
// Keyboard values are USB HID usages, as SDL's scancodes are.
typedef enum Key {
    KEY_NONE = 0,
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE, KEY_MINUS, KEY_EQUALS,
    KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET,
    KEY_COMMA = 54, KEY_PERIOD, KEY_SLASH,
    KEY_F1 = 58, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11,
    KEY_F12,
    KEY_HOME = 74, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    // A gamepad, with an Xbox's names. Each way of a stick is a key that can be partly pressed.
    KEY_PAD_A = 232, KEY_PAD_B, KEY_PAD_X, KEY_PAD_Y, KEY_PAD_BACK, KEY_PAD_START,
    KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER, KEY_PAD_LEFT_TRIGGER, KEY_PAD_RIGHT_TRIGGER,
    KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT,
    KEY_STICK_UP, KEY_STICK_DOWN, KEY_STICK_LEFT, KEY_STICK_RIGHT, // the left stick
    KEY_AIM_UP, KEY_AIM_DOWN, KEY_AIM_LEFT, KEY_AIM_RIGHT,         // the right stick
    KEY_MOUSE_LEFT = 256, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT,
    KEY_COUNT
} Key;
// clang-format on

enum {
    PAD_KEY_COUNT = KEY_AIM_RIGHT - KEY_PAD_A + 1
};

typedef struct KeyName {
    char text[24];
} KeyName;

// As on a US keyboard; a key with no name gets its number.
KeyName key_name(Key key);
bool key_from_name(const char *name, Key *key);

static inline bool key_is_on_pad(Key key) {
    return key >= KEY_PAD_A && key < KEY_MOUSE_LEFT;
}

typedef enum InputType {
    INPUT_PRESS,
    INPUT_REPEAT, // the keyboard's own repeat of a held key
    INPUT_RELEASE,
    INPUT_AMOUNT, // a held stick or trigger has moved
    INPUT_POINTER,
    INPUT_POINTER_LEFT, // it has left the window
    INPUT_WHEEL,
    INPUT_DROP,
    INPUT_TEXT,        // typed, while a field has the focus
    INPUT_COMPOSITION, // what an input method has so far, in place of the last; empty when it ends
    INPUT_FOCUS_LOST,
    INPUT_EXPOSED, // resized, uncovered or restored: the picture must be drawn again
    INPUT_QUIT,
    INPUT_FINGER_DOWN, // on a touch screen
    INPUT_FINGER_MOVE,
    INPUT_FINGER_UP,
} InputType;

typedef struct InputEvent {
    InputType type;
    Key key;
    Vec2 pointer; // with pointer, finger, wheel and mouse button events
    double wheel; // notches, positive away from the player
    double slack; // how far a stick or trigger is from fully pressed, 0 to 1
    // All pads act as one. While the second that was plugged in presses the key, these tell how far
    // it does, and how far the others do.
    double second_pad, other_pads;
    bool shift, control, alt;
    // The Latin letter that the layout puts on the key; where it lacks one, the key's own place.
    Key letter;
    const char *text; // typed, composed, or a dropped file's path; lasts until the next event
    int64_t finger;   // tells apart those that are down together
    Vec2 slide; // with a wheel event that fingers made: how far they dragged what is under them
} InputEvent;

// Ctrl with this letter. Some systems send AltGr, which types, as Ctrl and Alt.
static inline bool input_is_command(const InputEvent *event, Key letter) {
    return (event->type == INPUT_PRESS || event->type == INPUT_REPEAT) && event->control &&
           !event->alt && event->letter == letter;
}

// The system's clipboard; a zeroed one is absent. What `read` gives lasts until the next call.
typedef struct Clipboard {
    const char *(*read)(void *context);
    void (*write)(void *context, const char *text);
    void *context;
} Clipboard;

typedef enum Cursor {
    CURSOR_ARROW,
    CURSOR_HAND,
    CURSOR_CROSSHAIR,
    CURSOR_MOVE
} Cursor;
