#include "sim/speeds.h"

enum {
    MOST_MASSES = 200 // that stand for all the others in the expected spread
};

typedef struct Census {
    Speeds *speeds;
    double squares;
    int seen, masses;
} Census;

static bool is_particle(const SceneObject *object) {
    return !object->is_fixed && !object_is_body(object) && object->mass > 0;
}

static void add_energy(const SceneObject *object, void *context) {
    Census *census = context;
    if (is_particle(object)) {
        census->speeds->count++;
        census->speeds->temperature += object_kinetic_energy(object);
        census->squares += vec2_dot(object->vel, object->vel);
    }
}

// The share that is faster than v is exp(-m v² / 2kT).
static void add_to_bins(const SceneObject *object, void *context) {
    Census *census = context;
    Speeds *speeds = census->speeds;
    if (!is_particle(object)) {
        return;
    }
    int bin = scalar_to_int(vec2_length(object->vel) / speeds->width, 0, SPEED_BINS);
    if (bin < SPEED_BINS) {
        speeds->counts[bin]++;
    }
    if (census->seen++ % (1 + speeds->count / MOST_MASSES) == 0) {
        double rate = object->mass * speeds->width * speeds->width / (2 * speeds->temperature);
        for (int i = 0; i < SPEED_BINS; i++) {
            speeds->expected[i] += exp(-rate * i * i) - exp(-rate * (i + 1) * (i + 1));
        }
        census->masses++;
    }
}

Speeds speeds_of(const Sim *sim) {
    Speeds speeds = {0};
    Census census = {&speeds};
    sim->kind->objects(sim, (ObjectVisitor){add_energy, &census});
    if (census.squares < 1e-18 || speeds.temperature < 1e-200) {
        return speeds;
    }
    speeds.temperature /= speeds.count;
    // In steps of a quarter of an octave, so that the bins hold still.
    double width = 2.6 * sqrt(census.squares / speeds.count) / SPEED_BINS;
    speeds.width = exp2(ceil(4 * log2(width)) / 4);
    sim->kind->objects(sim, (ObjectVisitor){add_to_bins, &census});
    for (int i = 0; i < SPEED_BINS; i++) {
        speeds.expected[i] *= (double)speeds.count / census.masses;
    }
    return speeds;
}
