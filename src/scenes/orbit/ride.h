// The rider on a clockwork: it holds a ring, lets go along the tangent, and is caught by the next
// rim that it touches. Units are metres, seconds and degrees; its memory is the Store's.
#pragma once

#include "parts/trails.h"
#include "scenes/orbit/clockwork.h"

enum {
    RIDE_BODY_ID = -1,
    RIDE_RETURN_TICKS = 40, // from a crash until the rider is back
    RIDE_SHIELD_TICKS = 90  // for which hazards then spare it, unless it lets go
};

typedef enum RidePhase {
    RIDE_HOLDING,
    RIDE_FLYING,
    RIDE_CRASHED
} RidePhase;

NO_PADDING_BEGIN
typedef struct RideState {
    Sweep sweep;
    Vec2 vel;         // in flight
    double bearing;   // from the centre of its ring
    double landed_at; // the bearing at which that ring caught it, and to which it returns
    int64_t phase_ticks;
    int32_t phase;
    int32_t ring; // the one that it holds, or last held
    int32_t shield_ticks, crashes;
} RideState;
NO_PADDING_END

// The working of a release: vel = carried + boost × tangent.
typedef struct Release {
    Vec2 center, arm;
    double spin, boost;
    Vec2 tangent, carried, vel;
} Release;

// Picture memory.
typedef struct RidePicture {
    Release release; // the last one
    bool has_released;
    int64_t end_tick; // when the level ended
} RidePicture;

typedef struct Ride {
    const Clockwork *clockwork;
    const RiderKeys *keys;
    RideState *state;
    RidePicture *picture;
    Trails trail;
    Box bounds; // a rider that flies out of this has missed
} Ride;

// NULL when the clockwork has no rider.
Ride *ride_create(Store *store, const Clockwork *clockwork);

// After the clockwork's own step.
void ride_step(Sim *sim, const Ride *ride);

// Each has no effect at a moment when it makes no sense.
void ride_release(Sim *sim, const Ride *ride);
void ride_reverse(Sim *sim, const Ride *ride);
void ride_recall(Sim *sim, const Ride *ride);

// Costs a life, with a cue of this type.
void ride_crash(Sim *sim, const Ride *ride, CueType type);

// What letting go now would do.
Release ride_plan_release(const Ride *ride);

// From 1 on landing to 0 when the ring throws the rider off; always 1 on a ring without a fuse.
double ride_fuse_left(const Ride *ride);

SceneObject ride_body(const Ride *ride);
void ride_capture(const Sim *sim, const Ride *ride, RiderKeys *keys);
void ride_report(const Ride *ride, JsonWriter *json);
