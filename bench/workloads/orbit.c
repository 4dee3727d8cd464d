// The orbit scene's two methods, through the step that the game takes.
#include "scenes/orbit/orbit.h"
#include "scatter.h"
#include "scenes/orbit/scene.h"
#include "workload.h"

enum {
    BALLS = 200000
};

typedef struct Drift {
    const OrbitBall *starts;
    double worst; // change in a ball's distance from the centre, as a share of it
} Drift;

static void note_drift(const SceneObject *body, void *context) {
    Drift *drift = context;
    double ratio = vec2_length(body->pos) / vec2_length(drift->starts[body->id].pos);
    drift->worst = scalar_max(drift->worst, fabs(ratio - 1));
}

static void measure(Trial trial, Result *result) {
    Document *document = trial_need(document_create(&orbit_kind));
    OrbitSettings *settings = document->settings;
    settings->center = vec2(0, 0);
    settings->speed = 90;
    settings->method = (int32_t) * (const OrbitMethod *)trial.contender;
    OrbitBall *balls = trial_array(BALLS, sizeof *balls);
    Random random = random_seeded(1);
    for (int i = 0; i < BALLS; i++) {
        balls[i] = (OrbitBall){.pos = scatter_point(&random, -100, 100), .radius = 0.1};
    }
    ((OrbitContent *)document->content)->balls = (List){balls, BALLS, BALLS};

    Error error;
    Sim *sim = trial_need(sim_create(document, &error));
    double start = trial_seconds();
    for (int tick = 0; tick < trial.ticks; tick++) {
        sim_step(sim);
    }
    result->seconds = (trial_seconds() - start) / trial.ticks;

    Drift drift = {.starts = balls};
    orbit_kind.objects(sim, (ObjectVisitor){note_drift, &drift});
    result_describe(result, "radii drift by %.0e of themselves", drift.worst);
}

static const Contender methods[] = {
    {"carom", "Carom, rotation", &(const OrbitMethod){ORBIT_ROTATION}},
    {"carom", "Carom, trig", &(const OrbitMethod){ORBIT_TRIG}},
    {0},
};

const Workload orbit_workloads[] = {
    {"orbit", "tick", NULL, methods, {"20x trig", .at_least = 20}, .measure = measure},
    {0},
};
