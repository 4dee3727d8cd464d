#include "physics/body/bulk.h"

#include "physics/body/broad_phase.h"
#include "physics/body/direct.h"
#include "physics/body/strays.h"

#include <string.h>

// Islands that take the same number of substeps are solved together.
static const int levels[] = {6, 8, 12, 16, 24, 32, 48, 64};

enum {
    BULK_WORK = 40000, // substeps, times all the contacts and joints
    FIRST_JOINED_LEVEL = 1,
    FIRST_MESH_LEVEL = 2
};

#define WANTED_SAG 0.001 // of a body's thickness, at each contact

BulkSolver *bulk_create(Store *store, BodyWorld *world) {
    BulkSolver *bulk = store_scratch(store, 1, sizeof *bulk);
    int slots = world->body_room + 1;
    bulk->world = world;
    bulk->kernel = bulk_kernel_best();
    Quad **fields[] = {&bulk->bodies.motion, &bulk->bodies.shift, &bulk->bodies.kick,
                       &bulk->expected, &bulk->nudge};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] = store_scratch(store, slots, sizeof(Quad));
    }
    bulk->ids = store_scratch(store, slots, sizeof(int32_t));
    bulk->slot_of = store_scratch(store, slots, sizeof(int32_t));
    bulk->colors_used = store_scratch(store, slots, sizeof(uint64_t));
    bulk->rammed = store_scratch(store, slots, sizeof(atomic_bool));
    bulk->is_carrier = store_scratch(store, slots, sizeof(bool));
    bulk->carried = store_scratch(store, world->pair_room, sizeof(int32_t));
    bulk->contacts = store_scratch(store, world->pair_room, sizeof(BulkMember));
    bulk->batch_room = world->pair_room / BULK_LANES + 2 * BULK_COLORS;
    bulk->contact_layout = bulk_layout_create(store, bulk->batch_room);
    bulk->lanes = (BulkContacts){store_scratch(store, bulk->batch_room + 1, sizeof(BulkBatch)),
                                 store_scratch(store, bulk->batch_room, sizeof(BulkPoint)),
                                 bulk->contact_layout.traits};
    bulk->needs = store_scratch(store, world->pair_room, sizeof(uint8_t));
    bulk->bouncers = store_scratch(store, world->pair_room, sizeof(int32_t));
    bulk->rollers = store_scratch(store, world->pair_room, sizeof(int32_t));
    bulk->first_separation = store_scratch(store, world->pair_room, sizeof(int32_t));
    bulk->separations = store_scratch(store, 2 * world->pair_room, sizeof(Separation));
    bulk->hinges = store_scratch(store, world->capacity.joints, sizeof(BulkMember));
    int hinge_batches = world->capacity.joints / BULK_LANES + BULK_COLORS;
    bulk->hinge_batches = store_scratch(store, hinge_batches, sizeof(HingeBatch));
    bulk->hinge_layout = bulk_layout_create(store, hinge_batches);
    return bulk;
}

// A contact sags by its force times the square of the substep, over its mass.
static double substeps_needed(const BodyWorld *world, const Island *island) {
    double worst = 0;
    for (int i = 0; i < island->pair_count; i++) {
        const PartPair *pair = &world->pairs[island->pairs[i]];
        const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
        double pressing = (pair->force[0] + pair->force[1]) * (a->inverse_mass + b->inverse_mass);
        worst = scalar_max(worst, pressing / pair_thickness(a, b));
    }
    return TICK_SECONDS * sqrt(BULK_LEAK / BULK_RATE * worst / WANTED_SAG);
}

static void choose_substeps(BodyWorld *world, Island *island, int most) {
    int last = island->last_substeps;
    int level = island->method == METHOD_MESH ? FIRST_MESH_LEVEL
                : island->joint_count > 0     ? FIRST_JOINED_LEVEL
                                              : 0;
    double needed = 0;
    if (most >= levels[level + 1]) {
        needed = island->joint_count > 0 ? most : substeps_needed(world, island);
    }
    // A change in stiffness shakes a pile, so the count that it has is kept while it is near
    // enough.
    while (level + 1 < COUNT_OF(levels) &&
           ((levels[level] < needed && levels[level + 1] <= most) ||
            (levels[level + 1] <= last && levels[level + 1] <= most + most / 2))) {
        level++;
    }
    island->substeps = levels[level];
    island_keep_substeps(world, island, island->substeps, 4 * needed < island->substeps);
}

