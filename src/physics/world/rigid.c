#include "physics/world/rigid.h"

#include "physics/world/ledger_entries.h"
#include "physics/world/pairs.h"
#include "physics/world/seams.h"
#include "physics/world/sleep.h"
#include "physics/world/solids.h"
#include "physics/world/sweep.h"

enum {
    MOST_SHORTENINGS = 5,
    MOST_PLANS = 512, // in a step, for an island that a spinner whirls
    RETRY_RATTLES =
        16 // hits with no room between them, after which a ball may be trapped after all
};

#define SHORTEST_STEP 1e-9 // seconds
#define TRAPPED 4.0        // a blow this many times what the light ball alone could give back

void rigid_enqueue(World *world, int ball) {
    SweptBall *swept = swept_ball(world, ball);
    if (!swept->waiting) {
        swept->waiting = true;
        swept->version++;
        world->islands->waiting[world->islands->waiting_count++] = ball;
    }
}

static double kinetic_energy(const BallBody *body) {
    Velocity vel = ball_velocity(body);
    return vec2_dot(vel.linear, vel.linear) / 2 + vel.rim * vel.rim / 4;
}

// Gives the energy, for each kilogram, that the ball has gained on the way.
static double follow_plan(World *world, int ball, double now) {
    BallBody *body = &world->bodies[ball];
    const Plan *plan = &world->islands->plans[ball];
    Parabola start = path_start(world, ball);
    double span = now - world->paths[ball].time;
    double before = kinetic_energy(body) + attractors_potential(world, body->pos);
    path_advance(world, ball, now);
    if (world->ledger_count > 0) {
        ledgers_follow_plan(world, ball, span);
    }
    if (plan->flies) {
        body->vel = now == plan->until
                        ? plan->last_vel
                        : attractors_fly(world, ball, start.pos, start.vel, span).vel;
    }
    return kinetic_energy(body) + attractors_potential(world, body->pos) - before -
           vec2_dot(world_uniform_acceleration(world, ball),
                    parabola_offset(start.vel, start.acc, span));
}

// A plan's forces keep one direction where the true ones turn. That does no work over a whole step,
// but does over a part of one, so the speeds are set from the energy.
static void follow_plans(World *world, int first, double now) {
    const Plan *plans = world->islands->plans;
    double gain = 0, kinetic = 0;
    int ball = first;
    do {
        gain += world_mass(world, ball) * follow_plan(world, ball, now);
        kinetic += world_mass(world, ball) * kinetic_energy(&world->bodies[ball]);
        world->paths[ball].planned = false;
        ball = plans[ball].next;
    } while (ball != first);
    if (plans[first].driven || kinetic == 0 || (gain <= 0 && !plans[first].flies)) {
        return;
    }
    double share = sqrt(positive_part(1 - gain / kinetic));
    do {
        world->bodies[ball].vel = vec2_scale(world->bodies[ball].vel, share);
        world->bodies[ball].spin *= share;
        ball = plans[ball].next;
    } while (ball != first);
}

void rigid_release(World *world, int ball, double now) {
    const Path *path = &world->paths[ball];
    if (path->planned) {
        follow_plans(world, ball, now);
        for (int mate = world->islands->plans[ball].next; mate != ball;
             mate = world->islands->plans[mate].next) {
            rigid_enqueue(world, mate);
        }
        rigid_enqueue(world, ball);
    } else if (path->rigid && (path->borne || world->attractor_count > 0)) {
        path_advance(world, ball, now);
        rigid_enqueue(world, ball);
    }
}

void rigid_finish(World *world, int ball) {
    follow_plans(world, ball, world->seconds);
}

// Brings every ball of a gathered island to its moment, on a free path.
static void take_members(World *world, const Island *island) {
    for (int i = 0; i < island->count; i++) {
        int ball = island->balls[i];
        Path *path = &world->paths[ball];
        if (body_is(&world->bodies[ball], BODY_ASLEEP)) {
            sleep_wake(world, ball);
        }
        rigid_release(world, ball, island->now);
        path_advance(world, ball, island->now);
        rigid_enqueue(world, ball);
        *path = (Path){.acc = world_free_acceleration(world, ball, world->seconds - island->now),
                       .time = island->now,
                       .support = path->support,
                       .rigid = true,
                       .ghost = path->ghost};
    }
}

