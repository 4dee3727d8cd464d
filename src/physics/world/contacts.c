// Decides which pairs are lasting contacts, for the solver, and which may bounce, for the sweep.
#include "physics/world/attractors.h"
#include "physics/world/rigid.h"
#include "physics/world/seams.h"
#include "physics/world/solids.h"
#include "physics/world/solver.h"
#include "physics/world/sweep.h"

#define MOST_TRAVEL 1.0 // radii in a tick, beyond which a contact's normal would go out of date

#define PILE_REBOUND 12.0      // in ticks of gravity: what a pile with no bounce absorbs
#define SMALL_PILE_CLOSING 3.0 // and the hardest hit that one of few balls does

typedef struct Touch {
    double gap, size;
    double parting; // speed along the normal
    double travel;  // relative, in a tick
    double pressing, bounce;
    int either, both; // the flags of the two sides
} Touch;

static double travel_of(const World *world, Vec2 vel) {
    return vec2_taxicab(vel) * world->seconds;
}

// In a pile, small bounces only trade energy back and forth until it is gone.
static bool is_absorbed(const World *world, const Touch *touch) {
    if (touch->bounce >= ELASTIC) {
        return false;
    }
    bool slow = touch->travel <= MOST_TRAVEL * touch->size;
    bool jammed = touch->both & BODY_JAMMED;
    if (jammed && touch->gap <= (slow ? TOUCHING : 1) * touch->size) {
        return true;
    }
    double fall = travel_of(world, world->state->gravity) + world->whirl * world->seconds;
    if (solver_is_thorough(world) && -touch->parting > SMALL_PILE_CLOSING * fall) {
        return false;
    }
    bool small = -touch->parting * touch->bounce <= PILE_REBOUND * (1 - touch->bounce) * fall;
    return slow && (jammed || (small && (touch->either & (BODY_PACKED | BODY_JAMMED))));
}

static bool is_lasting(const World *world, const Touch *touch) {
    double resting = resting_speed(world, touch->pressing), margin = TOUCHING * touch->size;
    if (touch->gap < -margin ||
        (touch->gap < -ROUNDING * touch->size && touch->parting > -resting)) {
        return true;
    }
    double landing_squared = touch->parting * touch->parting +
                             2 * scalar_max(touch->pressing, 0) * scalar_max(touch->gap, 0);
    if (touch->gap <= margin && -touch->parting * world->seconds <= margin &&
        touch->bounce * touch->bounce * landing_squared <= resting * resting) {
        return true;
    }
    return is_absorbed(world, touch);
}

static bool balls_last(const World *world, OpenPair pair) {
    const BallBody *a = &world->bodies[pair.ball], *b = &world->bodies[pair.other];
    Vec2 offset = vec2_sub(a->pos, b->pos), vel = vec2_sub(a->vel, b->vel);
    double size = scalar_min(a->radius, b->radius), travel = travel_of(world, vel);
    double distance = vec2_length(offset);
    Vec2 normal = vec2_scale(offset, 1 / scalar_max(distance, ROUNDING * size));
    Touch touch = {
        .gap = distance - a->radius - b->radius,
        .size = size,
        .parting = vec2_dot(vel, normal),
        .travel = travel,
        .pressing = fabs(vec2_dot(world->state->gravity, normal)),
        .bounce = bounce_between(world, pair.ball, pair.other),
        .either = a->flags | b->flags,
        .both = a->flags & b->flags,
    };
    return is_lasting(world, &touch);
}

// Those that last get an infinite slack.
static void judge_suspects(void *context, int first, int end) {
    const World *world = context;
    const Solver *solver = world->solver;
    for (int k = first; k < end; k++) {
        OpenPair ahead = solver->open[world->marked[int_min(k + PAIRS_AHEAD / 2, end - 1)]];
        __builtin_prefetch(&world->bodies[ahead.ball]);
        __builtin_prefetch(&world->bodies[ahead.other]);
        __builtin_prefetch(world_material(world, ahead.ball));
        __builtin_prefetch(world_material(world, ahead.other));
        int place = world->marked[k];
        world->marks[k] = balls_last(world, solver->open[place]);
        solver->slacks[place] = world->marks[k] ? INFINITY : solver->slacks[place];
    }
}

