// Adding, reading, changing and removing segments.
#include "physics/world/state.h"

#include <assert.h>
#include <string.h>

int world_add_segment(World *world, const Segment *segment) {
    if (world->state->segments == world->capacity.segments) {
        return -1;
    }
    int index = world->state->segments++;
    world_set_segment(world, index, segment);
    return index;
}

Segment world_segment(const World *world, int index) {
    assert(index >= 0 && index < world->state->segments);
    const Bar *bar = &world->bars[index];
    return (Segment){
        .from = bar->from,
        .to = bar->to,
        .vel = bar->vel,
        .spin = bar->spin,
        .bounce = bar->bounce,
        .friction = bar->friction,
        .one_way = bar->one_way != 0,
    };
}

void world_set_segment(World *world, int index, const Segment *segment) {
    assert(index >= 0 && index < world->state->segments);
    world->bars[index] = (Bar){
        .from = segment->from,
        .to = segment->to,
        .vel = segment->vel,
        .spin = segment->spin,
        .bounce = segment->bounce,
        .friction = segment->friction,
        .middle = vec2_lerp(segment->from, segment->to, 0.5),
        .arm = vec2_scale(vec2_sub(segment->to, segment->from), 0.5),
        .one_way = segment->one_way,
        .changed = true,
    };
}

void world_remove_segment(World *world, int index) {
    assert(index >= 0 && index < world->state->segments);
    int after = --world->state->segments - index;
    memmove(&world->bars[index], &world->bars[index + 1], (size_t)after * sizeof(Bar));
}
