// The log of where shots came down, for labels and tables. It is picture memory, so it rewinds.
#pragma once

#include "base/vec2.h"

#include <stdint.h>

enum {
    MAX_LANDINGS = 256 // the oldest goes first
};

typedef struct Landing {
    int64_t serial; // how many shots were fired before it
    double angle, power, wind;
    double range; // along x, from the cannon
    double time, apex;
    Vec2 point;
} Landing;
