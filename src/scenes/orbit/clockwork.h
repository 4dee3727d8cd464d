// A clockwork in motion: rings that turn, and the rings, stars and hazards that they carry. Units
// are metres, seconds and degrees. Its memory is the Store's, and it borrows the document's keys.
#pragma once

#include "scenes/orbit/clockwork_fields.h"
#include "sim/kind.h"

NO_PADDING_BEGIN
typedef struct Sweep {
    Vec2 before, pos; // at the last tick, and now
} Sweep;

typedef struct Ring {
    double angle, spin;
    Rotation turn; // of `angle`, shared by all that the ring carries
} Ring;
NO_PADDING_END

// What never changes about a ring, star or hazard.
typedef struct Mount {
    int carrier; // a ring, or -1
    Vec2 arm;    // from the carrier's centre at angle 0; without a carrier, from the origin
    double radius;
} Mount;

// `mounts` and `sweeps` hold the rings, then the stars, then the hazards.
typedef struct Clockwork {
    const ClockworkKeys *keys;
    int first_star, first_hazard, count;
    Mount *mounts;
    Sweep *sweeps;
    Ring *rings;
    int *order;  // of the rings, each after its carrier
    bool *taken; // for each star
    Box bounds;  // holds everything, wherever it turns to
} Clockwork;

// NULL when the keys describe nothing.
Clockwork *clockwork_create(Sim *sim, Store *store, const ClockworkKeys *keys);
void clockwork_step(const Clockwork *clockwork);
void clockwork_capture(const Clockwork *clockwork, ClockworkKeys *keys);
void clockwork_report(const Clockwork *clockwork, JsonWriter *json);

// The velocity of the point that is at `pos` and turns with `ring`. Zero for ring -1.
Vec2 clockwork_velocity(const Clockwork *clockwork, int ring, Vec2 pos);
int clockwork_stars_taken(const Clockwork *clockwork);
int clockwork_stars_lacking(const Clockwork *clockwork); // before home opens

static inline Vec2 sweep_at(const Sweep *sweep, double blend) {
    return vec2_lerp(sweep->before, sweep->pos, blend);
}
