// Draws one racing car from above.
#pragma once

#include "draw/canvas.h"
#include "physics/track/drift.h"

typedef struct Livery {
    Color color;
    double scale;
    double opacity; // below 1 it is a ghost, with no shadow
    bool braking, has_headlights;
    double flame;   // a boost's, from 0 to 1
    double tow;     // a slipstream's, from 0 to 1
    double charge;  // of its drift
    double height;  // from 0 to 1, at the top of the longest jump
    double flicker; // from 0 to 1, for flames and sparks
} Livery;

void livery_draw(const Car *car, Livery livery, const Canvas *canvas);
void livery_draw_beams(const Car *car, double scale, const Canvas *canvas); // of its headlights