static void add_slot(BulkSolver *bulk, int id) {
    bulk->ids[bulk->slot_count] = id;
    if (id != BODY_GROUND) {
        bulk->slot_of[id] = bulk->slot_count;
    }
    bulk->slot_count++;
}

static void fill_slots(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int slot = first; slot < end; slot++) {
        body_prefetch(bulk->world, bulk->ids, slot, bulk->slot_count,
                      LINE_PLACE | LINE_MOTION | LINE_FORCES);
        const RigidBody *body = body_or_ground(bulk->world, bulk->ids[slot]);
        Vec2 pull = vec2_add(body_acceleration(bulk->world, body), body->attraction);
        Quad outside = {(float)pull.x, (float)pull.y,
                        (float)(body->torque * body->inverse_inertia)};
        bulk->bodies.motion[slot] =
            (Quad){(float)body->vel.x, (float)body->vel.y, (float)(body->spin * RADIANS_PER_DEGREE),
                   (float)body->inverse_mass};
        bulk->bodies.shift[slot] = (Quad){0, 0, 0, (float)body->inverse_inertia};
        bulk->bodies.kick[slot] = outside * (body->fixed ? 0 : (float)bulk->seconds);
        bulk->nudge[slot] = bulk->expected[slot] = (Quad){0};
        atomic_store_explicit(&bulk->rammed[slot], false, memory_order_relaxed);
    }
}

static void add_island(BulkSolver *bulk, Island *island) {
    for (int i = 0; i < island->body_count; i++) {
        add_slot(bulk, island->bodies[i]);
    }
    BulkMember *contact = bulk->contacts + bulk->contact_count;
    const GraphEdge *edges = bulk->world->pair_edges;
    for (const int32_t *id = island->pairs, *end = id + island->pair_count; id < end; id++) {
        if (edges[*id].points > 0) {
            contact++->id = *id;
        } else {
            pair_clear_totals(&bulk->world->pairs[*id]);
            bulk->world->pairs[*id].pushed = false;
        }
    }
    bulk->contact_count = (int)(contact - bulk->contacts);
    if (island->method == METHOD_MESH) {
        bulk_hinges_take(bulk, island);
    }
    if (island->joint_count > 0) {
        system_add(bulk->world->system, island, false);
    }
}

static void note_carriers(const BulkSolver *bulk, const JointSystem *system) {
    memset(bulk->is_carrier, 0, (size_t)bulk->slot_count * sizeof(bool));
    for (const SystemNode *node = system->nodes; node < system->nodes + system->free_count;
         node++) {
        bulk->is_carrier[bulk->slot_of[node->body]] =
            bulk->world->bodies[node->body].joint_count > 0;
    }
}

// Contacts keep their levers all through a tick, so a pile's weight acts where it was half a tick
// ago, and that feeds a rocking bucket. A drag as large as the most that the lag can give stops it.
static void drag_carriers(const BulkSolver *bulk, JointSystem *system) {
    const BodyWorld *world = bulk->world;
    Vec2 gravity = world->state->rules.gravity;
    if (vec2_taxicab(gravity) == 0) {
        return;
    }
    Vec2 down = vec2_unit(gravity);
    for (int i = 0; i < bulk->carried_count; i++) {
        const PartPair *pair = &world->pairs[bulk->contacts[bulk->carried[i]].id];
        Vec2 normal = vec2(pair->normal_x, pair->normal_y);
        double weight = (pair->force[0] + pair->force[1]) * vec2_dot(normal, down) +
                        pair->friction * vec2_cross(normal, down);
        for (int end = 0; end < 2 - pair->grounded; end++) {
            int id = end ? pair->b : pair->a;
            if (bulk->is_carrier[bulk->slot_of[id]]) {
                system->nodes[system->node_of[id]].drag +=
                    (end ? -weight : weight) * world->bodies[id].reach * (TICK_SECONDS / 2);
            }
        }
    }
}

