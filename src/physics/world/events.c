// What the world tells of its last tick: impacts and contacts.
#include "physics/world/events.h"

#include "physics/world/solids.h"

#include <assert.h>
#include <string.h>

// Metres a second. Anything gentler is a ball settling.
#define LEAST_IMPACT 0.02

struct ImpactLog {
    Impact impacts[WORLD_MAX_IMPACTS];
    int count, softest;
};

ImpactLog *events_create(Store *store) {
    return store_scratch(store, 1, sizeof(ImpactLog));
}

void events_clear(World *world) {
    world->log->count = 0;
}

static Contact contact_of(const World *world, int ball, int other, bool on_solid, Vec2 normal) {
    const BallBody *body = &world->bodies[ball];
    Contact contact = {.ball = ball,
                       .touched = TOUCHED_BALL,
                       .other = other,
                       .point = vec2_along(body->pos, normal, -body->radius),
                       .normal = normal};
    if (on_solid && other >= solid_id_of_ball(world, 0)) {
        contact.other -= solid_id_of_ball(world, 0);
    } else if (on_solid) {
        contact.touched = other < WALLS ? TOUCHED_WALL : TOUCHED_SEGMENT;
        contact.other -= other < WALLS ? 0 : WALLS;
    }
    return contact;
}

void world_listen(World *world, WorldListener listener) {
    assert(world->listener_count < MOST_LISTENERS);
    world->listeners[world->listener_count++] = listener;
    world->hears_touches |= listener.touch != NULL;
    world->hears_travel |= listener.travel != NULL;
}

double events_touch(const World *world, int ball, int other, bool on_solid, Vec2 normal,
                    double kick) {
    Contact contact = contact_of(world, ball, other, on_solid, normal);
    contact.impulse = kick * world_mass(world, ball);
    return events_tell(world, &contact);
}

double events_tell(const World *world, const Contact *contact) {
    double least = 0;
    for (int k = 0; k < world->listener_count; k++) {
        const WorldListener *listener = &world->listeners[k];
        if (listener->touch) {
            least = scalar_max(least, listener->touch(contact, listener->context));
        }
    }
    return least;
}

void events_travel(const World *world, const Leg *leg) {
    for (int k = 0; k < world->listener_count; k++) {
        if (world->listeners[k].travel) {
            world->listeners[k].travel(leg, world->listeners[k].context);
        }
    }
}

void events_hit(World *world, const Hit *hit) {
    ImpactLog *log = world->log;
    bool full = log->count == WORLD_MAX_IMPACTS;
    if (hit->closing <= (full ? log->impacts[log->softest].speed : LEAST_IMPACT)) {
        return;
    }
    if (full) {
        Impact *softest = &log->impacts[log->softest];
        memmove(softest, softest + 1, (size_t)(--log->count - log->softest) * sizeof *softest);
    }
    Contact contact = contact_of(world, hit->ball, hit->other, hit->on_solid, hit->normal);
    contact.impulse = hit->kick * world_mass(world, hit->ball);
    log->impacts[log->count++] =
        (Impact){contact, hit->closing, hit->bounce, hit->vel_before, world->bodies[hit->ball].vel};
    log->softest = 0;
    for (int k = 1; log->count == WORLD_MAX_IMPACTS && k < log->count; k++) {
        log->softest = log->impacts[k].speed < log->impacts[log->softest].speed ? k : log->softest;
    }
}

void events_renumber(World *world, const int32_t *new_index) {
    ImpactLog *log = world->log;
    int kept = 0, count;
    world_impacts(world, &count);
    for (int k = 0; k < count; k++) {
        Impact impact = log->impacts[k];
        impact.contact.ball = new_index[impact.contact.ball];
        if (impact.contact.touched == TOUCHED_BALL) {
            impact.contact.other = new_index[impact.contact.other];
        }
        log->impacts[kept] = impact;
        kept += impact.contact.ball >= 0 && impact.contact.other >= 0;
    }
    log->count = kept;
}

const Impact *world_impacts(const World *world, int *count) {
    *count = world->restores == store_restore_count(world->store) ? world->log->count : 0;
    return world->log->impacts;
}

void world_visit_contacts(const World *world, void (*visit)(const Contact *, void *),
                          void *context) {
    const WorldState *state = world->state;
    for (int k = 0; k < state->ball_pairs + state->solid_pairs; k++) {
        bool on_solid = k >= state->ball_pairs;
        Pair pair = on_solid ? world->solid_pairs[k - state->ball_pairs] : world->ball_pairs[k];
        if (pair.normal <= 0) {
            continue;
        }
        Vec2 pos = world->bodies[pair.ball].pos, normal;
        if (on_solid) {
            Solid solid = solids_read(world, pair.other);
            normal = solid_nearest(&solid, pos).normal;
        } else {
            normal = vec2_unit(vec2_sub(pos, world->bodies[pair.other].pos));
        }
        Contact contact = contact_of(world, pair.ball, pair.other, on_solid, normal);
        contact.impulse = pair.normal;
        visit(&contact, context);
    }
}
