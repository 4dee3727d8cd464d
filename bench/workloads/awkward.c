// Rays in worlds that could make an index slower than none.
#include "engines/engine.h"
#include "scatter.h"
#include "workload.h"

enum {
    CIRCLES = 100000,
    WARMING_RAYS = 100,
    TIMED_RAYS = 200
};

typedef struct Job {
    Disc (*disc)(int index, Vec2 place, double radius); // from a place in a square of 1 km
    bool moving;
} Job;

static Disc one_huge(int index, Vec2 place, double radius) {
    return index == 0 ? (Disc){.pos = {-10000, 0}, .radius = 10000}
                      : (Disc){.pos = vec2_scale(place, 0.004), .radius = radius / 500};
}

static Disc far_apart(int index, Vec2 place, double radius) {
    return (Disc){.pos = {place.x + (index % 2 ? 50000 : -50000), place.y}, .radius = radius};
}

static Disc one_point(int index, Vec2 place, double radius) {
    (void)index;
    (void)place;
    return (Disc){.radius = radius};
}

static Disc drifting(int index, Vec2 place, double radius) {
    return (Disc){vec2_scale(place, 2), trig_direction(index), radius};
}

static Setup set_up(const Job *job, Random *random) {
    Setup setup = {.disc_count = CIRCLES, .ghosts = true};
    setup.discs = trial_array(CIRCLES, sizeof(Disc));
    for (int i = 0; i < CIRCLES; i++) {
        Vec2 place = scatter_point(random, 0, 1000);
        setup.discs[i] = job->disc(i, place, random_between(random, 0.5, 2));
    }
    return setup;
}

static Probe probe_near_a_disc(const Setup *setup, Random *random) {
    const Disc *disc = &setup->discs[random_below(random, CIRCLES)];
    Vec2 origin = vec2_along(disc->pos, scatter_point(random, -4, 4), disc->radius);
    return (Probe){.origin = origin, .direction = scatter_direction(random)};
}

// Casts are timed one by one, so that steps are left out. The clock's cost is in every row.
static void measure(Trial trial, Result *result) {
    const Job *job = trial.job;
    const Engine *engine = trial.contender;
    Random random = random_seeded(1);
    Setup setup = set_up(job, &random);
    // Every row keeps both worlds, so that each cast finds the cache in the same state.
    void *carom = carom_engine.create(&setup), *scan = scan_engine.create(&setup);
    void *world = engine == &carom_engine ? carom : scan;
    int wrong = 0;
    for (int i = 0; i < WARMING_RAYS + TIMED_RAYS; i++) {
        Probe probe = probe_near_a_disc(&setup, &random);
        if (job->moving) {
            scan_engine.step(scan);
            carom_engine.step(carom);
        }
        double start = trial_seconds();
        int answer = engine->cast(world, &probe);
        result->seconds += i < WARMING_RAYS ? 0 : (trial_seconds() - start) / TIMED_RAYS;
        wrong += answer != scan_engine.cast(scan, &probe);
    }
    if (engine == &carom_engine) {
        result_describe(result, "%d of %d wrong", wrong, WARMING_RAYS + TIMED_RAYS);
        result->flawed = wrong > 0;
    }
}

static const Contender against_scan[] = {CAROM_ROW{"scan", "scan", &scan_engine}, {0}};

#define AWKWARD(title, ...)                                                                        \
    .name = (title), .unit = "ray", .contenders = against_scan, .measure = measure,                \
    .detail = &(const Job) {                                                                       \
        __VA_ARGS__                                                                                \
    }

const Workload awkward_workloads[] = {
    {AWKWARD("awkward-huge", one_huge, false), .target = {"20x a scan", .at_least = 20}},
    {AWKWARD("awkward-apart", far_apart, false), .target = {"20x a scan", .at_least = 20}},
    {AWKWARD("awkward-point", one_point, false), .target = {"0.5x a scan", .at_least = 0.5}},
    {AWKWARD("awkward-moving", drifting, true), .target = {"0.5x a scan", .at_least = 0.5}},
    {0},
};
