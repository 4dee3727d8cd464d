#include "scenes/orbit/ride.h"

#include "physics/ray/circle.h"
#include "scenes/orbit/flight.h"

#define MARGIN_SHARE 0.06 // of the clockwork's longer side

enum {
    TRAIL_TICKS = 36,
    FUSE_WARNING_TICKS = 15 // between beeps, in the last half of a fuse
};

static Vec2 rim_point(const Ride *ride, double bearing) {
    int ring = ride->state->ring;
    return vec2_along(ride->clockwork->sweeps[ring].pos, trig_direction(bearing),
                      ride->clockwork->mounts[ring].radius);
}

static void enter_phase(RideState *state, RidePhase phase) {
    state->phase = (int32_t)phase;
    state->phase_ticks = 0;
    state->shield_ticks = 0;
}

static void take_hold(const Ride *ride, int ring, double bearing) {
    RideState *state = ride->state;
    enter_phase(state, RIDE_HOLDING);
    state->ring = ring;
    state->bearing = state->landed_at = bearing;
    state->sweep.pos = rim_point(ride, bearing);
}

static int nearest_rim(const Clockwork *clockwork, Vec2 pos) {
    int nearest = -1;
    double least = INFINITY;
    for (int i = 0; i < clockwork->first_star; i++) {
        double gap =
            fabs(vec2_distance(pos, clockwork->sweeps[i].pos) - clockwork->mounts[i].radius);
        if (!clockwork->mounts[i].rail && gap < least) {
            nearest = i;
            least = gap;
        }
    }
    return nearest;
}

Ride *ride_create(Store *store, const Clockwork *clockwork) {
    if (!clockwork || !clockwork->keys->has_rider) {
        return NULL;
    }
    const RiderKeys *keys = &clockwork->keys->rider;
    Ride *ride = store_scratch(store, 1, sizeof *ride);
    *ride = (Ride){.clockwork = clockwork, .keys = keys};
    RideState *state = ride->state = store_state(store, sizeof *state);
    ride->picture = store_picture(store, sizeof *ride->picture);
    ride->trail = trails_create(store, 1, TRAIL_TICKS);

    bool flying = !vec2_equal(keys->vel, vec2(0, 0));
    Vec2 grip = flying && keys->has_back ? keys->back : keys->pos;
    int ring = nearest_rim(clockwork, grip);
    take_hold(ride, ring, trig_angle(vec2_sub(grip, clockwork->sweeps[ring].pos)));
    state->phase_ticks = (int64_t)floor(keys->held * TICKS_PER_SECOND + 0.5);
    if (flying) {
        enter_phase(state, RIDE_FLYING);
        state->sweep.pos = keys->pos;
        state->vel = keys->vel;
    }
    state->sweep.before = state->sweep.pos;
    Vec2 size = box_size(clockwork->bounds);
    ride->bounds =
        box_grow(clockwork->bounds, MARGIN_SHARE * scalar_max(size.x, size.y) + keys->radius);
    ride->bounds = box_include(ride->bounds, state->sweep.pos);
    return ride;
}

static void cue(Sim *sim, const Ride *ride, CueType type, Vec2 direction, double radii,
                double strength) {
    sim_cue(sim, (Cue){type, ride->state->sweep.pos, vec2_unit(direction),
                       radii * ride->keys->radius, .strength = strength});
}

void ride_crash(Sim *sim, const Ride *ride, CueType type) {
    enter_phase(ride->state, RIDE_CRASHED);
    ride->state->crashes += ride->state->crashes < INT32_MAX;
    cue(sim, ride, type, vec2(0, 0), 7, 0.7);
}

Release ride_plan_release(const Ride *ride) {
    const Clockwork *clockwork = ride->clockwork;
    int ring = ride->state->ring;
    Release release = {.center = clockwork->sweeps[ring].pos, .spin = clockwork->rings[ring].spin};
    release.arm = vec2_scale(trig_direction(ride->state->bearing), clockwork->mounts[ring].radius);
    release.tangent = vec2_scale(vec2_left(release.arm), release.spin * RADIANS_PER_DEGREE);
    release.carried =
        clockwork_velocity(clockwork, clockwork->mounts[ring].carrier, release.center);
    release.boost = clockwork->mounts[ring].boost;
    release.vel = vec2_along(release.carried, release.tangent, release.boost);
    return release;
}

static bool can_act(const Sim *sim, const Ride *ride, RidePhase phase) {
    return sim->core->status == STATUS_PLAYING && ride->state->phase == (int32_t)phase;
}

