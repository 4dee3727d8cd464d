#include "scenes/orbit/climb.h"

#define RUNG_POINTS 100
#define STAR_POINTS 50
#define MINE_RADIUS 0.22
#define STAR_RADIUS 0.24
#define TIDE_LAG 5.5 // further below the rider's ring than this, the tide hurries
#define TIDE_HURRY 1.2
#define TIDE_EBB 15.0 // m/s, after a crash
#define SLOWEST_TIDE 0.35
#define FASTEST_TIDE 0.8
#define FARTHEST_FLIGHT 9.5 // from the ring that was left
#define LOOK_AHEAD 1.3
#define CAMERA_EASE 0.05

// The rails come first in the clockwork, so that each moves before what it carries.
static int ring_of(int number) {
    return CLIMB_SLOTS + number % CLIMB_SLOTS;
}

int climb_rung_of(const Climb *climb, int ring) {
    int top = climb->state->top.number;
    return top - (top + CLIMB_SLOTS - ring % CLIMB_SLOTS) % CLIMB_SLOTS;
}

double climb_tide(const Climb *climb) {
    return climb->state->risen - TIDE_LAG;
}

// A rail's angle follows from the clock, so a saved climb finds its mines where they were.
static void install(const Clockwork *clockwork, const Rung *rung, double seconds) {
    int slot = rung->number % CLIMB_SLOTS, ring = ring_of(rung->number);
    bool is_guarded = rung->type == RUNG_GUARDED, is_ferry = rung->type == RUNG_FERRY;
    double angle = trig_wrap(rung->rail_spin * seconds + 67.0 * rung->number);
    clockwork->rings[slot] = (Ring){angle, rung->rail_spin, trig_rotation(angle)};
    clockwork->rings[ring] = (Ring){.spin = rung->spin, .turn = {1, 0}};
    clockwork_place(clockwork, slot,
                    (Mount){-1, rung->pos, rung->rail_radius, .rail = true,
                            .is_absent = !is_guarded && !is_ferry});
    clockwork_place(clockwork, ring,
                    (Mount){is_ferry ? slot : -1, is_ferry ? vec2(rung->rail_radius, 0) : rung->pos,
                            rung->radius, rung_fuse(rung), rung_boost(rung), .look = rung->number});
    clockwork_place(clockwork, clockwork->first_star + slot,
                    (Mount){-1, rung->star, STAR_RADIUS, .is_absent = rung->number == 0});
    clockwork->taken[slot] = false;
    for (int i = 0; i < LADDER_MINES; i++) {
        Vec2 arm = vec2_scale(trig_direction(360.0 * i / LADDER_MINES), rung->rail_radius);
        clockwork_place(clockwork, clockwork->first_hazard + LADDER_MINES * slot + i,
                        (Mount){slot, arm, MINE_RADIUS, .is_absent = !is_guarded});
    }
}

static void extend(const Sim *sim, const Climb *climb) {
    ClimbState *state = climb->state;
    int last = int_max(state->height - CLIMB_BELOW, 0) + CLIMB_SLOTS - 1;
    while (state->top.number < last) {
        state->top = ladder_next(sim->document->head.seed, &state->top);
        if (state->top.number > last - CLIMB_SLOTS) {
            install(climb->clockwork, &state->top,
                    climb->clockwork->keys->goal.elapsed + sim_time(sim));
        }
    }
}

static Vec2 focus_on(Vec2 point) {
    return vec2(point.x / 2, point.y + LOOK_AHEAD);
}

Climb *climb_create(const Sim *sim, Store *store, const ClockworkKeys *keys) {
    const ClimbKeys *saved = &keys->climb;
    Climb *climb = store_scratch(store, 1, sizeof *climb);
    Clockwork *clockwork = climb->clockwork = clockwork_create_blank(
        store, keys, 2 * CLIMB_SLOTS, CLIMB_SLOTS, LADDER_MINES * CLIMB_SLOTS);
    climb->state = store_state(store, sizeof *climb->state);
    climb->picture = store_picture(store, sizeof *climb->picture);
    *climb->state = (ClimbState){ladder_first(), saved->risen, saved->height,
                                 saved->score,   saved->chain, saved->longest_chain};
    install(clockwork, &climb->state->top, keys->goal.elapsed);
    extend(sim, climb);
    for (int slot = 0; slot < CLIMB_SLOTS; slot++) {
        clockwork->taken[slot] = saved->taken >> slot & 1;
        clockwork->rings[CLIMB_SLOTS + slot].spin *= saved->reversed >> slot & 1 ? -1 : 1;
    }
    Vec2 focus = focus_on(clockwork->sweeps[ring_of(saved->height)].pos);
    climb->picture->focus = (Sweep){focus, focus};
    return climb;
}