// A node's `acceleration` holds what its joints give it, which the kicks then carry.
static void start_joints(BulkSolver *bulk, JointSystem *system) {
    system_plan(system);
    system_project(system);
    system->row_count = 0;
    joint_rows_make(system, (Instant){bulk->seconds, bulk->seconds, bulk->seconds});
    for (const SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        SystemNode *a = &system->nodes[row->a], *b = &system->nodes[row->b];
        for (int k = 0; k < FREEDOMS; k++) {
            a->acceleration[k] += row->ja[k] * row->impulse * a->inverse[k] / bulk->seconds;
            b->acceleration[k] += row->jb[k] * row->impulse * b->inverse[k] / bulk->seconds;
        }
    }
    for (const SystemNode *node = system->nodes; node < system->nodes + system->free_count;
         node++) {
        for (int k = 0; k < FREEDOMS; k++) {
            bulk->bodies.kick[bulk->slot_of[node->body]][k] +=
                (float)(node->acceleration[k] * bulk->seconds);
        }
    }
}

static void solve_joints(BulkSolver *bulk, JointSystem *system, Instant instant) {
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        for (int k = 0; k < FREEDOMS; k++) {
            node->vel[k] = bulk->bodies.motion[bulk->slot_of[node->body]][k];
            node->coasting[k] = node->vel[k] - node->acceleration[k] * instant_span(instant);
        }
        node->coasting[2] /=
            1 + positive_part(node->drag) * node->inverse[2] * instant_span(instant);
    }
    system_solve(system, instant);
    system_accept(system, instant);
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        Quad *motion = &bulk->bodies.motion[bulk->slot_of[node->body]];
        for (int k = 0; k < FREEDOMS; k++) {
            node->acceleration[k] += (node->vel[k] - (*motion)[k]) * (1 / bulk->seconds);
            (*motion)[k] = (float)node->vel[k];
        }
    }
}

static void kick(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    Quad *motion = bulk->bodies.motion, *kicks = bulk->bodies.kick, *expected = bulk->expected;
    float share = bulk->pass.share;
    for (int slot = first; slot < end; slot++) {
        expected[slot] = motion[slot] += kicks[slot] * share;
    }
}

// Whatever the solve adds to a body's motion is added to its kick as well. That starts the next
// substep from the impulses of this one, with no pass over the contacts.
static void drift(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    BulkBodies bodies = bulk->bodies;
    const Quad *expected = bulk->expected;
    float seconds = bulk->pass.seconds;
    for (int slot = first; slot < end; slot++) {
        Quad motion = bodies.motion[slot];
        bodies.kick[slot] += motion - expected[slot];
        bodies.shift[slot] += motion * (Quad){seconds, seconds, seconds, 0};
    }
}

static void drift_and_kick(void *context, int first, int end) {
    drift(context, first, end);
    kick(context, first, end);
}

static void run_passes(BulkSolver *bulk) {
    int substeps = bulk->substeps;
    JointSystem *system = bulk->world->system;
    float seconds = (float)bulk->seconds;
    for (int i = 0; i <= substeps; i++) {
        BulkPass pass = {seconds, 1 / seconds, i == 0 || i == substeps ? 0.5F : 1, i == substeps};
        bulk->pass = pass;
        if (!pass.last && bulk->bouncer_count > 0) {
            workers_share(i > 0 ? bulk->slot_count : 0, SLOT_GRAIN, drift, bulk);
            bulk_contacts_bounce(bulk);
            workers_share(bulk->slot_count, SLOT_GRAIN, kick, bulk);
        } else {
            workers_share(bulk->slot_count, SLOT_GRAIN, i > 0 ? drift_and_kick : kick, bulk);
        }
        bulk_contacts_solve(bulk);
        bulk_contacts_resist_rolling(bulk, pass);
        bulk_hinges_solve(bulk);
        if (system->joint_count > 0) {
            solve_joints(
                bulk, system,
                (Instant){i > 0 ? bulk->seconds : 0, pass.last ? 0 : bulk->seconds, bulk->seconds});
        }
    }
}

