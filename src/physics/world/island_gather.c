// Finds the island that a ball belongs to.
#include "physics/world/ball_tree.h"
#include "physics/world/island.h"
#include "physics/world/pairs.h"
#include "physics/world/solids.h"
#include "physics/world/sweep.h"

#define TOUCHING 1e-6 // of the distance at which two things touch
// A step ends a little off the tangent of a round or moving contact, by these shares of the speed.
#define ROUND_ERROR (MOST_TURN / 2)
#define MOVING_ERROR (MOST_TURN * MOST_TURN / 2)

static Vec2 velocity_now(const World *world, const Island *island, int ball) {
    const Path *path = &world->paths[ball];
    return vec2_along(world->bodies[ball].vel, path->acc, island->now - path->time);
}

void island_measure(const World *world, const Island *island, IslandContact *contact) {
    int ball = island->balls[contact->a];
    Vec2 vel = world->bodies[ball].vel, other;
    if (contact->b >= 0) {
        other = world->bodies[island->balls[contact->b]].vel;
    } else {
        Solid solid = solid_at(&world->solids->all[contact->solid], island->now);
        other = solid_point_velocity(&solid, world->bodies[ball].pos);
    }
    contact->parting = vec2_dot(vec2_sub(vel, other), contact->normal);
}

// Fills in the contact's speeds, and tells whether it belongs to the island. `vel` is relative.
static bool rests(const World *world, IslandContact *contact, Vec2 vel, double speed,
                  double pressing, double bounce, bool stuck) {
    contact->parting = vec2_dot(vel, contact->normal);
    contact->resting =
        resting_speed(world, pressing) + 1e-9 * speed +
        (contact->on_face ? 0 : ROUND_ERROR * fabs(vec2_cross(contact->normal, vel))) +
        (world->solids->moving.count > 0 ? MOVING_ERROR * speed : 0);
    return stuck ||
           (contact->parting <= contact->resting && -contact->parting * bounce <= contact->resting);
}

typedef struct SolidTouch {
    int id;
    double gap;
    Nearest nearest;
} SolidTouch;

typedef struct SolidTouches {
    SolidTouch of[SOLID_PAIRS_EACH + 1];
    int count;
} SolidTouches;

// Keeps the deepest, in an order that does not depend on how they were found.
static void try_solid(const World *world, double now, Vec2 pos, double radius, int id,
                      SolidTouches *touches) {
    Solid solid = solid_at(&world->solids->all[id], now);
    Nearest nearest = solid_nearest(&solid, pos);
    double gap = nearest.distance - solid.radius - radius;
    if (nearest.behind || gap > TOUCHING * (solid.radius + radius)) {
        return;
    }
    int k = touches->count;
    for (; k > 0 && (gap < touches->of[k - 1].gap ||
                     (gap == touches->of[k - 1].gap && id < touches->of[k - 1].id));
         k--) {
        touches->of[k] = touches->of[k - 1];
    }
    touches->of[k] = (SolidTouch){id, gap, nearest};
    touches->count = int_min(touches->count + 1, SOLID_PAIRS_EACH);
}

// Gives the number that it looked at, if that took a search.
static int find_solids(const World *world, int ball, double now, Vec2 pos, SolidTouches *touches) {
    const BallBody *body = &world->bodies[ball];
    touches->count = 0;
    if (body_is(body, BODY_STALE)) {
        int count = solids_find_along(world, box_around(pos, 0), body->radius * (1 + 2 * TOUCHING));
        for (int k = 0; k < count; k++) {
            try_solid(world, now, pos, body->radius, world->solids->found[k], touches);
        }
        return count;
    }
    const Pair *end, *pair = solid_pairs_of(world, ball, &end);
    for (; pair < end && pair->ball == ball; pair++) {
        try_solid(world, now, pos, body->radius, pair->other, touches);
    }
    return 0;
}

static bool add_contact(Island *island, IslandContact contact) {
    if (island->contact_count == ISLAND_CONTACTS) {
        return false;
    }
    island->contacts[island->contact_count++] = contact;
    return true;
}

static bool rests_on_solid(const World *world, const Island *island, int place, Gathering how,
                           const SolidTouch *touch, IslandContact *contact) {
    int ball = island->balls[place];
    const BallTraits *traits = &world->traits[ball];
    Solid solid = solid_at(&world->solids->all[touch->id], island->now);
    Vec2 pos = path_at(world, ball, island->now).pos, own = velocity_now(world, island, ball);
    Vec2 vel = vec2_sub(own, solid_point_velocity(&solid, pos));
    Vec2 acc =
        vec2_sub(world_free_acceleration(world, ball, 0), solid_point_acceleration(&solid, pos));
    *contact = (IslandContact){
        .a = place,
        .b = -1,
        .solid = touch->id,
        .normal = touch->nearest.normal,
        .on_face = touch->nearest.on_face,
        .gap = touch->gap,
        .friction = world_mixed_friction(world, traits->friction, solid.friction),
    };
    bool rises_through = solid.one_way && !contact->on_face && vec2_unrotate(vel, solid.axis).y > 0;
    double bounce =
        ball == world->state->pulled ? 0 : world_mixed_bounce(world, traits->bounce, solid.bounce);
    return rests(world, contact, vel, vec2_taxicab(own), -vec2_dot(acc, contact->normal), bounce,
                 how.stuck) &&
           !rises_through;
}

