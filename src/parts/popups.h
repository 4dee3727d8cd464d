// Points that float up from where they were won. Units are metres, and `now` is in ticks, with a
// fraction. Popups live in picture memory; a zeroed Popups is empty.
#pragma once

#include "draw/canvas.h"

enum {
    POPUP_HISTORY = 24
};

typedef struct Popup {
    Vec2 pos;
    int points;
    int64_t tick;
} Popup;

typedef struct Popups {
    Popup recent[POPUP_HISTORY]; // popup n is at n % POPUP_HISTORY
    int64_t total;
} Popups;

void popups_add(Popups *popups, Popup popup);
void popups_draw(const Popups *popups, double now, bool rises, const Canvas *canvas);