static void move_bodies(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int slot = 1 + first; slot <= end; slot++) {
        body_prefetch(bulk->world, bulk->ids, slot, end + 1, LINE_PLACE | LINE_MOTION | LINE_PAST);
        RigidBody *body = &bulk->world->bodies[bulk->ids[slot]];
        Quad shift = bulk->bodies.shift[slot] + bulk->nudge[slot],
             motion = bulk->bodies.motion[slot];
        body_arrive(body, vec2_add(body->center, vec2(shift[0], shift[1])), shift[2],
                    vec2(motion[0], motion[1]), motion[2]);
        // The contacts took a turn to be straight, so a large one is off the path too.
        double turned = (body->angle - body->previous_angle) * RADIANS_PER_DEGREE;
        if (strays_is_off_path(body, body->center, turned, 1) ||
            body_swing(body, turned) > body->thickness) {
            bulk->rammed[slot] = true;
        }
    }
}

static void store_bodies(BulkSolver *bulk) {
    BodyWorld *world = bulk->world;
    JointSystem *system = world->system;
    // The system has the same motion for its nodes, more exactly, and knows where it mended them.
    for (const SystemNode *node = system->nodes; node < system->nodes + system->free_count;
         node++) {
        int slot = bulk->slot_of[node->body];
        bulk->bodies.shift[slot] = (Quad){0};
        bulk->nudge[slot] *= (float)(world->bodies[node->body].joint_count == 0);
    }
    system_store(system);
    workers_share(bulk->free_count, BODY_GRAIN, move_bodies, bulk);
    for (int slot = 1; slot <= bulk->free_count; slot++) {
        if (bulk->rammed[slot]) {
            strays_add(world, bulk->ids[slot], world->bodies[bulk->ids[slot]].previous_center, 0,
                       0);
        }
    }
}

static void step_group(BulkSolver *bulk, Island *islands, int count, Method method, int substeps) {
    BodyWorld *world = bulk->world;
    bulk->substeps = substeps;
    bulk->seconds = TICK_SECONDS / substeps;
    bulk->slot_count = bulk->contact_count = bulk->hinge_count = 0;
    add_slot(bulk, BODY_GROUND);
    system_begin(world->system, world->bodies[islands->bodies[0]].center);
    world->system->iterated = method == METHOD_MESH;
    for (Island *island = islands; island < islands + count; island++) {
        if (island->method == method && island->substeps == substeps) {
            add_island(bulk, island);
            island->substeps = 0;
        }
    }
    bulk->free_count = bulk->slot_count - 1;
    int fixed_count;
    const int32_t *fixed = broad_phase_fixed_movers(world, &fixed_count);
    for (int i = 0; i < fixed_count; i++) {
        add_slot(bulk, fixed[i]);
    }
    workers_share(bulk->slot_count, BODY_GRAIN, fill_slots, bulk);
    note_carriers(bulk, world->system);
    bulk_hinges_load(bulk);
    bulk_contacts_load(bulk);
    if (world->system->joint_count > 0) {
        drag_carriers(bulk, world->system);
        start_joints(bulk, world->system);
    }
    run_passes(bulk);
    bulk_contacts_store(bulk);
    bulk_contacts_separate(bulk);
    bulk_hinges_store(bulk);
    store_bodies(bulk);
}

void bulk_step(BodyWorld *world, Island *islands, int count) {
    int work = 1;
    for (const Island *island = islands; island < islands + count; island++) {
        work += island->method >= METHOD_BULK ? island->pair_count + 8 * island->joint_count : 0;
    }
    for (Island *island = islands; island < islands + count; island++) {
        if (island->method >= METHOD_BULK) {
            choose_substeps(world, island, BULK_WORK / work);
        }
    }
    for (int i = 0; i < count; i++) {
        if (islands[i].substeps > 0) {
            step_group(world->bulk, islands + i, count - i, islands[i].method, islands[i].substeps);
        }
    }
}
