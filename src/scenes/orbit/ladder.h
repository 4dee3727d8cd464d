// The rungs of an endless climb. Each follows from the seed and the one below it, by rules that
// leave a way up without reversing. Units are metres, seconds and degrees.
#pragma once

#include "base/store.h"
#include "base/vec2.h"

enum {
    LADDER_HARDEST = 70, // the rung from which it gets no harder
    LADDER_MINES = 2     // round a guarded rung
};

typedef enum RungType {
    RUNG_PLAIN,
    RUNG_FUSE,
    RUNG_GUARDED, // mines circle it
    RUNG_SLINGSHOT,
    RUNG_FERRY, // it circles `pos`
    RUNG_TYPE_COUNT
} RungType;

NO_PADDING_BEGIN
typedef struct Rung {
    Vec2 pos;
    double radius, spin;
    double rail_radius, rail_spin; // of the mines, or the ferry
    Vec2 star;                     // on the best line from the rung below
    int32_t number, type;
} Rung;
NO_PADDING_END

Rung ladder_first(void);
Rung ladder_next(double seed, const Rung *below);

// From 0 at the foot to 1.
double ladder_hardness(int number);

// 0 and 1, unless it is of that type.
double rung_fuse(const Rung *rung);
double rung_boost(const Rung *rung);
