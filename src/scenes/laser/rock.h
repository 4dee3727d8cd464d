// How asteroids look, whole and in pieces. A rock's shape follows from its id, so it needs no
// memory. Units are metres. Wrecks live in picture memory; a zeroed Wrecks is empty.
#pragma once

#include "draw/canvas.h"

enum {
    WRECK_HISTORY = 16
};

typedef struct Rock {
    Vec2 pos;
    double radius;
    int id;
    double wear; // from 0, whole, to 1, about to break
} Rock;

typedef struct Wreck {
    Vec2 pos, vel;
    double radius;
    int id;
    int64_t tick; // when it broke
} Wreck;

typedef struct Wrecks {
    Wreck recent[WRECK_HISTORY]; // wreck n is at n % WRECK_HISTORY
    int64_t total;
} Wrecks;

// A tumbling rock inside the circle that the beam can hit. `now` is in ticks, with a fraction.
void rock_draw(const Rock *rock, double now, const Canvas *canvas);

// One disc, for when there are too many to draw in full.
void rock_draw_plain(const Rock *rock, const Canvas *canvas);

void wrecks_add(Wrecks *wrecks, Wreck wreck);
void wrecks_draw(const Wrecks *wrecks, double now, const Canvas *canvas);
