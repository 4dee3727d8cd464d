// Draws one racing car from above.
#pragma once

#include "draw/canvas.h"
#include "physics/track/car.h"

typedef struct Livery {
    Color color;
    double scale;
    double opacity;
    bool braking;
    double flame; // a boost's, from 0 to 1
} Livery;

void livery_draw(const Car *car, Livery livery, const Canvas *canvas);
