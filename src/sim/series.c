#include "sim/series.h"

#include "sim/kind.h"

typedef struct Sum {
    Series *series;
    Sample *sample;
    double mass;
} Sum;

void series_follow(Series *series, int id, const char *name) {
    if (series->of_body != (name != NULL) || (name && series->id != id)) {
        series_forget_from(series, 0);
        series->title[0] = '\0';
    }
    series->of_body = name != NULL;
    series->id = id;
    series->name = name;
}

void series_forget_from(Series *series, int64_t tick) {
    for (int i = 0; i < SERIES_CAPACITY; i++) {
        series->samples[i].is_taken = series->samples[i].is_taken && series->samples[i].tick < tick;
    }
}

static void add_body(const SceneObject *body, void *context) {
    Sum *sum = context;
    if (sum->series->of_body && body->id != sum->series->id) {
        return;
    }
    ObjectLabel room;
    const char *title = sum->series->of_body ? object_title(body, &room) : NULL;
    if (title) {
        snprintf(sum->series->title, sizeof sum->series->title, "%s", title);
    }
    // A running mean, which for one body is exactly what a trace would write.
    double *of = sum->sample->of;
    sum->mass += body->mass;
    double share = sum->mass > 0 ? body->mass / sum->mass : 1;
    of[QUANTITY_X] = scalar_lerp(of[QUANTITY_X], body->pos.x, share);
    of[QUANTITY_Y] = scalar_lerp(of[QUANTITY_Y], body->pos.y, share);
    of[QUANTITY_VX] = scalar_lerp(of[QUANTITY_VX], body->vel.x, share);
    of[QUANTITY_VY] = scalar_lerp(of[QUANTITY_VY], body->vel.y, share);
    of[QUANTITY_MOMENTUM_X] += body->mass * body->vel.x;
    of[QUANTITY_MOMENTUM_Y] += body->mass * body->vel.y;
    of[QUANTITY_KINETIC] += object_kinetic_energy(body);
    of[QUANTITY_ROTATIONAL] += object_rotational_energy(body);
    of[QUANTITY_POTENTIAL] += object_potential_energy(body);
    sum->sample->has_values = true;
}

void series_take(Series *series, const Sim *sim) {
    Sample *sample = &series->samples[sim->core->tick % SERIES_CAPACITY];
    *sample = (Sample){.is_taken = true, .tick = sim->core->tick};
    sim->kind->objects(sim, (ObjectVisitor){add_body, &(Sum){series, sample, 0}});
    double *of = sample->of;
    if (!series->of_body && sim->kind->shared_energy) {
        Energy shared = sim->kind->shared_energy(sim);
        of[QUANTITY_KINETIC] += shared.kinetic;
        of[QUANTITY_ROTATIONAL] += shared.rotational;
        of[QUANTITY_POTENTIAL] += shared.potential;
    }
    of[QUANTITY_SPEED] = vec2_length(vec2(of[QUANTITY_VX], of[QUANTITY_VY]));
    of[QUANTITY_ENERGY] = of[QUANTITY_KINETIC] + of[QUANTITY_ROTATIONAL] + of[QUANTITY_POTENTIAL];
}

static bool is_taken(const Series *series, int64_t tick) {
    const Sample *sample = &series->samples[tick % SERIES_CAPACITY];
    return sample->is_taken && sample->tick == tick;
}

const Sample *series_at(const Series *series, int64_t tick) {
    const Sample *sample = &series->samples[tick % SERIES_CAPACITY];
    return is_taken(series, tick) && sample->has_values ? sample : NULL;
}

void series_fill(Series *series, Timeline *timeline, int effort) {
    int64_t now = timeline_tick(timeline);
    if (!is_taken(series, now)) {
        series_take(series, timeline->sim);
    }
    for (int64_t tick = series_start(series, now); tick < now; tick++) {
        if (!is_taken(series, tick)) {
            const Sim *past = timeline_peek(timeline, tick, &effort);
            if (!past) {
                return;
            }
            series_take(series, past);
        }
    }
}

bool series_is_full(const Series *series, int64_t now) {
    int64_t tick = series_start(series, now);
    while (tick <= now && is_taken(series, tick)) {
        tick++;
    }
    return tick > now;
}
