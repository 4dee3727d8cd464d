// Decides which pairs are lasting contacts, for the solver, and which may bounce, for the sweep.
#include "physics/world/solids.h"
#include "physics/world/solver.h"

#include "base/hash.h"

// Shares of the smaller radius.
#define TOUCHING 0.01
#define ROUNDING 1e-6
#define NEAR 0.04
#define CATCHING 0.1    // an overlap with a tangled ball that tangles another
#define MOST_TRAVEL 1.0 // in a tick, beyond which a contact's normal would go out of date

#define PILE_REBOUND 12.0 // in ticks of gravity: what a pile with no bounce absorbs

typedef struct Touch {
    double gap, size;
    double parting; // speed along the normal
    double travel;  // relative, in a tick
    double pressing, bounce;
    int either, both; // the flags of the two sides
} Touch;

static double travel_of(Vec2 vel) {
    return (fabs(vel.x) + fabs(vel.y)) * TICK_SECONDS;
}

// In a pile, small bounces only trade energy back and forth until it is gone.
static bool is_absorbed(const World *world, const Touch *touch) {
    if (touch->travel > MOST_TRAVEL * touch->size || touch->bounce >= ELASTIC) {
        return false;
    }
    double rebound = -touch->parting * touch->bounce;
    double absorbed = PILE_REBOUND * (1 - touch->bounce) * travel_of(world->state->gravity);
    return (touch->both & BODY_JAMMED) ||
           ((touch->either & (BODY_PACKED | BODY_JAMMED)) && rebound <= absorbed);
}

static bool is_lasting(const World *world, const Touch *touch) {
    double resting = resting_speed(touch->pressing), margin = TOUCHING * touch->size;
    if (touch->gap < -margin ||
        (touch->gap < -ROUNDING * touch->size && touch->parting > -resting)) {
        return true;
    }
    double landing_squared = touch->parting * touch->parting +
                             2 * scalar_max(touch->pressing, 0) * scalar_max(touch->gap, 0);
    if (touch->gap <= margin && -touch->parting * TICK_SECONDS <= margin &&
        touch->bounce * touch->bounce * landing_squared <= resting * resting) {
        return true;
    }
    return is_absorbed(world, touch);
}

static bool balls_last(const World *world, const Pair *pair, Vec2 offset) {
    const Body *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
    Vec2 vel = vec2_sub(a->vel, b->vel);
    double size = scalar_min(a->radius, b->radius), travel = travel_of(vel);
    double reach = a->radius + b->radius + travel + NEAR * size;
    if (vec2_dot(offset, offset) > reach * reach) {
        return false;
    }
    double distance = vec2_length(offset);
    Vec2 normal = vec2_scale(offset, 1 / scalar_max(distance, ROUNDING * size));
    Touch touch = {
        .gap = distance - a->radius - b->radius,
        .size = size,
        .parting = vec2_dot(vel, normal),
        .travel = travel,
        .pressing = fabs(vec2_dot(world->state->gravity, normal)),
        .bounce = world_mixed_bounce(world, world->traits[pair->ball].bounce,
                                     world->traits[pair->other].bounce),
        .either = a->flags | b->flags,
        .both = a->flags & b->flags,
    };
    return is_lasting(world, &touch);
}

// Balls at the same point part in a direction that depends only on which they are.
Vec2 contacts_offset(const World *world, const Pair *pair) {
    Vec2 offset = vec2_sub(world->bodies[pair->ball].pos, world->bodies[pair->other].pos);
    if (fabs(offset.x) + fabs(offset.y) > ROUNDING * LIMIT_RADIUS_MIN) {
        return offset;
    }
    uint64_t key = (uint64_t)world->traits[pair->ball].id << 32;
    double degrees =
        (double)(hash_mix(key + (uint64_t)world->traits[pair->other].id) % 36000) / 100;
    return vec2_scale(trig_direction(degrees), ROUNDING * LIMIT_RADIUS_MIN);
}

// Lists the pair for untangle if it overlaps, and then gives true.
static bool note_tangle(World *world, int index, double squared) {
    const Pair *pair = &world->ball_pairs[index];
    Body *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
    double reach = a->radius + b->radius - TOUCHING * scalar_min(a->radius, b->radius);
    if (squared >= reach * reach) {
        return false;
    }
    world->solver->tangles[world->solver->tangle_count++] = index;
    // A ball that is merely loaded must not catch it, or it would spread through a pile.
    bool deep = sqrt(squared) < reach - CATCHING * scalar_min(a->radius, b->radius);
    body_mark(a, deep || body_is(a, BODY_TANGLED) ? BODY_KNOTTED | BODY_TANGLED : 0);
    body_mark(b, deep || body_is(b, BODY_TANGLED) ? BODY_KNOTTED | BODY_TANGLED : 0);
    return true;
}

