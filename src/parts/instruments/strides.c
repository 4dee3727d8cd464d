#include "parts/instruments/strides.h"

#include "parts/machine/report.h"

#include <stdlib.h>
#include <string.h>

Strides strides_create(Store *store, const Machine *machine) {
    int capacity = world_capacity(machine->balls).balls + machine->bodies;
    Strides strides = {machine, capacity, store_picture(store, sizeof *strides.count)};
    strides.of = store_picture_list(store, capacity, sizeof(Stride), strides.count);
    strides.spare = store_scratch(store, capacity, sizeof(Stride));
    return strides;
}

// Objects come in this order: balls by rising id, then bodies by falling id.
static int by_place(const void *a, const void *b) {
    int first = ((const Stride *)a)->id, second = ((const Stride *)b)->id;
    int order = (first > second) - (first < second);
    return first < 0 || second < 0 ? -order : order;
}

static Stride *find(const Strides *strides, int id) {
    return bsearch(&(Stride){id}, strides->of, (size_t)*strides->count, sizeof(Stride), by_place);
}

const Stride *strides_find(const Strides *strides, int id) {
    return find(strides, id);
}

typedef struct Walk {
    const Strides *strides;
    int count;
} Walk;

static void walk_objects(const Strides *strides, Vec2 gravity,
                         void (*visit)(const SceneObject *, void *)) {
    Walk walk = {strides, 0};
    balls_visit(&(Balls){strides->machine->balls}, gravity, (ObjectVisitor){visit, &walk});
    machine_visit(strides->machine, gravity, (ObjectVisitor){visit, &walk});
    memcpy(strides->of, strides->spare, (size_t)walk.count * sizeof(Stride));
    *strides->count = walk.count;
}

static void begin_one(const SceneObject *object, void *context) {
    Walk *walk = context;
    const Stride *earlier = find(walk->strides, object->id);
    Moment now = {0, object->pos, object->vel};
    if (walk->count < walk->strides->capacity) {
        walk->strides->spare[walk->count++] =
            (Stride){object->id, now, now, earlier ? earlier->acc : object->gravity, -1};
    }
}

void strides_begin(const Strides *strides, Vec2 gravity) {
    walk_objects(strides, gravity, begin_one);
}

// A blow J at time t leaves a thing J (h/2 - t) from where a steady change of velocity would.
static void find_bounce(Stride *stride) {
    const double h = TICK_SECONDS;
    Vec2 change = vec2_sub(stride->last.vel, stride->first.vel);
    Vec2 blow = vec2_along(change, stride->acc, -h);
    Vec2 miss = vec2_along(vec2_sub(stride->last.pos, stride->first.pos),
                           vec2_add(stride->first.vel, stride->last.vel), -h / 2);
    double size = vec2_length(blow);
    double early = size > 0 ? vec2_dot(miss, blow) / (size * size) : 0;
    bool is_sudden =
        size > 2 * h * vec2_length(stride->acc) + 0.02 * vec2_length(stride->first.vel);
    if (is_sudden && fabs(early) > 1e-3 * h) {
        stride->bounce = scalar_clamp(h / 2 - early, 0, h);
    } else {
        stride->acc = vec2_scale(change, TICKS_PER_SECOND);
    }
}

static void end_one(const SceneObject *object, void *context) {
    Walk *walk = context;
    const Stride *begun = find(walk->strides, object->id);
    if (begun) {
        Stride *stride = &walk->strides->spare[walk->count++];
        *stride = *begun;
        stride->last = (Moment){TICK_SECONDS, object->pos, object->vel};
        find_bounce(stride);
    }
}

void strides_end(const Strides *strides) {
    walk_objects(strides, vec2(0, 0), end_one);
}

Moment stride_at(const Stride *stride, double time) {
    const double h = TICK_SECONDS;
    const Moment *first = &stride->first, *last = &stride->last;
    if (stride->bounce >= 0) {
        const Moment *end = time <= stride->bounce ? first : last;
        double span = time - end->time;
        return (Moment){time,
                        vec2_along(end->pos, vec2_along(end->vel, stride->acc, span / 2), span),
                        vec2_along(end->vel, stride->acc, span)};
    }
    // The cubic through both ends. The velocity is its own line, since the solvers' small shifts
    // of position are no movement.
    double share = time / h;
    Vec2 miss =
        vec2_along(vec2_sub(last->pos, first->pos), vec2_add(first->vel, last->vel), -h / 2);
    Vec2 steady = vec2_along(first->pos, vec2_lerp(first->vel, last->vel, share / 2), time);
    return (Moment){time, vec2_along(steady, miss, share * share * (3 - 2 * share)),
                    vec2_lerp(first->vel, last->vel, share)};
}

int stride_sample(const Stride *stride, Moment moments[STRIDE_PIECES + 2]) {
    int count = 0;
    moments[count++] = stride->first;
    for (int i = 1; i <= STRIDE_PIECES && stride->last.time > 0; i++) {
        double time = TICK_SECONDS * i / STRIDE_PIECES;
        if (stride->bounce > moments[count - 1].time && stride->bounce < time) {
            moments[count++] = stride_at(stride, stride->bounce);
        }
        moments[count++] = i < STRIDE_PIECES ? stride_at(stride, time) : stride->last;
    }
    return count;
}
