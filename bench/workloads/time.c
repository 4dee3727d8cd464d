// Moving through time: what a seek costs, counted in ticks' work.
#include "formats/scene_file.h"
#include "scenes/registry.h"
#include "sim/timeline.h"
#include "workload.h"

#include <string.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    SEEKS = 100
};

// The paddles keep the pile moving, so that no tick is cheap.
static const char stirred_pile[] =
    "{\"scene\": \"slopes\", \"bounce\": 0.2, \"sleep\": false, \"walls\": [0, 0, 24, 24],"
    " \"fills\": [{\"box\": [0, 8, 24, 24], \"count\": 1000, \"radius\": 0.25, \"jitter\": 1}],"
    " \"slopes\": [{\"from\": [3, 4], \"to\": [9, 4], \"spin\": 40},"
    "              {\"from\": [15, 4], \"to\": [21, 4], \"spin\": -55}]}";

// Plays the scene for `ticks`, and gives the time of one.
static double play(const Source *source, int ticks, Timeline *timeline) {
    Error error;
    Document *document = trial_need(scene_read(source, &scene_registry, NULL, &error));
    trial_need(timeline_start(timeline, document, (TimelineSetup){HISTORY_BUDGET}, &error)
                   ? timeline
                   : NULL);
    double start = trial_seconds();
    for (int tick = 0; tick < ticks; tick++) {
        timeline_step(timeline);
    }
    return (trial_seconds() - start) / ticks;
}

static double worst_seek(Timeline *timeline, int from, int to) {
    Random random = random_seeded(1);
    double worst = 0;
    for (int i = 0; i < SEEKS; i++) {
        int tick = from + random_below(&random, to - from + 1);
        // The better of two, so that a disturbance from outside is not taken for the worst case.
        double best = INFINITY;
        for (int again = 0; again < 2; again++) {
            Error error;
            timeline_seek(timeline, 0, &error);
            timeline_seek(timeline, 0, &error);
            double start = trial_seconds();
            timeline_seek(timeline, tick, &error);
            best = scalar_min(best, trial_seconds() - start);
        }
        worst = scalar_max(worst, best);
    }
    return worst;
}

static void measure_seek(Trial trial, Result *result) {
    (void)trial;
    Source source;
    Error error;
    source_from_bytes(&source, "pile", stirred_pile, strlen(stirred_pile), &error);
    Timeline timeline;
    double tick = play(&source, 10 * MINUTE, &timeline);
    double recent = worst_seek(&timeline, 9 * MINUTE, 10 * MINUTE);
    result->seconds = worst_seek(&timeline, 0, 10 * MINUTE);
    result->bytes = (double)timeline.history.used;
    result->flawed = recent > 30 * tick || result->seconds > 300 * tick;
    result_describe(result, "worst: %.0f ticks' work in the last minute, %.0f anywhere",
                    recent / tick, result->seconds / tick);
}

static const Contender carom[] = {{"carom", "Carom"}, {0}};

const Workload time_workloads[] = {
    {"seek", "seek", NULL, carom, {"30 and 300 ticks"}, .measure = measure_seek},
    {0},
};
