#include "physics/body/islands.h"

#include "physics/body/broad_phase.h"
#include "physics/body/narrow_phase.h"

enum {
    SLEEP_TICKS = TICKS_PER_SECOND / 2,
    FEW_PAIRS = 100,         // between free bodies: a direct solve is cheap
    FEW_UNEVEN_PAIRS = 300,  // it is dear, but iteration would let the heavy sink into the light
    FEW_LOOPS = 400,         // of joints
    CROWD = 1000,            // with more awake, only the islands that need it get a direct solve
    SUBSTEP_PATIENCE = 16384 // the substeps that are spent in vain before their count is lowered
};

#define UNEVEN_MASSES 30.0

// A direct solve brings things to a dead stop, so only what has really stopped counts as still,
// and the gentlest swing goes on. A pile that is solved by iteration always creeps a little.
#define EXACT_STILL_SPEED 2e-5
#define JOINED_STILL_SPEED 1e-3
#define PILE_STILL_SPEED 0.01

struct Islands {
    Island *list;
    int32_t *parent, *home; // by body
    int32_t *bodies, *pairs, *joints;
    int32_t *found_pairs, *found_joints;
    int count, pair_count, joint_count;
};

Islands *islands_create(Store *store, const BodyWorld *world) {
    Islands *islands = store_scratch(store, 1, sizeof *islands);
    islands->list = store_scratch(store, world->body_room, sizeof(Island));
    islands->parent = store_scratch(store, world->body_room, sizeof(int32_t));
    islands->home = store_scratch(store, world->body_room, sizeof(int32_t));
    islands->bodies = store_scratch(store, world->body_room, sizeof(int32_t));
    islands->pairs = store_scratch(store, world->pair_room, sizeof(int32_t));
    islands->found_pairs = store_scratch(store, world->pair_room, 2 * sizeof(int32_t));
    islands->joints = store_scratch(store, world->capacity.joints + 1, sizeof(int32_t));
    islands->found_joints = store_scratch(store, world->capacity.joints + 1, 2 * sizeof(int32_t));
    return islands;
}

static int root_of(int32_t *parent, int id) {
    while (parent[id] != id) {
        id = parent[id] = parent[parent[id]];
    }
    return id;
}

// The lower id is the root, so a root comes before the rest of its island.
static void unite(int32_t *parent, int a, int b) {
    a = root_of(parent, a);
    b = root_of(parent, b);
    parent[int_max(a, b)] = int_min(a, b);
}

// Lists each near pair and each sound joint, followed by one of its free bodies.
static void connect(BodyWorld *world, Islands *islands) {
    islands->pair_count = islands->joint_count = 0;
    for (int i = 0; i < world->state->pairs; i++) {
        const PartPair *pair = &world->pairs[i];
        if (pair->near) {
            islands->found_pairs[2 * (size_t)islands->pair_count] = i;
            islands->found_pairs[2 * (size_t)islands->pair_count++ + 1] = pair->a;
            if (!world->bodies[pair->b].fixed) {
                unite(islands->parent, pair->a, pair->b);
            }
        }
    }
    for (int id = NONE; id < world->state->joints; id++) {
        BodyJoint *joint = joint_at(world, id);
        if (joint->broken || joint->kind == JOINT_CHAIN) {
            joint_clear_totals(joint);
            continue;
        }
        bool free_a = !body_or_ground(world, joint->ends[0])->fixed;
        bool free_b = !body_or_ground(world, joint->ends[1])->fixed;
        if (free_a || free_b) {
            islands->found_joints[2 * (size_t)islands->joint_count] = id;
            islands->found_joints[2 * (size_t)islands->joint_count++ + 1] = joint->ends[!free_a];
        }
        if (free_a && free_b) {
            unite(islands->parent, joint->ends[0], joint->ends[1]);
        }
    }
}