double climb_chance_left(const Ride *ride) {
    double spin = fabs(ride->clockwork->rings[ride->state->ring].spin);
    return scalar_max(1 - spin * (double)ride->state->phase_ticks * TICK_SECONDS / 360, 0);
}

static void award(const Sim *sim, const Climb *climb, int points, Vec2 pos) {
    points *= climb_multiplier(climb->state);
    climb->state->score = int_min(climb->state->score + points, CLIMB_MOST_POINTS);
    popups_add(&climb->picture->popups, (Popup){pos, points, sim->core->tick});
}

static void land(Sim *sim, const Climb *climb, const Ride *ride) {
    ClimbState *state = climb->state;
    int gained = int_min(climb_rung_of(climb, ride->state->ring), CLIMB_SUMMIT) - state->height;
    if (gained <= 0) {
        state->chain = 0;
        return;
    }
    state->height += gained;
    state->chain = int_min(state->chain + gained, CLIMB_SUMMIT);
    state->longest_chain = int_max(state->longest_chain, state->chain);
    award(sim, climb, gained * RUNG_POINTS, climb->clockwork->sweeps[ride->state->ring].pos);
    sim_cue(sim, (Cue){CUE_CHIME, ride->state->sweep.pos,
                       .strength = int_min(state->chain - 1, 2 * CLIMB_MOST_MULTIPLIER) / 24.0});
    extend(sim, climb);
}

static void raise_tide(Sim *sim, const Climb *climb, const Ride *ride) {
    ClimbState *state = climb->state;
    Vec2 center = climb->clockwork->sweeps[ride->state->ring].pos, pos = ride->state->sweep.pos;
    double slack = center.y - TIDE_LAG - climb_tide(climb);
    if (ride->state->phase == RIDE_CRASHED) {
        state->risen += scalar_clamp(slack, -TIDE_EBB * TICK_SECONDS, 0);
        return;
    }
    double speed = scalar_lerp(SLOWEST_TIDE, FASTEST_TIDE, ladder_hardness(state->height));
    state->risen += (speed + TIDE_HURRY * scalar_max(slack, 0)) * TICK_SECONDS;
    if (pos.y < climb_tide(climb)) {
        ride_crash(sim, ride, CUE_BURST);
    } else if (vec2_distance(pos, center) > FARTHEST_FLIGHT) {
        ride_crash(sim, ride, CUE_SPLASH);
    }
}

void climb_step(Sim *sim, const Climb *climb, const Ride *ride, int stars) {
    const RideState *rider = ride->state;
    Sweep *focus = &climb->picture->focus;
    Vec2 subject =
        rider->phase == RIDE_FLYING ? rider->sweep.pos : climb->clockwork->sweeps[rider->ring].pos;
    *focus = (Sweep){focus->pos, vec2_lerp(focus->pos, focus_on(subject), CAMERA_EASE)};
    if (sim->core->status != STATUS_PLAYING) {
        return;
    }
    if (stars > 0) {
        award(sim, climb, stars * STAR_POINTS, rider->sweep.pos);
    }
    if (rider->phase == RIDE_HOLDING && rider->phase_ticks == 0) {
        land(sim, climb, ride);
    }
    raise_tide(sim, climb, ride);
    bool is_late = rider->phase == RIDE_HOLDING && climb_chance_left(ride) == 0;
    if (is_late && climb->state->chain > 1) {
        sim_cue(sim, (Cue){CUE_DENIED, rider->sweep.pos, .strength = 0.4});
    }
    if (is_late || rider->phase == RIDE_CRASHED) {
        climb->state->chain = 0;
    }
}

void climb_capture(const Climb *climb, double seed, ClimbKeys *keys) {
    const ClimbState *state = climb->state;
    const Clockwork *clockwork = climb->clockwork;
    *keys = (ClimbKeys){scalar_clamp(state->risen, -LIMIT_COORDINATE, LIMIT_COORDINATE),
                        state->height, state->score, state->chain, state->longest_chain};
    for (Rung rung = ladder_first(); rung.number <= state->top.number;
         rung = ladder_next(seed, &rung)) {
        int slot = rung.number % CLIMB_SLOTS;
        if (rung.number > state->top.number - CLIMB_SLOTS) {
            keys->taken |= clockwork->taken[slot] << slot;
            keys->reversed |= (clockwork->rings[ring_of(rung.number)].spin != rung.spin) << slot;
        }
    }
}

void climb_report(const Climb *climb, JsonWriter *json) {
    json_open_object(json, "climb");
    json_put_number(json, "height", climb->state->height);
    json_put_number(json, "points", climb->state->score);
    json_put_number(json, "chain", climb->state->chain);
    json_put_number(json, "longest_chain", climb->state->longest_chain);
    json_put_number(json, "tide", climb_tide(climb));
    json_close(json);
}
