// The glowing beam, and the afterglow of recent shots. Positions are metres. Beams live in picture
// memory, so they rewind with the scene; a zeroed Beams is empty.
#pragma once

#include "draw/canvas.h"

enum {
    BEAM_HISTORY = 32,
    BEAM_TICKS = 12 // how long a shot glows
};

// One straight stretch of light.
typedef struct Beam {
    Vec2 from;
    Vec2 direction; // unit
    double length;  // INFINITY when nothing stops it
    Vec2 drift;     // m/s: how its source was moving, which its afterglow keeps up with
    Ink ink;
    int64_t tick; // when it was fired
} Beam;

typedef struct Beams {
    Beam recent[BEAM_HISTORY]; // beam n is at n % BEAM_HISTORY
    int64_t total;
} Beams;

// Where the beam stops, or a point of it past the edge of the picture.
Vec2 beam_end(const Beam *beam, const Canvas *canvas);

// `brightness` runs from 0 to 1.
void beam_draw(const Beam *beam, double brightness, const Canvas *canvas);

void beams_add(Beams *beams, Beam beam);

// `now` is in ticks, with a fraction.
void beams_draw(const Beams *beams, double now, const Canvas *canvas);