static void count_members(const BodyWorld *world, Islands *islands, const int32_t *movers,
                          int count) {
    islands->count = 0;
    for (int i = 0; i < count; i++) {
        int id = movers[i];
        const RigidBody *body = &world->bodies[id];
        if (body->fixed) {
            continue;
        }
        int root = root_of(islands->parent, id);
        if (root == id) {
            islands->home[id] = islands->count;
            islands->list[islands->count++] = (Island){.lightest = HUGE_VAL};
        }
        islands->home[id] = islands->home[root];
        Island *island = &islands->list[islands->home[id]];
        island->body_count++;
        island->mass += body->mass;
        island->lightest = scalar_min(island->lightest, body->mass);
        island->heaviest = scalar_max(island->heaviest, body->mass);
        island->awake |= !body->asleep;
        island->churning |= body->churn_ticks > 0;
    }
    for (size_t i = 0; i < (size_t)islands->pair_count; i++) {
        islands->list[islands->home[islands->found_pairs[2 * i + 1]]].pair_count++;
    }
    for (size_t i = 0; i < (size_t)islands->joint_count; i++) {
        islands->list[islands->home[islands->found_joints[2 * i + 1]]].joint_count++;
    }
}

static void gather_members(const BodyWorld *world, Islands *islands, const int32_t *movers,
                           int count) {
    int32_t *bodies = islands->bodies, *pairs = islands->pairs, *joints = islands->joints;
    for (Island *island = islands->list; island < islands->list + islands->count; island++) {
        island->bodies = bodies;
        island->pairs = pairs;
        island->joints = joints;
        bodies += island->body_count;
        pairs += island->pair_count;
        joints += island->joint_count;
        island->body_count = island->pair_count = island->joint_count = 0;
    }
    for (int i = 0; i < count; i++) {
        if (!world->bodies[movers[i]].fixed) {
            Island *island = &islands->list[islands->home[movers[i]]];
            island->bodies[island->body_count++] = movers[i];
        }
    }
    for (size_t i = 0; i < (size_t)islands->pair_count; i++) {
        Island *island = &islands->list[islands->home[islands->found_pairs[2 * i + 1]]];
        const PartPair *pair = &world->pairs[islands->found_pairs[2 * i]];
        const RigidBody *other = &world->bodies[pair->b];
        island->pairs[island->pair_count++] = islands->found_pairs[2 * i];
        island->inner_pairs += !other->fixed;
        island->driven |= other->fixed && body_stirs(other);
        island->bouncy =
            island->bouncy || (!pair_is_loaded(pair) && pair->count > 0 &&
                               mixed_bounce(world, &world->bodies[pair->a], other) > 0);
    }
    for (size_t i = 0; i < (size_t)islands->joint_count; i++) {
        Island *island = &islands->list[islands->home[islands->found_joints[2 * i + 1]]];
        const BodyJoint *joint = joint_at(world, islands->found_joints[2 * i]);
        const RigidBody *a = body_or_ground(world, joint->ends[0]);
        const RigidBody *b = body_or_ground(world, joint->ends[1]);
        island->joints[island->joint_count++] = islands->found_joints[2 * i];
        island->inner_joints += !a->fixed && !b->fixed;
        island->driven |= (a->fixed && body_stirs(a)) || (b->fixed && body_stirs(b)) ||
                          (joint->motored && joint->motor != 0) || joint->kind == JOINT_GRAB ||
                          (joint->kind == JOINT_THRUSTER && joint->strength != 0);
    }
}

static Method choose_method(const Island *island, bool crowded) {
    if (island->pair_count == 0 && island->joint_count == 0) {
        return METHOD_FLIGHT;
    }
    if (island->inner_joints - island->body_count > FEW_LOOPS) {
        return METHOD_MESH;
    }
    bool uneven = island->heaviest > UNEVEN_MASSES * island->lightest;
    int few = uneven ? FEW_UNEVEN_PAIRS : FEW_PAIRS;
    bool cheap = island->pair_count <= MOST_DIRECT_PAIRS &&
                 island->inner_pairs <= (island->churning ? HANDFUL_OF_PAIRS : few);
    bool needed = !crowded || uneven || island->bouncy || island->joint_count > 0;
    return cheap && needed ? METHOD_DIRECT : METHOD_BULK;
}

