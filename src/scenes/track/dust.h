// Tyre smoke, and the dust, sand and snow that cars throw up. It is picture: each puff follows from
// its birth and its age, so it runs backward with the race.
#pragma once

#include "scenes/track/landscape.h"

typedef struct Dust {
    struct DustLog *log;
} Dust;

Dust dust_create(Store *store);

// Behind a car, if its speed and `slide` raise any from this surface.
void dust_raise(const Dust *dust, int64_t tick, const Car *car, Surface surface, double slide,
                double scale);
void dust_burst(const Dust *dust, int64_t tick, const Car *car, Surface surface,
                double scale); // a landing

void dust_draw(const Dust *dust, const Painter *painter, double tick);
