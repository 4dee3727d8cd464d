#include "ui/keycap.h"

#include "ui/label.h"

#define CAP_HEIGHT 20.0
#define CAP_GAP 3.0

static const Label cap_label = {FONT_BOLD, 11, INK_TEXT, ALIGN_CENTER};

// clang-format off
static const char *const us_names[KEY_COUNT] = {
    [KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    [KEY_1] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KEY_ENTER] = "Enter", "Esc", "Backspace", "Tab", "Space", "-", "=", "[", "]",
    [KEY_COMMA] = ",", ".", "/",
    [KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [KEY_HOME] = "Home", "Page Up", "Delete", "End", "Page Down", "→", "←", "↓", "↑",
    [KEY_MOUSE_LEFT] = "Click", "Middle click", "Right click",
};
// clang-format on

const char *keycap_name(const Keymap *keymap, Key key) {
    bool prints = (key >= KEY_A && key <= KEY_Z) || (key >= KEY_MINUS && key <= KEY_SLASH);
    if (keymap->layout && (prints || !us_names[key])) {
        return keymap->layout(keymap->context, key);
    }
    return us_names[key] ? us_names[key] : "?";
}

double keycap_width(const Ui *ui, const char *name) {
    return scalar_max(CAP_HEIGHT, label_width(ui, cap_label, name) + 12) + CAP_GAP;
}

void keycap_draw(const Ui *ui, Box *row, const char *name) {
    Box cap = ui_cut_left(row, keycap_width(ui, name) - CAP_GAP);
    ui_cut_left(row, CAP_GAP);
    cap = ui_inset(cap, 0, (box_size(cap).y - CAP_HEIGHT) / 2);
    ui_fill(ui, cap, 5, ui_ink(ui, INK_CONTROL));
    label_draw(ui, cap, cap_label, name);
}
