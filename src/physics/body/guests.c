// A guest has a body for as long as it is lent. The bodies of those that leave are used again.
#include "physics/body/broad_phase.h"

#include <assert.h>
#include <string.h>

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
    broad_phase_expect_guest(world, id != NONE ? world->bodies[id].first_part : state->parts,
                             id == NONE);
    if (id != NONE) {
        state->first_vacant = world->bodies[id].next_vacant;
    } else {
        id = state->bodies++;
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
    world->parts[world->bodies[id].first_part].bounds = box_empty(); // it stays in the tree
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
    body->angle = guest->angle; // turning a disc disturbs nothing
    body_set_pose(world, id, (BodyPose){guest->pos, guest->angle});
    body_set_velocity(world, id, guest->vel, guest->spin);
    body_set_material(world, id, guest->material);
}

void body_world_keep_guests(BodyWorld *world, const Guest *guests, int count) {
    int kept = 0;
    for (int place = 0; place < world->state->guests; place++) {
        Lodging lodging = world->guests[place];
        if (kept < count && guests[kept].id == lodging.id) {
            update(world, lodging.body, &guests[kept]);
            world->guests[kept++] = lodging;
        } else {
            release(world, lodging.body);
        }
    }
    assert(kept == count);
    world->state->guests = count;
}

void body_world_admit_guests(BodyWorld *world, const Guest *guests, int count) {
    assert(world->state->guests + count <= world->capacity.guests);
    Lodging *lodgings = world->guests, *old = lodgings + count;
    Lodging *end = old + world->state->guests;
    memmove(old, lodgings, (size_t)world->state->guests * sizeof *old);
    world->state->guests += count;
    for (const Guest *guest = guests; guest < guests + count; guest++) {
        while (old < end && old->id < guest->id) {
            *lodgings++ = *old++;
        }
        *lodgings++ = (Lodging){guest->id, admit(world, guest)};
    }
}

void body_world_release_guests(BodyWorld *world, const int *places, int count) {
    for (int k = 0; k < count; k++) {
        int after = places[k] + 1, end = k + 1 < count ? places[k + 1] : world->state->guests;
        release(world, world->guests[places[k]].body);
        memmove(world->guests + after - k - 1, world->guests + after,
                (size_t)(end - after) * sizeof *world->guests);
    }
    world->state->guests -= count;
}

int body_world_find_guest(const BodyWorld *world, int id) {
    int low = 0, high = world->state->guests;
    while (low < high) {
        int middle = (low + high) / 2;
        if (world->guests[middle].id == id) {
            return world->guests[middle].body;
        }
        *(world->guests[middle].id < id ? &low : &high) = middle + (world->guests[middle].id < id);
    }
    return NONE;
}

bool body_world_guest_has_company(const BodyWorld *world, int place) {
    return world->bodies[world->guests[place].body].in_company;
}

void body_world_read_guests(const BodyWorld *world, int first, int count, DiscMotion *motions) {
    for (int k = 0; k < count; k++) {
        const RigidBody *body = &world->bodies[world->guests[first + k].body];
        motions[k].pos = body->center;
        motions[k].vel = body->vel;
        motions[k].angle = body->angle;
        motions[k].spin = body->spin;
    }
}
