#include "physics/body/system.h"

#include <string.h>

enum {
    CONTACT_ROWS = 4
};

#define MESH_CAUTION 2.0
#define MOST_JOINT_WORK 1e-3 // of the kinetic energy, in a substep

JointSystem *system_create(Store *store, BodyWorld *world) {
    JointSystem *system = store_scratch(store, 1, sizeof *system);
    int joints = world->capacity.joints + 1, links = joints + MOST_DIRECT_PAIRS;
    int most_free = int_min(world->body_room, 2 * links);
    system->world = world;
    system->node_room = most_free + links + 1;
    system->nodes = store_scratch(store, system->node_room, sizeof(SystemNode));
    system->node_of = store_scratch(store, world->body_room, sizeof(int32_t));
    system->joints = store_scratch(store, joints, sizeof(SystemJoint));
    system->contacts = store_scratch(store, MOST_DIRECT_PAIRS, sizeof(SystemContact));
    int rows = JOINT_ROWS * joints + CONTACT_ROWS * MOST_DIRECT_PAIRS;
    system->rows = store_scratch(store, rows, sizeof(SystemRow));
    system->starts = store_scratch(store, rows, sizeof(RowStart));
    system->last_grips = store_scratch(store, rows, sizeof(GripRound));
    system->sparse = sparse_create(store, most_free, links);
    system->steps = store_scratch(store, system->node_room, sizeof(Triple));
    system->floors = store_scratch(store, most_free, sizeof(Triple));
    system->saved = store_scratch(store, most_free, sizeof(Triple));
    return system;
}

void system_begin(JointSystem *system, Vec2 origin) {
    system->origin = origin;
    system->free_count = system->joint_count = system->contact_count = system->row_count = 0;
    system->first_fixed = system->node_room;
    system->iterated = system->breakable = system->rough = system->jammed = false;
    system->fastest = 0;
    system->most_work = INT64_MAX;
    system->gentle_waves = INT32_MAX;
}

static void load_node(JointSystem *system, int index, int id) {
    const RigidBody *body = body_or_ground(system->world, id);
    double spin = body->spin * RADIANS_PER_DEGREE;
    system->nodes[index] = (SystemNode){
        .pose = pose_of(body, system->origin),
        .trial = pose_of(body, system->origin),
        .vel = {body->vel.x, body->vel.y, spin},
        .incoming = {body->vel.x, body->vel.y, spin},
        .coasting = {body->vel.x, body->vel.y, spin},
        .mass = {body->mass, body->mass, body->inertia},
        .inverse = {body->inverse_mass, body->inverse_mass, body->inverse_inertia},
        .body = id,
    };
    system->fastest =
        scalar_max(system->fastest, vec2_taxicab(body->vel) + fabs(spin) * body->reach);
}

// Each system has copies of its own of the fixed bodies, so no two share anything that they write.
static int node_for(JointSystem *system, int id) {
    if (!body_or_ground(system->world, id)->fixed) {
        if (system->node_of[id] == NONE) {
            system->node_of[id] = system->free_count;
            load_node(system, system->free_count++, id);
        }
        return system->node_of[id];
    }
    if (system->first_fixed == system->node_room || system->nodes[system->first_fixed].body != id) {
        load_node(system, --system->first_fixed, id);
    }
    return system->first_fixed;
}

static void add_joint(JointSystem *system, int id) {
    BodyJoint *joint = joint_at(system->world, id);
    SystemJoint *held = &system->joints[system->joint_count++];
    held->joint = joint;
    held->id = id;
    system->breakable |= joint->breaks > 0;
    held->row_count = 0;
    held->a = node_for(system, joint->ends[0]);
    held->b = node_for(system, joint->ends[1]);
    for (int end = 0; end < 2; end++) {
        bool on_ground = joint->ends[end] == BODY_GROUND;
        held->arms[end] = on_ground ? 0 : vec2_length(joint->anchors[end]);
    }
    joint_clear_totals(joint);
}