static void take_velocities(World *world, const Island *island, double bounce) {
    for (int i = 0; i < island->count; i++) {
        BallBody *body = &world->bodies[island->balls[i]];
        Velocity before = ball_velocity(body), after = island->solver.velocities[i];
        body->vel = vec2_lerp(before.linear, after.linear, 1 + bounce);
        body->spin += (after.rim - before.rim) * (1 + bounce) * DEGREES_PER_RADIAN / body->radius;
    }
    if (world->ledger_count > 0) {
        ledgers_note_impact(world, island, 1 + bounce);
    }
}

// Lets a curve turn the ball, and a listener kick it.
static void meet_solid(World *world, const Island *island, IslandContact *contact, bool stuck) {
    int ball = island->balls[contact->a];
    Vec2 before = world->bodies[ball].vel;
    island_measure(world, island, contact);
    if (contact->parting < 0 && seam_is_smooth(world, ball, contact->solid, contact->normal)) {
        seam_turn(&world->bodies[ball], contact->normal, contact->friction);
        contact->parting = 0;
    }
    double least = world->hears_touches
                       ? events_touch(world, ball, contact->solid, true, contact->normal, 0)
                       : 0;
    if (least > 0 && least > contact->parting && !stuck) {
        world->bodies[ball].vel =
            vec2_along(world->bodies[ball].vel, contact->normal, least - contact->parting);
    }
    ledgers_kick(world, ball, contact->solid, contact->normal, before);
}

// Stops the contacts that are closing, and drops those that part.
static bool settle_contacts(World *world, Island *island, bool stuck) {
    IslandContact *contacts = island->contacts;
    for (int k = 0; k < island->contact_count; k++) {
        if (contacts[k].b < 0) {
            meet_solid(world, island, &contacts[k], stuck);
        } else if (world->hears_touches) {
            events_touch(world, island->balls[contacts[k].a], island->balls[contacts[k].b], false,
                         contacts[k].normal, 0);
        }
    }
    bool closes = false;
    for (int k = 0; k < island->contact_count; k++) {
        island_measure(world, island, &contacts[k]);
        closes |= contacts[k].parting < -1e-6 * contacts[k].resting;
    }
    if (closes) {
        if (!island_solve_impact(world, island)) {
            return false;
        }
        take_velocities(world, island, 0);
    }
    int kept = 0;
    for (int k = 0; k < island->contact_count; k++) {
        island_measure(world, island, &contacts[k]);
        contacts[kept] = contacts[k];
        kept += contacts[k].parting <= contacts[k].resting;
    }
    island->contact_count = kept;
    return true;
}

static void plan_flight(World *world, int ball, double now) {
    const BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    path->support = NO_SUPPORT;
    if (world->attractor_count > 0) {
        double rest = world->seconds - now;
        double steps =
            floor(rest * attractors_turn_rate(world, body->pos, body->vel) / MOST_TURN) + 1;
        double seconds = scalar_max(rest / steps, SHORTEST_STEP);
        Parabola flight = attractors_fly(world, ball, body->pos, body->vel, seconds);
        Plan *plan = &world->islands->plans[ball];
        plan->until = steps > 1 ? scalar_min(now + seconds, world->seconds) : world->seconds;
        plan->last_vel = flight.vel;
        plan->next = ball;
        plan->touch_count = 0;
        plan->driven = false;
        plan->flies = true;
        path->acc = flight.acc;
        path->planned = true;
    }
}

static void note_touching(World *world, int ball, int other, double load) {
    Plan *plan = &world->islands->plans[ball];
    world->paths[ball].borne |= load > 0;
    if (plan->touch_count < PLAN_TOUCHES) {
        plan->touches[plan->touch_count++] = (Touching){other, (float)load};
    }
}

