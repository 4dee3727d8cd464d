// Drives a track level with the keys. First it copies a racing driver, at a few paces, which takes
// a moment. Failing that it runs a beam search: every kept run tries every choice of keys for a
// moment, and those that lead go on. So do a few in each band of speed, so that some have always
// braked for the next bend.
#include "scenes/track/drivers.h"
#include "scenes/track/medals.h"
#include "scenes/track/race.h"
#include "scenes/track/track.h"
#include "solvers.h"

#include <stdlib.h>

enum {
    TAP_TICKS = 8, // how long the copying hand holds its keys
    PACES = 40,
    HOLD_TICKS = 15,
    NARROWEST = 16, // leaders kept
    WIDEST = 256,
    BANDS = 12,
    BAND_SHARE = 8 // each band of speed may keep one run for this many leaders
};

// For a full-size car.
#define LIKENESS 6.0  // metres between two cars, now and in a second together
#define MOMENTUM 0.6  // seconds for which speed along the road counts as distance
#define OFF_ROAD 20.0 // metres that being on the grass costs
#define BAND_SPEED 5.0
#define STEERING_LAG 0.15 // seconds

static const Pedals choices[] = {{1, 0}, {1, 1}, {1, -1}, {-1, 0}, {-1, 1}, {-1, -1}};

typedef struct Run {
    void *snapshot;
    Plan plan;
    Vec2 pos, course; // where the car is, and the velocity that it is turning to
    double worth;
    int order; // breaks ties
} Run;

typedef struct Beam {
    Run runs[(WIDEST + BANDS * WIDEST / BAND_SHARE) * COUNT_OF(choices)];
    int count;
} Beam;

static void run_free(Run *run) {
    free(run->snapshot);
    list_free(&run->plan.actions);
}

static void hold(Plan *plan, Sim *sim, Pedals pedals, int ticks) {
    const Racer *racer = &track_of(sim)->racers[PLAYER];
    if (pedals.throttle != racer->held.throttle) {
        plan_perform(plan, sim, action_with(TRACK_THROTTLE, pedals.throttle));
    }
    if (pedals.steer != racer->held.steer) {
        plan_perform(plan, sim, action_with(TRACK_STEER, pedals.steer));
    }
    for (int i = 0; i < ticks && sim->core->status == STATUS_PLAYING; i++) {
        sim_step(sim);
    }
    plan->ticks = sim->core->tick;
}

// Adds the run that follows from a choice, unless it is hopeless. A win goes to `winner`.
static void branch(Sim *sim, const Run *from, Pedals pedals, Beam *beam, Plan *winner) {
    const Track *track = track_of(sim);
    const Racer *racer = &track->racers[PLAYER];
    Run run = {.order = beam->count};
    store_restore(sim->store, from->snapshot);
    plan_copy(&run.plan, &from->plan);
    hold(&run.plan, sim, pedals, HOLD_TICKS);
    if (level_stars(sim) == 3) {
        plan_copy(winner, &run.plan);
    }
    if (sim->core->status != STATUS_PLAYING || medals_in_reach(track) < 3 || racer->lap.cut ||
        racer->resets > 0) {
        run_free(&run);
        return;
    }
    const Car *car = &racer->car;
    run.pos = car->pos;
    run.course =
        vec2_scale(trig_direction(car->angle + STEERING_LAG * car->spin), vec2_length(car->vel));
    Vec2 ahead = centerline_direction(&track->course.line, racer->spot);
    run.worth = lap_race_distance(&racer->lap, &track->course, racer->spot) +
                MOMENTUM * vec2_dot(run.course, ahead) -
                (race_on_road(track, racer) ? 0 : OFF_ROAD * track->course.scale);
    run.snapshot = level_snapshot(sim);
    beam->runs[beam->count++] = run;
}

static int by_worth(const void *first, const void *second) {
    const Run *a = first, *b = second;
    return a->worth != b->worth ? (a->worth < b->worth ? 1 : -1) : a->order - b->order;
}

