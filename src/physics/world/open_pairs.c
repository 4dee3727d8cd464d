// Sets apart the pairs of balls that bore no load, and measures how near each will come.
#include "physics/world/marks.h"
#include "physics/world/solver.h"

#define FLOAT_ROUNDING 2e-6F // of a square

enum {
    SPANS = 64
};

// Takes the pairs whose balls both sleep out of a list, and gives its new length.
static int drop_dormant(const World *world, int32_t *pairs, int count) {
    int kept = 0;
    for (int k = 0; k < count; k++) {
        const Pair *pair = &world->ball_pairs[pairs[k]];
        pairs[kept] = pairs[k];
        kept += !(world->bodies[pair->ball].flags & world->bodies[pair->other].flags & BODY_ASLEEP);
    }
    return kept;
}

static void mark_loaded(void *context, int first, int end) {
    const World *world = context;
    const Pair *pairs = world->ball_pairs;
    uint8_t *marks = world->marks;
    for (int k = first; k < end; k++) {
        marks[k] = pairs[k].normal > 0;
    }
}

int open_pairs_sort(World *world) {
    WorldState *state = world->state;
    Solver *solver = world->solver;
    uint8_t *marks = world->marks;
    int count = state->ball_pairs;
    workers_share(count, 4 * BALL_GRAIN, mark_loaded, world);
    int loaded = marks_list(marks, count, solver->contacts), awake = loaded;
    for (int k = 0; k < count; k++) {
        marks[k] ^= 1;
    }
    solver->open_count = marks_list(marks, count, solver->doubtful);
    if (state->awake < state->balls) {
        awake = drop_dormant(world, solver->contacts, loaded);
        solver->open_count = drop_dormant(world, solver->doubtful, solver->open_count);
    }
    state->contacts = loaded - awake;
    return awake;
}

// Doubtful pairs in single precision, laid out so that the compiler takes four at once.
typedef struct Spans {
    float x[SPANS], y[SPANS], vel_x[SPANS], vel_y[SPANS], reach[SPANS], size[SPANS];
    int32_t flags[SPANS];
} Spans;

static void gather_spans(const World *world, int first, int count, Spans *spans) {
    const Solver *solver = world->solver;
    for (int k = 0; k < count; k++) {
        pair_prefetch(world,
                      solver->doubtful[int_min(first + k + PAIRS_AHEAD, solver->open_count - 1)]);
        const Pair *pair = &world->ball_pairs[solver->doubtful[first + k]];
        const BallBody *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
        solver->open[first + k].ball = pair->ball;
        solver->open[first + k].other = pair->other;
        spans->x[k] = (float)(a->pos.x - b->pos.x);
        spans->y[k] = (float)(a->pos.y - b->pos.y);
        spans->vel_x[k] = (float)(a->vel.x - b->vel.x);
        spans->vel_y[k] = (float)(a->vel.y - b->vel.y);
        spans->reach[k] = (float)(a->radius + b->radius);
        spans->size[k] = (float)scalar_min(a->radius, b->radius);
        spans->flags[k] = a->flags | b->flags;
    }
}

// The slack is zero for those that are near enough to matter. Marks those that may last.
static void measure_spans(const Spans *spans, int count, double seconds, float *restrict slacks,
                          uint8_t *restrict suspects) {
    for (int k = 0; k < count; k++) {
        // The square of their distance can shrink no faster than it starts to.
        float squared = spans->x[k] * spans->x[k] + spans->y[k] * spans->y[k];
        float parting = spans->x[k] * spans->vel_x[k] + spans->y[k] * spans->vel_y[k];
        float speed = fabsf(spans->vel_x[k]) + fabsf(spans->vel_y[k]);
        float rounding = FLOAT_ROUNDING * (squared + speed * speed * (float)(seconds * seconds));
        float least = squared - rounding + (parting - fabsf(parting)) * (float)seconds;
        float slack = sqrtf((least + fabsf(least)) / 2) - spans->reach[k];
        float touching = spans->reach[k] + (float)TOUCHING * spans->size[k];
        int is_near = slack <= (float)NEAR * spans->size[k];
        int in_pile = (spans->flags[k] & (BODY_PACKED | BODY_JAMMED)) != 0;
        int is_awake = (spans->flags[k] & BODY_ASLEEP) == 0;
        slacks[k] = 0.999F * slack * (float)(1 - is_near);
        suspects[k] =
            (uint8_t)(is_near & is_awake & (in_pile | (squared - rounding <= touching * touching)));
    }
}

static void measure_some(void *context, int first, int end) {
    const World *world = context;
    for (; first < end; first += SPANS) {
        Spans spans;
        int taken = int_min(end - first, SPANS);
        gather_spans(world, first, taken, &spans);
        measure_spans(&spans, taken, world->seconds, world->solver->slacks + first,
                      world->marks + first);
    }
}

int open_pairs_measure(World *world) {
    int count = world->solver->open_count;
    workers_share(count, BALL_GRAIN, measure_some, world);
    return marks_list(world->marks, count, world->marked);
}