static void write_plans(World *world, const Island *island, double seconds) {
    double supports[DIRECT_BALLS], until = island->now + seconds;
    for (int i = 0; i < island->count; i++) {
        int ball = island->balls[i];
        const BallBody *body = &world->bodies[ball];
        Velocity start = ball_velocity(body), mean = island->solver.velocities[i];
        Path *path = &world->paths[ball];
        Plan *plan = &world->islands->plans[ball];
        path->acc = vec2_scale(vec2_sub(mean.linear, start.linear), 2 / seconds);
        path->spin_acc = (mean.rim - start.rim) * 2 / (seconds * RADIANS_PER_DEGREE * body->radius);
        path->skin = path_skin(body->radius, body->vel);
        path->support = NO_SUPPORT;
        path->planned = true;
        plan->until = until < world->seconds - SHORTEST_STEP ? until : world->seconds;
        plan->next = island->balls[(i + 1) % island->count];
        plan->touch_count = 0;
        plan->driven = island->driven;
        plan->flies = false;
        supports[i] = 0;
    }
    for (const IslandContact *contact = island->contacts;
         contact < island->contacts + island->contact_count; contact++) {
        int ball = island->balls[contact->a];
        if (contact->b >= 0) {
            note_touching(world, ball, ~island->balls[contact->b], contact->load);
            note_touching(world, island->balls[contact->b], ~ball, contact->load);
            continue;
        }
        note_touching(world, ball, contact->solid, contact->load);
        if (contact->load > supports[contact->a] && !world->solids->all[contact->solid].moves) {
            supports[contact->a] = contact->load;
            world->paths[ball].support = contact->solid;
        }
    }
    for (int k = 0; k < island->seam_count; k++) {
        note_touching(world, island->seams[k].ball, island->seams[k].solid, 0);
    }
    world->islands->any_joined |= island->count > 1;
}

// A contact that bears load while it hops, too slightly to be followed, would hold its ball up in
// the air. In a ball that is about to stop, that is more energy than follow_plans could take back.
static bool stop_hops(World *world, Island *island, double seconds) {
    bool any = false;
    for (IslandContact *contact = island->contacts;
         contact < island->contacts + island->contact_count; contact++) {
        int ball = island->balls[contact->a];
        double stopping = vec2_taxicab(world_free_acceleration(world, ball, 0)) * seconds;
        contact->clings = contact->load > 0 && contact->parting > 1e-6 * contact->resting &&
                          vec2_length(world->bodies[ball].vel) < stopping;
        any |= contact->clings;
    }
    if (!any || island->driven) {
        return false;
    }
    island_solve_impact(world, island);
    take_velocities(world, island, 0);
    for (int k = 0; k < island->contact_count; k++) {
        island_measure(world, island, &island->contacts[k]);
    }
    return true;
}

static bool plan_step(World *world, Island *island) {
    double horizon = island_first_horizon(world, island), seconds;
    int shortenings = 0;
    if (island->driven && horizon * MOST_PLANS < world->seconds - island->now) {
        return false;
    }
    do {
        seconds = scalar_max(horizon, SHORTEST_STEP);
        if (!island_solve_step(world, island, seconds)) {
            return false;
        }
        if (stop_hops(world, island, seconds)) {
            island_solve_step(world, island, seconds);
        }
        horizon = island_horizon(world, island, seconds);
    } while (horizon < 0.999 * seconds && seconds > SHORTEST_STEP &&
             shortenings++ < MOST_SHORTENINGS);
    write_plans(world, island, seconds);
    if (world->ledger_count > 0) {
        ledgers_note_plan(world, island, seconds);
    }
    return true;
}

// An island that is pinched is left to the rules for piles, which let it give way.
static void plan_gathered(World *world, Island *island, bool stuck) {
    take_members(world, island);
    bool holds = settle_contacts(world, island, stuck);
    if (holds && island->contact_count > 0) {
        holds = plan_step(world, island);
    }
    for (int i = 0; i < island->count; i++) {
        int ball = island->balls[i];
        swept_ball(world, ball)->has_plan = true;
        if (!holds) {
            world->paths[ball].rigid = false;
            world->paths[ball].support = NO_SUPPORT;
        } else if (island->contact_count == 0) {
            plan_flight(world, ball, island->now);
        }
    }
}

// A failure is remembered for the rest of the tick, since a pile is costly to walk.
static bool gather_with_balls(World *world, int ball, double now, bool stuck) {
    SweptBall *swept = swept_ball(world, ball);
    Island *island = &world->islands->island;
    island->now = now;
    if (swept->in_pile || world->paths[ball].ghost || !world->state->ball_collisions ||
        !(swept->weighty || rigid_is_affordable(world))) {
        return false;
    }
    int most = swept->weighty && !sweep_is_busy(world->sweep) ? DIRECT_BALLS : SMALL_ISLAND;
    bool gathered =
        island_gather(world, island, ball, (Gathering){true, stuck, most, swept->weighty});
    swept->in_pile = !gathered && (island->count == most || !world->islands->small_world);
    for (int i = 0; swept->weighty && gathered && i < island->count; i++) {
        swept_ball(world, island->balls[i])->weighty = true;
    }
    return gathered;
}