Island *islands_find(BodyWorld *world, int *count) {
    Islands *islands = world->islands;
    int mover_count, awake = 0;
    const int32_t *movers = broad_phase_movers(world, &mover_count);
    for (int i = 0; i < mover_count; i++) {
        islands->parent[movers[i]] = movers[i];
    }
    connect(world, islands);
    count_members(world, islands, movers, mover_count);
    gather_members(world, islands, movers, mover_count);
    for (Island *island = islands->list; island < islands->list + islands->count; island++) {
        island->awake |= island->driven;
        for (int i = 0; island->awake && i < island->body_count; i++) {
            if (world->bodies[island->bodies[i]].asleep) {
                body_wake(&world->bodies[island->bodies[i]]);
            }
        }
        awake += island->awake ? island->body_count : 0;
    }
    for (Island *island = islands->list; island < islands->list + islands->count; island++) {
        island->method = island->awake ? choose_method(island, awake > CROWD) : METHOD_ASLEEP;
    }
    *count = islands->count;
    return islands->list;
}

const Island *islands_home(const BodyWorld *world, int id) {
    return &world->islands->list[world->islands->home[id]];
}

int island_last_substeps(const BodyWorld *world, const Island *island) {
    int most = 0;
    for (int i = 0; i < island->body_count; i++) {
        most = int_max(most, world->bodies[island->bodies[i]].substeps);
    }
    return most;
}

void island_keep_substeps(BodyWorld *world, const Island *island, int used, bool too_many) {
    int wasted = world->bodies[island->bodies[0]].wasted_substeps;
    wasted = too_many ? wasted + used * int_min(island->body_count * island->body_count, 256) : 0;
    bool lower = wasted > SUBSTEP_PATIENCE;
    for (int i = 0; i < island->body_count; i++) {
        RigidBody *body = &world->bodies[island->bodies[i]];
        body->substeps = (int16_t)(lower ? used / 2 : used);
        body->wasted_substeps = (int16_t)(lower ? 0 : wasted);
    }
}

static double still_speed(const Island *island, const RigidBody *body) {
    if (island->method == METHOD_FLIGHT) {
        return 0;
    }
    if (island->method == METHOD_DIRECT) {
        return EXACT_STILL_SPEED;
    }
    double limit = body->joint_count > 0 ? JOINED_STILL_SPEED : PILE_STILL_SPEED;
    return limit * scalar_min(10 * body->thickness, 1);
}

void island_consider_sleep(BodyWorld *world, const Island *island) {
    const BodyRules *rules = &world->state->rules;
    if (!rules->sleep || rules->gravitation != 0) {
        return;
    }
    int least = SLEEP_TICKS;
    for (int i = 0; i < island->body_count; i++) {
        RigidBody *body = &world->bodies[island->bodies[i]];
        double moved = vec2_distance(body->center, body->previous_center) * TICKS_PER_SECOND;
        double speed = scalar_max(vec2_length(body->vel), moved) +
                       fabs(body->spin) * RADIANS_PER_DEGREE * body->reach;
        bool still = !island->driven && speed <= still_speed(island, body);
        body->still_ticks = (int16_t)(still ? int_min(body->still_ticks + 1, SLEEP_TICKS) : 0);
        least = int_min(least, body->still_ticks);
    }
    for (int i = 0; least == SLEEP_TICKS && i < island->body_count; i++) {
        RigidBody *body = &world->bodies[island->bodies[i]];
        body->asleep = true;
        body->vel = vec2(0, 0);
        body->spin = 0;
    }
}
