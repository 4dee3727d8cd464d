#include "base/input.h"

#include "base/text.h"

#include <stdio.h>

// Settings files hold these names, so none may change.
// clang-format off
static const char *const names[KEY_COUNT] = {
    [KEY_NONE] = "None",
    [KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    [KEY_1] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KEY_ENTER] = "Enter", "Esc", "Backspace", "Tab", "Space", "-", "=", "[", "]",
    [KEY_COMMA] = ",", ".", "/",
    [KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [KEY_HOME] = "Home", "Page Up", "Delete", "End", "Page Down", "→", "←", "↓", "↑",
    [KEY_PAD_A] = "Pad A", "Pad B", "Pad X", "Pad Y", "Back", "Start", "LB", "RB", "LT", "RT",
    [KEY_PAD_UP] = "Pad ↑", "Pad ↓", "Pad ←", "Pad →",
    [KEY_STICK_UP] = "L↑", "L↓", "L←", "L→", "R↑", "R↓", "R←", "R→",
    [KEY_MOUSE_LEFT] = "Click", "Middle click", "Right click",
};
// clang-format on

KeyName key_name(Key key) {
    KeyName name;
    if (names[key]) {
        snprintf(name.text, sizeof name.text, "%s", names[key]);
    } else {
        snprintf(name.text, sizeof name.text, "#%d", (int)key);
    }
    return name;
}

bool key_from_name(const char *name, Key *key) {
    for (int i = 0; i < KEY_COUNT; i++) {
        if (text_same_word(key_name((Key)i).text, name)) {
            *key = (Key)i;
            return true;
        }
    }
    return false;
}
