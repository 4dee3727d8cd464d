// Adding, reading, changing and removing segments.
#include "physics/world/sleep.h"
#include "physics/world/solids.h"

#include <assert.h>
#include <string.h>

static SegmentBody body_of(const Segment *segment) {
    return (SegmentBody){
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

static bool is_same_and_still(const SegmentBody *a, const SegmentBody *b) {
    return !segment_moves(a) && !segment_moves(b) && vec2_equal(a->from, b->from) &&
           vec2_equal(a->to, b->to) && a->bounce == b->bounce && a->friction == b->friction &&
           a->one_way == b->one_way;
}

int world_add_segment(World *world, const Segment *segment) {
    if (world->state->segments == world->capacity.segments) {
        return -1;
    }
    int index = world->state->segments++;
    world->segments[index] = body_of(segment);
    solids_note_change(world);
    return index;
}

Segment world_segment(const World *world, int index) {
    assert(index >= 0 && index < world->state->segments);
    const SegmentBody *body = &world->segments[index];
    return (Segment){
        .from = body->from,
        .to = body->to,
        .vel = body->vel,
        .spin = body->spin,
        .bounce = body->bounce,
        .friction = body->friction,
        .one_way = body->one_way != 0,
    };
}

void world_set_segment(World *world, int index, const Segment *segment) {
    assert(index >= 0 && index < world->state->segments);
    SegmentBody *body = &world->segments[index], wanted = body_of(segment);
    if (segment_moves(body) && segment_moves(&wanted)) {
        wanted.changed = body->changed;
        *body = wanted;
    } else if (!is_same_and_still(body, &wanted)) {
        *body = wanted;
        solids_note_change(world);
    }
}

void world_remove_segment(World *world, int index) {
    WorldState *state = world->state;
    assert(index >= 0 && index < state->segments);
    int id = solid_id_of_segment(index), after = --state->segments - index, kept = 0;
    sleep_wake_near_solid(world, id);
    memmove(&world->segments[index], &world->segments[index + 1],
            (size_t)after * sizeof(SegmentBody));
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
