// How the things that are not rocks look: pods, mines, crystals, and points as they are won. Units
// are metres, and `now` is in ticks, with a fraction. A zeroed Popups is empty.
#pragma once

#include "scenes/laser/rock.h"

#define BLAST_RADII 7.0 // how far a mine's blast reaches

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

void pod_draw(const Rock *pod, double now, const Canvas *canvas);
void mine_draw(const Rock *mine, bool is_lit, double now, const Canvas *canvas);
void crystal_draw(const Rock *crystal, double now, const Canvas *canvas);

void popups_add(Popups *popups, Popup popup);
void popups_draw(const Popups *popups, double now, bool rises, const Canvas *canvas);