// Moves the best of `from` into `to`, and leaves `from` empty.
static void prune(Beam *from, Beam *to, int width, double scale) {
    int in_band[BANDS] = {0};
    qsort(from->runs, (size_t)from->count, sizeof(Run), by_worth);
    for (Run *run = from->runs; run < from->runs + from->count; run++) {
        int band = scalar_to_int(vec2_length(run->course) / (BAND_SPEED * scale), 0, BANDS - 1);
        bool is_kept = to->count < width || in_band[band] < width / BAND_SHARE;
        for (const Run *better = to->runs; is_kept && better < to->runs + to->count; better++) {
            is_kept =
                vec2_distance(run->pos, better->pos) + vec2_distance(run->course, better->course) >
                LIKENESS * scale;
        }
        if (is_kept) {
            in_band[band]++;
            to->runs[to->count++] = *run;
        } else {
            run_free(run);
        }
    }
    from->count = 0;
}

static bool race(const Document *level, int width, Plan *plan) {
    static Beam kept, branches;
    Sim *sim = level_begin(level);
    plan->ticks = 0;
    kept.runs[kept.count++] = (Run){level_snapshot(sim)};
    while (kept.count > 0) {
        for (Run *run = kept.runs; run < kept.runs + kept.count; run++) {
            bool goes_on = plan->ticks == 0 && run->plan.ticks < LONGEST_PLAN;
            for (int i = 0; goes_on && i < COUNT_OF(choices); i++) {
                branch(sim, run, choices[i], &branches, plan);
            }
            run_free(run);
        }
        kept.count = 0;
        prune(&branches, &kept, width, track_of(sim)->course.scale);
    }
    sim_destroy(sim);
    return plan->ticks > 0;
}

// The key that is nearest to a pedal. What it leaves out is `owed` to the next one.
static double nearest_key(double pedal, double *owed) {
    double wanted = pedal + *owed, key = wanted > 0.5 ? 1 : wanted < -0.5 ? -1 : 0;
    *owed = (wanted - key) / 2;
    return key;
}

static bool copy_racer(const Document *level, double pace, Plan *plan) {
    Sim *sim = level_begin(level);
    const TrackSettings *settings = sim->settings;
    double lane = 0, owed_throttle = 0, owed_steer = 0;
    plan->actions.count = 0;
    plan->ticks = 0;
    while (sim->core->status == STATUS_PLAYING && plan->ticks < LONGEST_PLAN) {
        const Track *track = track_of(sim);
        const Racer *racer = &track->racers[PLAYER];
        if (track->racing_line.count == 0 || racer->lap.cut || racer->resets > 0) {
            break;
        }
        CarModel model = {track->course.scale, settings->grip, settings->top_speed};
        Driving driving = {0};
        // Its lane moves a little at each call, as it would in each tick.
        for (int i = 0; i < TAP_TICKS; i++) {
            driving = drivers_race(track, PLAYER, &model, pace, &lane);
        }
        if (driving.handbrake != track->entrants[PLAYER].handbrake) {
            plan_perform(plan, sim, action_with(TRACK_HANDBRAKE, driving.handbrake));
        }
        Pedals keys = {nearest_key(driving.pedals.throttle, &owed_throttle),
                       nearest_key(driving.pedals.steer, &owed_steer)};
        hold(plan, sim, keys, TAP_TICKS);
    }
    bool won = level_stars(sim) == 3;
    sim_destroy(sim);
    return won;
}

bool driver_solve(const Document *level, Plan *plan) {
    if (level->kind != &track_kind) {
        return false;
    }
    // The slowest that wins, so that a solution shows how hard its level is.
    for (int i = 0; i < PACES; i++) {
        if (copy_racer(level, 0.8 + 0.01 * i, plan)) {
            return true;
        }
    }
    for (int width = NARROWEST; width <= WIDEST; width *= 2) {
        if (race(level, width, plan)) {
            return true;
        }
    }
    return false;
}
