// Keys drawn as the caps that the player sees on the keyboard. Lengths are in points.
#pragma once

#include "ui/shortcut.h"
#include "ui/ui.h"

KeyName keycap_name(const Keymap *keymap, Key key);

// With the gap that follows it.
double keycap_width(const Ui *ui, const char *name);

// Draws a cap at the left of `row`, and cuts it off.
void keycap_draw(const Ui *ui, Box *row, const char *name);
