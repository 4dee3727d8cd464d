#include "ui/keycap.h"

#include "ui/label.h"

#include <stdio.h>

#define CAP_HEIGHT 20.0
#define CAP_GAP 3.0

static const Label cap_label = {FONT_BOLD, 11, INK_TEXT, ALIGN_CENTER};

KeyName keycap_name(const Keymap *keymap, Key key) {
    KeyName name = key_name(key);
    bool prints = (key >= KEY_A && key <= KEY_Z) || (key >= KEY_MINUS && key <= KEY_SLASH);
    if (keymap->layout && (prints || name.text[0] == '#')) {
        snprintf(name.text, sizeof name.text, "%s", keymap->layout(keymap->context, key));
    }
    return name;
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
