// Draws one racing car from above.
#pragma once

#include "draw/canvas.h"
#include "physics/track/car.h"

typedef struct Livery {
    Color color;
    double scale;
    double opacity;
    bool braking;
} Livery;

void livery_draw(const Car *car, Livery livery, const Canvas *canvas);