static void pad_batch(Solver *solver, int first_lane) {
    Batch *batch = &solver->batches[first_lane / BATCH];
    for (int k = first_lane % BATCH; k < BATCH; k++) {
        batch->ball[k] = batch->other[k] = NO_BALL;
        batch->normal_x[k] = batch->gap[k] = 1;
        batch->normal_y[k] = batch->normal[k] = batch->tangent[k] = 0;
    }
}

// No two contacts of one ball get the same colour, and each colour fills one batch at a time.
// `open` holds the next lane of each. Gives a lane, or -1 when there are no batches left.
static int take_lane(Solver *solver, int *open, const Pair *pair) {
    uint32_t *masks = solver->masks;
    int color = __builtin_ctz(~(masks[pair->ball] | masks[pair->other]) | 1U << COLORS);
    if (open[color] % BATCH == 0) {
        if (solver->batch_count == solver->batch_capacity) {
            return -1;
        }
        open[color] = BATCH * solver->batch_count++;
    }
    masks[pair->ball] |= 1U << color;
    masks[pair->other] |= 1U << color;
    if (color == COLORS) {
        // Out of colours, so this contact has a batch to itself.
        int lane = open[color];
        pad_batch(solver, lane);
        return lane;
    }
    return open[color]++;
}

static void choose_ball_pairs(World *world) {
    Solver *solver = world->solver;
    int open[COLORS + 1] = {0}, count = world->state->ball_pairs, loose = 0;
    float share = 1 / (float)solver->pace.substeps;
    for (int k = 0; k < count; k++) {
        Pair *pair = &world->ball_pairs[k];
        const Body *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
        if (a->flags & b->flags & BODY_ASLEEP) {
            world->state->contacts += pair->normal > 0;
            continue;
        }
        Vec2 offset = vec2_sub(a->pos, b->pos);
        bool lasts = pair->normal > 0 ||
                     (!((a->flags | b->flags) & BODY_ASLEEP) && balls_last(world, pair, offset));
        int lane = lasts ? take_lane(solver, open, pair) : -1;
        if (lane < 0) {
            pair->normal = pair->tangent = 0;
            solver->loose[loose++] = k;
            continue;
        }
        double squared = vec2_dot(offset, offset), reach = a->radius + b->radius;
        double excess = squared - reach * reach;
        if (((a->flags | b->flags) & BODY_TANGLED) && note_tangle(world, k, squared)) {
            excess = ROUNDING * ROUNDING * reach * reach;
        }
        if (squared < LIMIT_RADIUS_MIN * LIMIT_RADIUS_MIN) {
            offset = contacts_offset(world, pair);
        }
        Batch *batch = &solver->batches[(unsigned)lane / BATCH];
        unsigned at = (unsigned)lane % BATCH;
        batch->ball[at] = pair->ball;
        batch->other[at] = pair->other;
        batch->normal_x[at] = (float)offset.x;
        batch->normal_y[at] = (float)offset.y;
        batch->gap[at] = (float)excess;
        batch->normal[at] = pair->normal * share;
        batch->tangent[at] = pair->tangent * share;
        solver->batch_pairs[lane] = k;
    }
    solver->loose_count = loose;
    for (int color = 0; color < COLORS; color++) {
        if (open[color] % BATCH != 0) {
            pad_batch(solver, open[color]);
        }
    }
}

static bool solid_lasts(const World *world, const Pair *pair, Nearest nearest) {
    const Body *body = &world->bodies[pair->ball];
    const Solid *solid = &world->solids->all[pair->other];
    Vec2 vel = vec2_sub(body->vel, solid_surface_velocity(solid, body->pos, nearest));
    Touch touch = {
        .gap = nearest.distance - solid->radius - body->radius,
        .size = body->radius,
        .parting = vec2_dot(vel, nearest.normal),
        .travel = travel_of(vel),
        .pressing = -vec2_dot(world_free_acceleration(world, pair->ball), nearest.normal),
        .bounce = world_mixed_bounce(world, world->traits[pair->ball].bounce, solid->bounce),
        .either = body->flags,
        .both = body->flags,
    };
    if (nearest.behind || touch.gap > touch.travel + NEAR * touch.size) {
        return false;
    }
    double resting = resting_speed(touch.pressing), margin = TOUCHING * touch.size;
    bool loaded = pair->normal > 0, packed = body_is(body, BODY_PACKED | BODY_JAMMED);
    if (solid->one_way && !loaded && touch.gap < 0 && vec2_unrotate(vel, solid->axis).y > resting) {
        return false; // still on its way up through it
    }
    double across = vec2_cross(nearest.normal, vel);
    if (!nearest.on_face && !packed && !solid->moves && touch.gap > -margin &&
        across * across > (scalar_max(touch.pressing, 0) + resting) * nearest.distance) {
        return false; // too fast to follow the curve
    }
    if (loaded && touch.gap <= margin && (packed || touch.parting > -8 * resting)) {
        return true;
    }
    return is_lasting(world, &touch);
}