// False on a ring that is standing still.
static bool let_go(Sim *sim, const Ride *ride) {
    Release release = ride_plan_release(ride);
    if (vec2_equal(release.vel, vec2(0, 0))) {
        return false;
    }
    enter_phase(ride->state, RIDE_FLYING);
    ride->state->vel = release.vel;
    ride->picture->release = release;
    ride->picture->has_released = true;
    cue(sim, ride, release.boost > 1 ? CUE_POWER : CUE_LAUNCH, vec2_scale(release.vel, -1),
        3 * release.boost, 0.25 * scalar_min(release.boost, 4));
    return true;
}

void ride_release(Sim *sim, const Ride *ride) {
    if (can_act(sim, ride, RIDE_HOLDING) && !let_go(sim, ride)) {
        sim_notice(sim, "This ring stands still, so it cannot throw you");
        cue(sim, ride, CUE_DENIED, vec2(0, 0), 0, 0.5);
    }
}

void ride_reverse(Sim *sim, const Ride *ride) {
    if (can_act(sim, ride, RIDE_HOLDING)) {
        cue(sim, ride, CUE_IMPACT, ride_plan_release(ride).tangent, 3, 0.3);
        Ring *ring = &ride->clockwork->rings[ride->state->ring];
        ring->spin = 0 - ring->spin;
    }
}

void ride_recall(Sim *sim, const Ride *ride) {
    if (can_act(sim, ride, RIDE_FLYING)) {
        ride_crash(sim, ride, CUE_SPLASH);
    }
}

// The rider's path in this tick, as seen from the centre of something that moves too.
static Sweep path_from(const Ride *ride, int index) {
    const Sweep *own = &ride->state->sweep, *other = &ride->clockwork->sweeps[index];
    return (Sweep){vec2_sub(own->before, other->before), vec2_sub(own->pos, other->pos)};
}

// The share of the tick at which the rider comes to touch a rim, from either side; more than 1 if
// it does not. A rim that it touches already, like the one just left, has to be cleared first.
static double share_at_rim(const Ride *ride, int ring) {
    Sweep path = path_from(ride, ring);
    double radius = ride->clockwork->mounts[ring].radius;
    double gap = vec2_length(path.before) - radius;
    if (fabs(gap) <= ride->keys->radius) {
        return INFINITY;
    }
    CircleRoots roots = circle_roots(path.before, vec2_sub(path.pos, path.before), vec2(0, 0),
                                     radius + copysign(ride->keys->radius, gap));
    double share;
    return circle_first_root(&roots, &share) ? share : INFINITY;
}

static void fly(Sim *sim, const Ride *ride) {
    RideState *state = ride->state;
    Flight flight = {state->sweep, state->vel};
    bool has_jumped = flight_advance(ride->clockwork, &flight);
    state->sweep = flight.sweep;
    state->vel = flight.vel;
    if (has_jumped) {
        trails_clear(&ride->trail, 0);
        cue(sim, ride, CUE_POWER, state->vel, 6, 0.7);
    }
    int catcher = -1;
    double earliest = INFINITY;
    for (int i = 0; i < ride->clockwork->first_star; i++) {
        double share = ride->clockwork->mounts[i].rail ? INFINITY : share_at_rim(ride, i);
        if (share <= 1 && share < earliest) {
            catcher = i;
            earliest = share;
        }
    }
    if (catcher >= 0) {
        Sweep path = path_from(ride, catcher);
        take_hold(ride, catcher, trig_angle(sweep_at(&path, earliest)));
        cue(sim, ride, CUE_IMPACT, state->vel, 4, 0.6);
    } else if (!box_contains(ride->bounds, state->sweep.pos)) {
        ride_crash(sim, ride, CUE_SPLASH);
    }
}

double ride_fuse_left(const Ride *ride) {
    double fuse = ride->clockwork->mounts[ride->state->ring].fuse;
    double held = (double)ride->state->phase_ticks / TICKS_PER_SECOND;
    return fuse > 0 ? scalar_max(1 - held / fuse, 0) : 1;
}

static void hold(Sim *sim, const Ride *ride) {
    RideState *state = ride->state;
    state->bearing =
        trig_wrap(state->bearing + ride->clockwork->rings[state->ring].spin / TICKS_PER_SECOND);
    state->sweep.pos = rim_point(ride, state->bearing);
    double left = sim->core->status == STATUS_PLAYING ? ride_fuse_left(ride) : 1;
    if (left == 0 && !let_go(sim, ride)) {
        ride_crash(sim, ride, CUE_BURST);
    } else if (left > 0 && left < 0.5 && state->phase_ticks % FUSE_WARNING_TICKS == 0) {
        cue(sim, ride, CUE_BEEP, vec2(0, 0), 0, 0.6 - left);
    }
}

