#include "scenes/track/ghost.h"

#include <string.h>

static GhostLap create_lap(Store *store, int gates) {
    int32_t *count = store_picture(store, sizeof *count);
    return (GhostLap){count, store_picture_list(store, gates, sizeof(GhostSample), count)};
}

Ghost ghost_create(Store *store, const Course *course) {
    double length = course->line.length;
    Ghost ghost = {.gates = scalar_to_int(length / (2.5 * course->scale), 8, GHOST_MOST_GATES)};
    ghost.spacing = length / (ghost.gates - 1);
    ghost.present = create_lap(store, ghost.gates);
    ghost.best = create_lap(store, ghost.gates);
    return ghost;
}

static GhostSample passing_of(double time, Vec2 pos, double angle) {
    return (GhostSample){(float)time, (float)pos.x, (float)pos.y, (float)trig_wrap(angle)};
}

void ghost_pass(const Ghost *ghost, double along, double time, const Car *car) {
    int32_t *count = ghost->present.count;
    double speed = vec2_length(car->vel);
    while (*count < ghost->gates - 1 && *count * ghost->spacing <= along) {
        // The gate was passed a moment ago, within the tick.
        double ago = speed > 0 ? scalar_min((along - *count * ghost->spacing) / speed, 0.02) : 0;
        ghost->present.samples[(*count)++] =
            passing_of(time - ago, vec2_along(car->pos, car->vel, -ago), car->angle);
    }
}

void ghost_end_lap(const Ghost *ghost, bool best, double time, const Car *car) {
    if (best) {
        ghost_pass(ghost, INFINITY, time, car);
        ghost->present.samples[ghost->gates - 1] = passing_of(time, car->pos, car->angle);
        memcpy(ghost->best.samples, ghost->present.samples,
               (size_t)ghost->gates * sizeof(GhostSample));
        *ghost->best.count = ghost->gates;
    }
    *ghost->present.count = 0;
}

// How long a lap took; infinite when there is none.
static double whole_time(int32_t count, const GhostSample *samples) {
    return count > 0 ? samples[count - 1].time : INFINITY;
}

static double best_time(const Ghost *ghost) {
    return whole_time(*ghost->best.count, ghost->best.samples);
}

void ghost_keep(const Ghost *ghost, double time, KeptLap *kept) {
    if (best_time(ghost) == (float)time &&
        best_time(ghost) < whole_time(kept->count, kept->samples)) {
        kept->count = *ghost->best.count;
        memcpy(kept->samples, ghost->best.samples, (size_t)kept->count * sizeof(GhostSample));
    }
}

Ghost ghost_with(const Ghost *ghost, const KeptLap *kept) {
    Ghost quicker = *ghost;
    if (whole_time(kept->count, kept->samples) < best_time(ghost)) {
        quicker.best = (GhostLap){(int32_t *)&kept->count, (GhostSample *)kept->samples};
    }
    return quicker;
}

bool ghost_car(const Ghost *ghost, double time, Car *car) {
    const GhostSample *samples = ghost->best.samples;
    for (int i = 1; i < *ghost->best.count; i++) {
        const GhostSample *from = &samples[i - 1], *to = &samples[i];
        if (time < to->time && from->time < to->time) {
            double share = scalar_max((time - from->time) / (to->time - from->time), 0);
            *car = (Car){.pos = vec2_lerp(vec2(from->x, from->y), vec2(to->x, to->y), share),
                         .angle = from->angle + trig_wrap(to->angle - from->angle) * share};
            return true;
        }
    }
    return false;
}

bool ghost_time(const Ghost *ghost, double along, double *time) {
    if (*ghost->best.count == 0) {
        return false;
    }
    double gates = scalar_clamp(along / ghost->spacing, 0, ghost->gates - 1);
    int gate = scalar_to_int(gates, 0, ghost->gates - 2);
    const GhostSample *from = &ghost->best.samples[gate];
    *time = scalar_lerp(from->time, from[1].time, gates - gate);
    return true;
}
