// First-hit rays among circles that stand still.
#include "engines/engine.h"
#include "scatter.h"
#include "workload.h"

#define SIDE 2000.0
#define LARGEST_RADIUS 2.0

enum {
    RAYS = 100000,
    CHECKED_RAYS = 1000,
    STRIPS = 1000 // each as wide as the largest radius
};

typedef struct Job {
    int circles;
    int clustered; // of them, in a square that covers 1% of the area
    double cell;   // the best that was found for Chipmunk's hash
} Job;

static Setup set_up(const Job *job) {
    Setup setup = {.disc_count = job->circles, .fixed = true, .cell = job->cell};
    setup.discs = trial_array(job->circles, sizeof(Disc));
    Random random = random_seeded(1);
    for (int i = 0; i < job->circles; i++) {
        setup.discs[i].pos = i < job->clustered ? scatter_point(&random, 0.45 * SIDE, 0.55 * SIDE)
                                                : scatter_point(&random, 0, SIDE);
        setup.discs[i].radius = random_between(&random, 0.5, LARGEST_RADIUS);
    }
    return setup;
}

// The circles in upright strips, as lists of their indices plus one.
typedef struct Strips {
    int first[STRIPS];
    int *next;
} Strips;

static int strip_at(double x) {
    return scalar_to_int(x / LARGEST_RADIUS, 0, STRIPS - 1);
}

static bool is_covered(const Setup *setup, const Strips *strips, Vec2 point) {
    int last = strip_at(point.x + LARGEST_RADIUS);
    for (int strip = strip_at(point.x - LARGEST_RADIUS); strip <= last; strip++) {
        for (int link = strips->first[strip]; link; link = strips->next[link - 1]) {
            const Disc *disc = &setup->discs[link - 1];
            if (fabs(disc->pos.y - point.y) <= disc->radius &&
                vec2_distance(disc->pos, point) <= disc->radius) {
                return true;
            }
        }
    }
    return false;
}

static double distance_to_edge(double from, double heading) {
    return ((heading > 0 ? SIDE - from : from) + LARGEST_RADIUS) / fabs(heading);
}

// They start outside the circles, because the engines differ on what a ray from inside hits.
static Probe *make_probes(const Setup *setup) {
    Strips strips = {.next = trial_array(setup->disc_count, sizeof(int))};
    for (int i = 0; i < setup->disc_count; i++) {
        int strip = strip_at(setup->discs[i].pos.x);
        strips.next[i] = strips.first[strip];
        strips.first[strip] = i + 1;
    }
    Probe *probes = trial_array(RAYS, sizeof *probes);
    Random random = random_seeded(2);
    for (Probe *probe = probes; probe < probes + RAYS; probe++) {
        do {
            probe->origin = scatter_point(&random, 0, SIDE);
        } while (is_covered(setup, &strips, probe->origin));
        probe->direction = scatter_direction(&random);
        probe->reach = scalar_min(distance_to_edge(probe->origin.x, probe->direction.x),
                                  distance_to_edge(probe->origin.y, probe->direction.y));
    }
    return probes;
}

typedef struct Volley {
    const Engine *engine;
    void *world;
    const Probe *probes;
} Volley;

static void cast_all(void *context) {
    const Volley *volley = context;
    for (int i = 0; i < RAYS; i++) {
        volley->engine->cast(volley->world, &volley->probes[i]);
    }
}

static void measure(Trial trial, Result *result) {
    Setup setup = set_up(trial.job);
    Volley volley = {.engine = trial.contender, .probes = make_probes(&setup)};

    // The checked rays count as set-up, since Carom builds its index once a few have been cast.
    double bytes_before = trial_peak_bytes(), start = trial_seconds();
    volley.world = volley.engine->create(&setup);
    int answers[CHECKED_RAYS];
    for (int i = 0; i < CHECKED_RAYS; i++) {
        answers[i] = volley.engine->cast(volley.world, &volley.probes[i]);
    }
    double preparation = trial_seconds() - start;
    result->seconds = trial_time(cast_all, &volley) / RAYS;
    result->bytes = trial_peak_bytes() - bytes_before;

    void *reference = scan_engine.create(&setup);
    int wrong = 0;
    for (int i = 0; i < CHECKED_RAYS; i++) {
        wrong += answers[i] != scan_engine.cast(reference, &volley.probes[i]);
    }
    result_describe(result, "%d of %d wrong; set-up %.0f ms", wrong, CHECKED_RAYS,
                    1000 * preparation);
    result->flawed = wrong > 0 && volley.engine == &carom_engine;
}

static const Contender everyone[] = {CAROM_ROW BOX2D3_ROW BOX2D2_ROW CHIPMUNK_ROWS{0}};

const Workload ray_workloads[] = {
    {"rays-uniform",
     "ray",
     &(const Job){100000, 0, 4},
     everyone,
     {"8x the fastest", .at_least = 8},
     .measure = measure},
    {"rays-sparse",
     "ray",
     &(const Job){1000, 0, 32},
     everyone,
     {"2x the fastest", .at_least = 2},
     .measure = measure},
    {"rays-clustered",
     "ray",
     &(const Job){100000, 90000, 8},
     everyone,
     {"2x the fastest", .at_least = 2},
     .measure = measure},
    {0},
};
