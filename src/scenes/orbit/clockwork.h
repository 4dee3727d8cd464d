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
    double fuse, boost; // of a ring
    double pull;        // of a black hole
    int look;           // chooses a ring's planet
    bool rail, home;
    bool is_absent; // a slot of a climb that holds nothing
} Mount;

// `mounts` and `sweeps` hold the rings, then the stars, the hazards and the black holes.
typedef struct Clockwork {
    const ClockworkKeys *keys;
    int first_star, first_hazard, first_hole, count;
    Mount *mounts;
    Sweep *sweeps;
    Ring *rings;
    int *order;  // of the rings, each after its carrier
    bool *taken; // for each star
    Box bounds;  // holds everything, wherever it turns to
} Clockwork;

// NULL when the keys describe nothing.
Clockwork *clockwork_create(Sim *sim, Store *store, const ClockworkKeys *keys);

// One whose things are put in place as it runs, each after its carrier.
Clockwork *clockwork_create_blank(Store *store, const ClockworkKeys *keys, int rings, int stars,
                                  int hazards);
void clockwork_place(const Clockwork *clockwork, int index, Mount mount);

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
