// The plainest way to cast a ray: try every disc. Its discs drift, and never collide.
#include "base/units.h"
#include "engine.h"
#include "workload.h"

#include <string.h>

static void *create(const Setup *setup) {
    Setup *copy = trial_array(1, sizeof *copy);
    *copy = *setup;
    copy->discs = trial_array(setup->disc_count, sizeof(Disc));
    memcpy(copy->discs, setup->discs, (size_t)setup->disc_count * sizeof(Disc));
    return copy;
}

static void step(void *world) {
    const Setup *setup = world;
    for (Disc *disc = setup->discs; disc < setup->discs + setup->disc_count; disc++) {
        disc->pos = vec2_along(disc->pos, disc->vel, TICK_SECONDS);
    }
}

static int cast(void *world, const Probe *probe) {
    const Setup *setup = world;
    int nearest = -1;
    double least = INFINITY;
    for (int i = 0; i < setup->disc_count; i++) {
        Vec2 offset = vec2_sub(setup->discs[i].pos, probe->origin);
        double aside = vec2_cross(offset, probe->direction), radius = setup->discs[i].radius;
        if (fabs(aside) <= radius) {
            double ahead = vec2_dot(offset, probe->direction);
            double half_chord = sqrt(radius * radius - aside * aside);
            double distance = ahead >= half_chord ? ahead - half_chord : ahead + half_chord;
            if (distance >= 0 && distance < least) {
                least = distance;
                nearest = i;
            }
        }
    }
    return nearest;
}

const Engine scan_engine = {.create = create, .step = step, .cast = cast};