// The face, of those that the ball rests on, which this touch of an end is flush with; or NULL.
static const Nearest *flush_face(const World *world, const SolidTouches *touches,
                                 const bool *resting, const SolidTouch *end) {
    for (int k = 0; world->solids->all[end->id].radius == 0 && k < touches->count; k++) {
        if (resting[k] && nearest_is_flush(end->nearest, touches->of[k].nearest)) {
            return &touches->of[k].nearest;
        }
    }
    return NULL;
}

static bool add_solids(const World *world, Island *island, int place, Gathering how) {
    int ball = island->balls[place];
    Vec2 pos = path_at(world, ball, island->now).pos;
    SolidTouches touches;
    IslandContact contacts[SOLID_PAIRS_EACH];
    bool resting[SOLID_PAIRS_EACH];
    int searched = find_solids(world, ball, island->now, pos, &touches);
    island->solver.effort += how.with_balls + searched / THINGS_TO_WORK;
    for (int k = 0; k < touches.count; k++) {
        resting[k] = rests_on_solid(world, island, place, how, &touches.of[k], &contacts[k]);
    }
    for (int k = 0; k < touches.count; k++) {
        SolidTouch touch = touches.of[k];
        const Nearest *face = flush_face(world, &touches, resting, &touch);
        if (face) {
            Solid solid = solid_at(&world->solids->all[touch.id], island->now);
            bool rises = solid_rises_from(&solid, pos, *face, &touch.nearest);
            resting[k] = rises && rests_on_solid(world, island, place, how, &touch, &contacts[k]);
            if (!resting[k] && (!rises || contacts[k].parting > 0)) {
                island->seams[island->seam_count++] = (Seam){ball, touch.id};
            }
        }
        if (resting[k]) {
            island->driven |= world->solids->all[touch.id].moves;
            if (!add_contact(island, contacts[k])) {
                return false;
            }
        }
    }
    return true;
}

static int place_of(const Island *island, int ball) {
    int place = island->places[ball];
    return place < island->count && island->balls[place] == ball ? place : -1;
}

static int add_member(Island *island, int ball) {
    island->places[ball] = island->count;
    island->balls[island->count] = ball;
    return island->count++;
}

static bool rests_on_ball(const World *world, const Island *island, int ball, int other,
                          Gathering how, IslandContact *contact) {
    const BallTraits *a = &world->traits[ball], *b = &world->traits[other];
    Vec2 offset =
        vec2_sub(path_at(world, ball, island->now).pos, path_at(world, other, island->now).pos);
    double distance = vec2_length(offset),
           reach = world->bodies[ball].radius + world->bodies[other].radius;
    if (distance > reach * (1 + TOUCHING) || distance == 0) {
        return false;
    }
    *contact = (IslandContact){.solid = NO_SOLID,
                               .normal = vec2_scale(offset, 1 / distance),
                               .gap = distance - reach,
                               .friction = world_mixed_friction(world, a->friction, b->friction)};
    Vec2 own = velocity_now(world, island, ball);
    return rests(world, contact, vec2_sub(own, velocity_now(world, island, other)),
                 vec2_taxicab(own),
                 fabs(vec2_dot(world_free_acceleration(world, ball, 0), contact->normal)),
                 world_mixed_bounce(world, a->bounce, b->bounce), how.stuck);
}

static bool add_balls(const World *world, Island *island, int place, Gathering how) {
    int ball = island->balls[place];
    int32_t *found = world->pairing->found;
    Box box = box_around(path_at(world, ball, island->now).pos,
                         world->bodies[ball].radius * (1 + TOUCHING));
    for (int k = 0, count = ball_tree_find(world, bounds_of(box), ball, found); k < count; k++) {
        int other = found[k], other_place = place_of(island, other);
        const Path *path = &world->paths[other];
        IslandContact contact;
        if (path->ghost || (other_place >= 0 && other_place < place) ||
            !rests_on_ball(world, island, ball, other, how, &contact)) {
            continue;
        }
        if (other_place < 0) {
            if (island->count == how.most_balls || path->halted ||
                (body_is(&world->bodies[other], BODY_PACKED) && !how.weighty) ||
                world->sweep->swept[other].has_plan ||
                body_is(&world->bodies[other], BODY_TANGLED | BODY_CROWDED)) {
                return false;
            }
            other_place = add_member(island, other);
        }
        contact.a = place;
        contact.b = other_place;
        if (!add_contact(island, contact)) {
            return false;
        }
    }
    return true;
}

bool island_gather(const World *world, Island *island, int ball, Gathering how) {
    island->count = island->contact_count = island->seam_count = 0;
    island->driven = false;
    add_member(island, ball);
    if (how.with_balls && body_is(&world->bodies[ball], BODY_TANGLED | BODY_CROWDED)) {
        return false;
    }
    for (int place = 0; place < island->count; place++) {
        if (!add_solids(world, island, place, how) ||
            (how.with_balls && !add_balls(world, island, place, how))) {
            return false;
        }
    }
    return true;
}