int rigid_plan(World *world, int ball, double now) {
    Island *island = &world->islands->island;
    bool stuck = swept_ball(world, ball)->stuck;
    if (!gather_with_balls(world, ball, now, stuck)) {
        island_gather(world, island, ball, (Gathering){.stuck = stuck});
    }
    plan_gathered(world, island, stuck);
    int work = island->solver.effort;
    island->solver.effort = 0;
    return work;
}

// Of the two, the one to gather from.
static int lighter_of(World *world, int ball, int other) {
    double mass = world_mass(world, ball), other_mass = world_mass(world, other);
    int lighter = mass <= other_mass ? ball : other;
    swept_ball(world, lighter)->weighty |=
        scalar_max(mass, other_mass) > CRUSHING * scalar_min(mass, other_mass);
    return lighter;
}

static const IslandContact *contact_between(const Island *island, int ball, int other) {
    for (const IslandContact *contact = island->contacts;
         contact < island->contacts + island->contact_count; contact++) {
        if (contact->b >= 0 && island->balls[contact->a] == ball &&
            island->balls[contact->b] == other) {
            return contact;
        }
    }
    return NULL;
}

bool rigid_join(World *world, int ball, int other, double now, bool stuck) {
    int lighter = lighter_of(world, ball, other);
    Island *island = &world->islands->island;
    if (world->paths[lighter].halted ||
        (body_is(&world->bodies[lighter], BODY_PACKED) && !swept_ball(world, lighter)->weighty) ||
        !gather_with_balls(world, lighter, now, stuck) ||
        !contact_between(island, lighter, ball + other - lighter)) {
        return false;
    }
    plan_gathered(world, island, stuck);
    return world->paths[ball].rigid;
}

bool rigid_bounce(World *world, int ball, int other, double bounce, double now) {
    int lighter = lighter_of(world, ball, other), heavier = ball + other - lighter;
    SweptBall *swept = swept_ball(world, lighter);
    Island *island = &world->islands->island;
    double mass = world_mass(world, lighter);
    bool may_be_trapped =
        (world->paths[lighter].borne && !swept->escapes) || swept->rattles % RETRY_RATTLES == 2;
    if (world_mass(world, heavier) <= CRUSHING * mass || !may_be_trapped ||
        world->paths[lighter].halted || !gather_with_balls(world, lighter, now, true)) {
        return false;
    }
    const IslandContact *contact = contact_between(island, lighter, heavier);
    take_members(world, island);
    swept->escapes = !contact || !island_solve_impact(world, island) ||
                     contact->load <= TRAPPED * mass * -contact->parting;
    if (!swept->escapes) {
        take_velocities(world, island, bounce);
    }
    return !swept->escapes;
}

static float load_of(World *world, int ball, int other) {
    const Touching *touching = plan_touching(world, ball, other);
    world->state->contacts += touching && touching->load > 0;
    return touching ? touching->load * (float)world->seconds : 0;
}

// A ball on a fine curve has long left the solids that it was paired with, and will be paired
// afresh.
static void keep_solid_loads(World *world, int ball) {
    const Pair *end, *first = solid_pairs_of(world, ball, &end);
    Pair *pairs = world->solid_pairs + (first - world->solid_pairs);
    int support = world->paths[ball].support, count = 0;
    bool paired = support == NO_SUPPORT;
    for (; first + count < end && pairs[count].ball == ball; count++) {
        paired |= pairs[count].other == support;
    }
    if (!paired && count > 0 && body_is(&world->bodies[ball], BODY_STALE)) {
        pairs[count - 1].other = support;
    }
    for (int k = 0; k < count; k++) {
        pairs[k] = (Pair){ball, pairs[k].other, load_of(world, ball, pairs[k].other)};
    }
}

void rigid_keep_loads(World *world, const int32_t *balls, int count) {
    for (int k = 0; k < count; k++) {
        if (world->paths[balls[k]].planned) {
            keep_solid_loads(world, balls[k]);
        }
    }
    for (int k = 0; world->islands->any_joined && k < world->state->ball_pairs; k++) {
        Pair *pair = &world->ball_pairs[k];
        if (world->paths[pair->ball].planned && world->paths[pair->other].planned) {
            *pair = (Pair){pair->ball, pair->other, load_of(world, pair->ball, ~pair->other)};
        }
    }
    world->islands->any_joined = false;
}