static void choose_ball_pairs(World *world) {
    Solver *solver = world->solver;
    int count = open_pairs_sort(world);
    int suspects = open_pairs_measure(world);
    workers_share(suspects, BALL_GRAIN / 4, judge_suspects, world);
    for (int k = 0; k < suspects; k++) {
        solver->contacts[count] = solver->doubtful[world->marked[k]];
        count += world->marks[k];
    }
    if (world->corrections.rigid_islands) {
        count = rigid_choose(world, solver->contacts, count);
    }
    solver->contact_count = count;
    regions_divide(world);
    coloring_place(world);
}

static bool solid_lasts(const World *world, const Pair *pair, Nearest nearest) {
    const BallBody *body = &world->bodies[pair->ball];
    const Solid *solid = &world->solids->all[pair->other];
    Vec2 vel = vec2_sub(body->vel, solid_surface_velocity(solid, body->pos, nearest));
    // Wedged between a solid that it bounces off and a ball that the solver pushes it from, a ball
    // would rattle for ever.
    int wedged = world->solver->masks[world->solver->slots[pair->ball]] ? BODY_PACKED : 0;
    Touch touch = {
        .gap = nearest.distance - solid->radius - body->radius,
        .size = body->radius,
        .parting = vec2_dot(vel, nearest.normal),
        .travel = travel_of(world, vel),
        .pressing = -vec2_dot(world_free_acceleration(world, pair->ball, 0), nearest.normal),
        .bounce = world_mixed_bounce(world, world->traits[pair->ball].bounce, solid->bounce),
        .either = body->flags | wedged,
        .both = body->flags,
    };
    if (nearest.behind || touch.gap > touch.travel + NEAR * touch.size) {
        return false;
    }
    if (body_is_in_pile(body)) {
        touch.bounce = bounce_in_pile(
            world, touch.bounce,
            world_mixed_friction(world, world->traits[pair->ball].friction, solid->friction));
    }
    double resting = resting_speed(world, touch.pressing), margin = TOUCHING * touch.size;
    bool loaded = pair->normal > 0, packed = body_is_in_pile(body);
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

static void add_static_contact(World *world, int index, Nearest nearest) {
    const Pair *pair = &world->solid_pairs[index];
    const BallBody *body = &world->bodies[pair->ball];
    const Solid *solid = &world->solids->all[pair->other];
    Solver *solver = world->solver;
    Vec2 surface = solid_surface_velocity(solid, body->pos, nearest);
    double gap = nearest.distance - solid->radius - body->radius;
    // A ball that is pinched, or too large for its place, has to give somewhere.
    bool soft = gap < -(solid->moves ? TOUCHING : 4 * NEAR) * body->radius;
    Vec2 curve = vec2_scale(nearest.normal, nearest.on_face || solid->moves ? 0 : nearest.distance);
    solver->statics[solver->static_count++] = (StaticContact){
        .ball = pair->ball,
        .slot = solver->slots[pair->ball],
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
        .leak = soft ? solver->step.leak : 0,
        .normal = pair->normal / (float)solver->step.substeps,
        .tangent = pair->tangent / (float)solver->step.substeps,
    };
    solver->masks[solver->slots[pair->ball]] |= 1U << HELD_BY_SOLID;
}

// The end of a segment that lies flush with a face which the ball is on must not trip it.
static bool is_flush(Nearest end, const Nearest *others, const bool *lasts, int count) {
    for (int k = 0; k < count; k++) {
        if (lasts[k] && nearest_is_flush(end, others[k])) {
            return true;
        }
    }
    return false;
}

// The next piece of a curve must be in the solver before the ball is over it, or it sinks in there.
static void add_rising_faces(const World *world, const Pair *pairs, Nearest *nearest, bool *lasts,
                             int count) {
    Vec2 pos = world->bodies[pairs->ball].pos;
    for (int k = 0; k < count; k++) {
        const Solid *solid = &world->solids->all[pairs[k].other];
        for (int j = 0; j < count && !nearest[k].on_face && solid->radius == 0; j++) {
            Nearest face = nearest[k];
            if (lasts[j] && nearest_is_flush(face, nearest[j]) &&
                solid_rises_from(solid, pos, nearest[j], &face) &&
                vec2_dot(face.normal, nearest[j].normal) > GENTLE_SEAM) {
                face.distance = fabs(solid_local(solid, pos).y);
                nearest[k] = face;
                lasts[k] = solid_lasts(world, &pairs[k], face);
            }
        }
    }
}

// Rigid islands take a ball that is in no pile, unless it must be pushed out of a solid.
static bool goes_rigid(World *world, const Pair *pairs, const Nearest *nearest, const bool *lasts,
                       int count) {
    if (!world->corrections.rigid_islands ||
        world->solver->masks[world->solver->slots[pairs->ball]]) {
        return false;
    }
    BallBody *body = &world->bodies[pairs->ball];
    double depth = 0;
    for (int k = 0; k < count && !world->sweep->swept[pairs->ball].weighty; k++) {
        double reach = world->solids->all[pairs[k].other].radius + body->radius;
        depth = scalar_max(depth, lasts[k] ? reach - nearest[k].distance : 0);
    }
    bool embedded = depth > (body_is(body, BODY_EMBEDDED) ? path_skin(body->radius, body->vel)
                                                          : TOUCHING * body->radius);
    body_clear(body, BODY_EMBEDDED);
    body_mark(body, embedded ? BODY_EMBEDDED : 0);
    return !embedded;
}

// `first` is the first of one ball's pairs.
static void choose_static_contacts(World *world, int first, int count) {
    Pair *pairs = &world->solid_pairs[first];
    const Solid *solids = world->solids->all;
    Nearest nearest[SOLID_PAIRS_EACH];
    bool lasts[SOLID_PAIRS_EACH], any = false;
    for (int k = 0; k < count; k++) {
        nearest[k] = solid_nearest(&solids[pairs[k].other], world->bodies[pairs->ball].pos);
        lasts[k] = solid_lasts(world, &pairs[k], nearest[k]);
    }
    if (world->corrections.curved_contacts && count > 1) {
        add_rising_faces(world, pairs, nearest, lasts, count);
    }
    for (int k = 0; k < count; k++) {
        bool is_end = !nearest[k].on_face && solids[pairs[k].other].radius == 0;
        if (!lasts[k] || (is_end && is_flush(nearest[k], nearest, lasts, count))) {
            lasts[k] = false;
            pairs[k].normal = pairs[k].tangent = 0;
        }
        any |= lasts[k];
    }
    if (any && goes_rigid(world, pairs, nearest, lasts, count)) {
        rigid_enqueue(world, pairs->ball);
        for (int k = 0; k < count; k++) {
            pairs[k].normal = pairs[k].tangent = 0;
        }
        return;
    }
    // Still solids are solved last, so that they have the last word.
    for (int still = 0; any && still < 2; still++) {
        for (int k = 0; k < count; k++) {
            if (lasts[k] && solids[pairs[k].other].moves != still) {
                add_static_contact(world, first + k, nearest[k]);
            }
        }
    }
}

void contacts_choose(World *world) {
    WorldState *state = world->state;
    const Pair *pairs = world->solid_pairs;
    world->solver->static_count = world->solver->tangle_count = 0;
    choose_ball_pairs(world);
    world->solver->any_dormant = state->contacts > 0;
    for (int first = 0, end = 0; first < state->solid_pairs; first = end) {
        bool asleep = body_is(&world->bodies[pairs[first].ball], BODY_ASLEEP);
        for (; end < state->solid_pairs && pairs[end].ball == pairs[first].ball; end++) {
            state->contacts += asleep && pairs[end].normal > 0;
        }
        if (!asleep) {
            choose_static_contacts(world, first, end - first);
        }
    }
}