static void add_footing(World *world, int index, Nearest nearest) {
    const Pair *pair = &world->solid_pairs[index];
    const Body *body = &world->bodies[pair->ball];
    const Solid *solid = &world->solids->all[pair->other];
    Solver *solver = world->solver;
    Vec2 surface = solid_surface_velocity(solid, body->pos, nearest);
    double gap = nearest.distance - solid->radius - body->radius;
    // A ball that is pinched, or too large for its place, has to give somewhere.
    bool soft = gap < -(solid->moves ? TOUCHING : 4 * NEAR) * body->radius;
    Vec2 curve = vec2_scale(nearest.normal, nearest.on_face || solid->moves ? 0 : nearest.distance);
    solver->footings[solver->footing_count++] = (Footing){
        .ball = pair->ball,
        .pair = index,
        .normal_x = (float)nearest.normal.x,
        .normal_y = (float)nearest.normal.y,
        .gap = (float)gap,
        .curve_x = (float)curve.x,
        .curve_y = (float)curve.y,
        .surface_normal = (float)vec2_dot(surface, nearest.normal),
        .surface_tangent = (float)vec2_cross(nearest.normal, surface),
        .friction =
            (float)world_mixed_friction(world, world->traits[pair->ball].friction, solid->friction),
        .push = (float)scalar_min(PUSH_RADII * body->radius, PUSH_SPEED),
        .leak = soft ? solver->pace.leak : 0,
        .normal = pair->normal / (float)solver->pace.substeps,
        .tangent = pair->tangent / (float)solver->pace.substeps,
    };
    solver->masks[pair->ball] |= 1U << HELD_BY_SOLID;
}

// The end of a segment that lies flush with a face which the ball is on must not trip it.
static bool is_flush(Nearest end, const Nearest *others, const bool *lasts, int count) {
    for (int k = 0; k < count; k++) {
        if (lasts[k] && others[k].on_face &&
            end.distance * vec2_dot(end.normal, others[k].normal) >=
                others[k].distance * (1 - ROUNDING)) {
            return true;
        }
    }
    return false;
}

// `first` is the first of one ball's pairs.
static void choose_footings(World *world, int first, int count) {
    Pair *pairs = &world->solid_pairs[first];
    const Solid *solids = world->solids->all;
    Nearest nearest[SOLID_PAIRS_EACH];
    bool lasts[SOLID_PAIRS_EACH], any = false;
    for (int k = 0; k < count; k++) {
        nearest[k] = solid_nearest(&solids[pairs[k].other], world->bodies[pairs->ball].pos);
        lasts[k] = solid_lasts(world, &pairs[k], nearest[k]);
    }
    for (int k = 0; k < count; k++) {
        bool is_end = !nearest[k].on_face && solids[pairs[k].other].radius == 0;
        if (!lasts[k] || (is_end && is_flush(nearest[k], nearest, lasts, count))) {
            lasts[k] = false;
            pairs[k].normal = pairs[k].tangent = 0;
        }
        any |= lasts[k];
    }
    // Still solids are solved last, so that they have the last word.
    for (int still = 0; any && still < 2; still++) {
        for (int k = 0; k < count; k++) {
            if (lasts[k] && solids[pairs[k].other].moves != still) {
                add_footing(world, first + k, nearest[k]);
            }
        }
    }
}

void contacts_choose(World *world) {
    WorldState *state = world->state;
    const Pair *pairs = world->solid_pairs;
    world->solver->batch_count = world->solver->footing_count = world->solver->tangle_count = 0;
    state->contacts = 0;
    choose_ball_pairs(world);
    world->solver->any_dormant = state->contacts > 0;
    for (int first = 0, end = 0; first < state->solid_pairs; first = end) {
        bool asleep = body_is(&world->bodies[pairs[first].ball], BODY_ASLEEP);
        for (; end < state->solid_pairs && pairs[end].ball == pairs[first].ball; end++) {
            state->contacts += asleep && pairs[end].normal > 0;
        }
        if (!asleep) {
            choose_footings(world, first, end - first);
        }
    }
}