void system_add(JointSystem *system, const Island *island, bool with_contacts) {
    BodyWorld *world = system->world;
    int first = system->free_count, first_joint = system->joint_count;
    double longest_arm = 0;
    for (int i = 0; i < island->body_count; i++) {
        int id = island->bodies[i];
        system->node_of[id] = NONE;
        if (with_contacts) {
            node_for(system, id);
        }
    }
    for (int i = 0; i < island->joint_count; i++) {
        add_joint(system, island->joints[i]);
        const SystemJoint *added = &system->joints[first_joint + i];
        longest_arm = scalar_max(longest_arm, added->arms[added->a >= system->free_count]);
    }
    for (int i = first; i < system->free_count; i++) {
        system->nodes[i].island_mass = island->mass;
        system->nodes[i].island_inertia =
            island->inertia + island->mass * longest_arm * longest_arm;
    }
    for (int i = 0; with_contacts && i < island->pair_count; i++) {
        PartPair *pair = &world->pairs[island->pairs[i]];
        int a = node_for(system, pair->a), b = node_for(system, pair->b);
        system->contacts[system->contact_count++] = (SystemContact){
            pair, a, b,
            .bounce = mixed_bounce(world, &world->bodies[pair->a], &world->bodies[pair->b])};
        pair_clear_totals(pair);
    }
}

static int link_for(JointSystem *system, int a, int b) {
    bool inner = a < system->free_count && b < system->free_count;
    return inner && !system->iterated ? sparse_link(system->sparse, a, b) : NONE;
}

bool system_plan(JointSystem *system) {
    if (!system->iterated) {
        sparse_begin(system->sparse, system->free_count,
                     system->joint_count + system->contact_count);
    }
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        held->link = link_for(system, held->a, held->b);
    }
    for (int i = 0; i < system->contact_count; i++) {
        system->contacts[i].link = link_for(system, system->contacts[i].a, system->contacts[i].b);
    }
    system->iterated = system->iterated || !sparse_plan(system->sparse);
    return !system->iterated;
}

static Rotation turned_by(Rotation turn, double angle) {
    Vec2 both = vec2_rotate(vec2(turn.cos, turn.sin), substep_rotation(angle));
    return (Rotation){both.x, both.y};
}

void system_try_poses(JointSystem *system, double seconds) {
    for (int i = 0; i < system->node_room; i = system_next_node(system, i)) {
        SystemNode *node = &system->nodes[i];
        double angle = node->vel[2] * seconds;
        node->trial =
            (Pose){vec2_along(node->pose.center, vec2(node->vel[0], node->vel[1]), seconds),
                   turned_by(node->pose.turn, angle), node->pose.angle + angle};
    }
}

// A link under tension shakes with an angular frequency of sqrt(twist / inertia), and a substep of
// over two radians of that would blow up. The excess is taken implicitly, as in Tournier and others
// (2015), "Stable constrained dynamics". True when a node needs much more than it had.
static bool damp_excess(JointSystem *system, Instant instant) {
    double span = instant_span(instant), reach = instant.nominal * instant.nominal / 2;
    bool short_of = false;
    joint_rows_tension(system, span);
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        for (int k = 0; k < FREEDOMS; k++) {
            double excess = (k == 2 ? node->twist : node->bend) * reach - node->mass[k];
            short_of |= excess > node->mass[k] + 2 * node->damper[k];
            node->damper[k] = scalar_max(excess, 0);
        }
    }
    return short_of;
}

// False when the curves did not settle.
static bool solve_curved(JointSystem *system, Instant instant) {
    bool curved = instant.after > 0 && system->joint_count > 0;
    for (int round = 0; round < MOST_CURVE_ROUNDS; round++) {
        system_try_poses(system, instant.after);
        bool changed = curved && joint_rows_curve(system, instant.after);
        if (round > 0 && !changed) {
            return true;
        }
        if (curved) {
            joint_rows_retarget(system, instant.after);
        }
        rows_solve(system, round > 0);
    }
    system_try_poses(system, instant.after);
    return false;
}