static void come_back(Sim *sim, const Ride *ride) {
    RideState *state = ride->state;
    if (sim->core->status == STATUS_PLAYING && state->phase_ticks >= RIDE_RETURN_TICKS) {
        take_hold(ride, state->ring, state->landed_at);
        state->sweep.before = state->sweep.pos;
        state->shield_ticks = RIDE_SHIELD_TICKS;
        trails_clear(&ride->trail, 0);
        cue(sim, ride, CUE_APPEAR, vec2(0, 0), 5, 0.5);
    }
}

static bool touches(const Ride *ride, int index) {
    Sweep path = path_from(ride, index);
    return !ride->clockwork->mounts[index].is_absent &&
           segment_distance(path.before, path.pos, vec2(0, 0)) <=
               ride->keys->radius + ride->clockwork->mounts[index].radius;
}

static void meet_pieces(Sim *sim, const Ride *ride) {
    const Clockwork *clockwork = ride->clockwork;
    for (int i = clockwork->first_star; i < clockwork->first_hazard; i++) {
        if (!clockwork->taken[i - clockwork->first_star] && touches(ride, i)) {
            clockwork->taken[i - clockwork->first_star] = true;
            double share = (double)clockwork_stars_taken(clockwork) /
                           (clockwork->first_hazard - clockwork->first_star);
            sim_cue(sim,
                    (Cue){CUE_REWARD, clockwork->sweeps[i].pos,
                          .size = 3 * clockwork->mounts[i].radius, .strength = 0.4 + 0.6 * share});
        }
    }
    for (int i = clockwork->first_hazard; ride->state->shield_ticks == 0 && i < clockwork->count;
         i++) {
        if (touches(ride, i)) {
            ride_crash(sim, ride, CUE_BURST);
            return;
        }
    }
}

void ride_step(Sim *sim, const Ride *ride) {
    RideState *state = ride->state;
    state->sweep.before = state->sweep.pos;
    state->phase_ticks++;
    state->shield_ticks -= state->shield_ticks > 0;
    if (state->phase == RIDE_HOLDING) {
        hold(sim, ride);
    } else if (state->phase == RIDE_FLYING) {
        fly(sim, ride);
    } else {
        come_back(sim, ride);
    }
    if (state->phase != RIDE_CRASHED && sim->core->status == STATUS_PLAYING) {
        meet_pieces(sim, ride);
    }
    trails_extend(&ride->trail, 0, state->sweep.pos);
}

SceneObject ride_body(const Ride *ride) {
    const RideState *state = ride->state;
    SceneObject body = {RIDE_BODY_ID, "rider", state->sweep.pos, .radius = ride->keys->radius};
    if (state->phase != RIDE_CRASHED) {
        body.vel = state->phase == RIDE_FLYING ? state->vel : ride_plan_release(ride).vel;
    }
    body.mass = PI * body.radius * body.radius;
    return body;
}

// A crashed rider is saved where it is about to return.
void ride_capture(const Sim *sim, const Ride *ride, RiderKeys *keys) {
    const RideState *state = ride->state;
    // A place turned into a bearing and back may round, so an unmoved rider keeps the file's.
    RidePhase first_phase = vec2_equal(keys->vel, vec2(0, 0)) ? RIDE_HOLDING : RIDE_FLYING;
    if (sim->core->tick == 0 && state->phase == (int32_t)first_phase) {
        return;
    }
    keys->back = point_in_range(rim_point(ride, state->landed_at));
    keys->has_back = state->phase == RIDE_FLYING;
    keys->pos = state->phase == RIDE_CRASHED ? keys->back : point_in_range(state->sweep.pos);
    // Just under the limit, which rounding could otherwise pass.
    keys->vel =
        state->phase == RIDE_FLYING ? vec2_limit(state->vel, LIMIT_SPEED - 1e-6) : vec2(0, 0);
    keys->held =
        state->phase == RIDE_HOLDING
            ? scalar_min((double)state->phase_ticks / TICKS_PER_SECOND, CLOCKWORK_LONGEST_TIME)
            : 0;
}

void ride_report(const Ride *ride, JsonWriter *json) {
    static const char *const phase_names[] = {"holding", "flying", "crashed"};
    SceneObject body = ride_body(ride);
    json_open_object(json, "rider");
    json_put_vector(json, "pos", body.pos);
    json_put_vector(json, "vel", body.vel);
    json_put_text(json, "phase", phase_names[ride->state->phase]);
    json_put_number(json, "ring", ride->state->ring);
    json_put_number(json, "collected", clockwork_stars_taken(ride->clockwork));
    json_put_number(json, "crashes", ride->state->crashes);
    json_close(json);
}
