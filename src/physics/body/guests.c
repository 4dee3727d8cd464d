// A guest has a body for as long as it is lent. The bodies of those that leave are used again.
#include "physics/body/broad_phase.h"
#include "system/workers.h"

#include <assert.h>

static double mass_of(const Guest *guest) {
    return guest->mass > 0 ? guest->mass : PI * guest->radius * guest->radius;
}

static void start(BodyWorld *world, int id, const Guest *guest) {
    BodyDef def = {
        .shape = {BODY_DISC, .radius = guest->radius},
        .pos = guest->pos,
        .vel = guest->vel,
        .angle = guest->angle,
        .spin = guest->spin,
        .mass = mass_of(guest),
        .material = guest->material,
        .ball = true,
        .tag = guest->id,
    };
    ShapeMeasure measure = {.parts = 1,
                            .corners = 1,
                            .gyration = guest->radius * guest->radius / 2,
                            .thickness = guest->radius};
    world->parts[world->bodies[id].first_part].radius = guest->radius;
    body_start(world, id, &def, &measure);
}

static int admit(BodyWorld *world, const Guest *guest) {
    BodyWorldState *state = world->state;
    int id = state->first_vacant;
    if (id != NONE) {
        state->first_vacant = world->bodies[id].next_vacant;
    } else {
        id = state->bodies++;
        state->guest_bodies++;
        world->bodies[id] = (RigidBody){.guest = true, .first_part = state->parts};
        world->parts[state->parts++] = (BodyPart){.body = id, .count = 1};
    }
    start(world, id, guest);
    return id;
}

static void release(BodyWorld *world, int id) {
    if (body_held(world, NULL) == id) {
        body_let_go(world);
    }
    body_retire(world, id);
    world->bodies[id].next_vacant = world->state->first_vacant;
    world->state->first_vacant = id;
}

static void update(BodyWorld *world, int id, const Guest *guest) {
    RigidBody *body = &world->bodies[id];
    if (guest->radius != body->reach || mass_of(guest) != body->mass) {
        start(world, id, guest);
        return;
    }
    body->angle = guest->angle; // the owner may wrap it
    body_set_pose(world, id, (BodyPose){guest->pos, guest->angle});
    body_set_velocity(world, id, guest->vel, guest->spin);
    body_set_material(world, id, guest->material);
}

typedef struct Loan {
    const BodyWorld *world;
    const Guest *guests;
} Loan;

// Most guests come back in the same place in the list, just as they were read. Those are kept here,
// and the rest are marked NONE.
static void keep_unchanged(void *context, int first, int end) {
    const Loan *loan = context;
    const BodyWorld *world = loan->world;
    for (int i = first; i < end; i++) {
        const Guest *guest = &loan->guests[i];
        RigidBody *body = i < world->state->guests ? &world->bodies[world->guests[i]] : NULL;
        bool is_same = body && body->tag == guest->id && guest->radius == body->reach &&
                       mass_of(guest) == body->mass && vec2_equal(guest->pos, body->center) &&
                       vec2_equal(guest->vel, body->vel) && guest->spin == body->spin &&
                       materials_equal(&guest->material, &body->material);
        world->spare_guests[i] = is_same ? world->guests[i] : NONE;
        if (is_same) {
            body->angle = guest->angle;
        }
    }
}

void body_world_lend(BodyWorld *world, const Guest *guests, int count) {
    assert(count <= world->capacity.guests);
    int32_t *kept = world->spare_guests;
    int old = 0, before = world->state->guests;
    workers_share(count, BODY_GRAIN, keep_unchanged, &(Loan){world, guests});
    for (int i = 0; i <= count; i++) {
        if (i < count && i == old && kept[i] != NONE) {
            old++;
            continue;
        }
        assert(i == 0 || i == count || guests[i - 1].id < guests[i].id);
        while (old < before &&
               (i == count || world->bodies[world->guests[old]].tag < guests[i].id)) {
            release(world, world->guests[old++]);
        }
        if (i < count) {
            bool stays = old < before && world->bodies[world->guests[old]].tag == guests[i].id;
            kept[i] = stays ? world->guests[old++] : NONE;
            if (stays) {
                update(world, kept[i], &guests[i]);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        world->guests[i] = kept[i] != NONE ? kept[i] : admit(world, &guests[i]);
    }
    world->state->guests = count;
}

int body_world_guest_count(const BodyWorld *world) {
    return world->state->guests;
}

int body_world_guest_body(const BodyWorld *world, int place) {
    return world->guests[place];
}

Guest body_world_guest(const BodyWorld *world, int place) {
    const RigidBody *body = &world->bodies[world->guests[place]];
    return (Guest){body->tag,   body->center, body->vel,  body->reach,
                   body->angle, body->spin,   body->mass, body->material};
}