static void make_rows(JointSystem *system, Instant instant) {
    system->row_count = 0;
    system->bounded = false;
    joint_rows_make(system, instant);
    contact_rows_make(system, instant);
}

// Whether the rows that should only hold their joints together have done real work.
static bool joints_gave_energy(const JointSystem *system) {
    double work = 0, energy = 0; // both doubled
    for (const SystemNode *node = system->nodes; node < system->nodes + system->free_count;
         node++) {
        for (int k = 0; k < FREEDOMS; k++) {
            energy += node->mass[k] * node->coasting[k] * node->coasting[k];
        }
    }
    for (const SystemJoint *held = system->joints; held < system->joints + system->joint_count;
         held++) {
        for (int i = held->first_row; i < held->first_row + held->row_count; i++) {
            const SystemRow *row = &system->rows[i];
            if (row->gauge != NONE && held->joint->kind != JOINT_SPRING) {
                work += row->impulse * (row_speed(system, row) +
                                        triple_dot(row->ja, system->nodes[row->a].incoming) +
                                        triple_dot(row->jb, system->nodes[row->b].incoming));
            }
        }
    }
    return work > MOST_JOINT_WORK * energy;
}

// Where a linkage jams, as a kink in a chain does when it is pulled tight, no impulses may close
// the joints at the next pose, and those that come nearest are huge. Then the joints are only kept
// from opening, which never gives energy, and system_project closes them.
static void solve_straight(JointSystem *system, Instant instant) {
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        for (int k = 0; k < held->gauge_count; k++) {
            held->joint->expected[k] = held->gauges[k].value;
        }
    }
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        memcpy(node->vel, node->incoming, sizeof(Triple));
    }
    make_rows(system, instant);
    damp_excess(system, instant);
    rows_solve(system, false);
    system_try_poses(system, instant.after);
}

static bool is_damped(const JointSystem *system) {
    for (int i = 0; i < system->free_count; i++) {
        if (system->nodes[i].damper[2] > 0) {
            return true;
        }
    }
    return false;
}

static void solve_exactly(JointSystem *system, Instant instant) {
    damp_excess(system, instant);
    bool settled = solve_curved(system, instant);
    if (damp_excess(system, instant)) {
        settled = solve_curved(system, instant);
    }
    bool jammed = instant.after > 0 && (!settled || system->rough || is_damped(system)) &&
                  joints_gave_energy(system);
    system->rough = !settled || jammed;
    if (jammed) {
        system->jammed = true;
        solve_straight(system, instant);
    }
}

// A mesh's tensions change slowly, so its dampers are set once in a tick, and with room to spare.
static void relax_mesh(JointSystem *system, Instant instant) {
    if (instant.before == 0) {
        damp_excess(system, (Instant){0, instant.after, MESH_CAUTION * instant.nominal});
        for (int i = 0; i < system->free_count; i++) {
            SystemNode *node = &system->nodes[i];
            node->inverse[2] = 1 / (node->mass[2] + node->damper[2]);
        }
    }
    rows_relax(system, 2); // one way alone lets waves grow as they cross the mesh
    system_try_poses(system, instant.after);
}

void system_solve(JointSystem *system, Instant instant) {
    joint_rows_measure(system);
    do {
        make_rows(system, instant);
        if (system->iterated) {
            relax_mesh(system, instant);
        } else {
            solve_exactly(system, instant);
        }
    } while (system->breakable && joint_rows_break(system));
}

void system_accept(JointSystem *system, Instant instant) {
    joint_rows_record(system, instant);
    contact_rows_record(system, instant);
    for (int i = 0; i < system->node_room; i = system_next_node(system, i)) {
        SystemNode *node = &system->nodes[i];
        node->pose = node->trial;
        node->turned += node->vel[2] * instant.after;
        memcpy(node->incoming, node->vel, sizeof(Triple));
    }
}

void system_store(JointSystem *system) {
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        body_arrive(&system->world->bodies[node->body], vec2_add(system->origin, node->pose.center),
                    node->turned, vec2(node->vel[0], node->vel[1]), node->vel[2]);
        node->turned = 0;
    }
}
