// Adding, reading, changing and removing segments.
#include "physics/world/sleep.h"
#include "physics/world/solids.h"

#include <assert.h>
#include <string.h>

static Bar bar_of(const Segment *segment) {
    return (Bar){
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

static bool is_same_and_still(const Bar *a, const Bar *b) {
    return !bar_moves(a) && !bar_moves(b) && vec2_equal(a->from, b->from) &&
           vec2_equal(a->to, b->to) && a->bounce == b->bounce && a->friction == b->friction &&
           a->one_way == b->one_way;
}

int world_add_segment(World *world, const Segment *segment) {
    if (world->state->segments == world->capacity.segments) {
        return -1;
    }
    int index = world->state->segments++;
    world->bars[index] = bar_of(segment);
    solids_note_change(world);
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
    Bar *bar = &world->bars[index], wanted = bar_of(segment);
    if (bar_moves(bar) && bar_moves(&wanted)) {
        wanted.changed = bar->changed;
        *bar = wanted;
    } else if (!is_same_and_still(bar, &wanted)) {
        *bar = wanted;
        solids_note_change(world);
    }
}

void world_remove_segment(World *world, int index) {
    WorldState *state = world->state;
    assert(index >= 0 && index < state->segments);
    int id = solid_id_of_segment(index), after = --state->segments - index, kept = 0;
    sleep_wake_near_solid(world, id);
    memmove(&world->bars[index], &world->bars[index + 1], (size_t)after * sizeof(Bar));
    for (int k = 0; k < state->solid_pairs; k++) {
        Pair pair = world->solid_pairs[k];
        if (pair.other != id) {
            pair.other -= pair.other > id && pair.other < solid_id_of_ball(world, 0);
            world->solid_pairs[kept++] = pair;
        }
    }
    state->solid_pairs = kept;
    solids_note_change(world);
}
