#include "physics/body/islands.h"

#include "physics/body/broad_phase.h"
#include "system/workers.h"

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

// What an island needs of a body, as GraphEdge has it of a pair.
typedef struct GraphNode {
    Vec2 center;
    double mass, inertia;
    int16_t substeps;
    bool fixed, asleep, churning, solved_directly;
} GraphNode;

typedef struct EdgeList {
    const GraphEdge *edges;
    int32_t *active;
    int count;
} EdgeList;

struct Islands {
    EdgeList near_pairs, sound_joints;
    Island *list;
    GraphNode *nodes;       // by mover
    int32_t *parent, *home; // by body
    int32_t *bodies, *pairs, *joints;
    int count;
};

Islands *islands_create(Store *store, const BodyWorld *world) {
    Islands *islands = store_scratch(store, 1, sizeof *islands);
    islands->near_pairs =
        (EdgeList){world->pair_edges, store_scratch(store, world->pair_room, sizeof(int32_t))};
    islands->sound_joints = (EdgeList){
        world->joint_edges, store_scratch(store, world->capacity.joints + 1, sizeof(int32_t))};
    islands->list = store_scratch(store, world->body_room, sizeof(Island));
    islands->nodes = store_scratch(store, world->body_room, sizeof(GraphNode));
    islands->parent = store_scratch(store, world->body_room, sizeof(int32_t));
    islands->home = store_scratch(store, world->body_room, sizeof(int32_t));
    islands->bodies = store_scratch(store, world->body_room, sizeof(int32_t));
    islands->pairs = store_scratch(store, world->pair_room, sizeof(int32_t));
    islands->joints = store_scratch(store, world->capacity.joints + 1, sizeof(int32_t));
    return islands;
}

// The lower id is the root, so a root comes before the rest of its island. This is Rem's algorithm,
// which climbs both sides together and stops where they meet.
static void unite(int32_t *parent, int a, int b) {
    int above_a = parent[a], above_b = parent[b];
    while (above_a != above_b) {
        int later = above_a > above_b ? a : b, above = int_max(above_a, above_b);
        a = above_a > above_b ? b : a;
        above_a = parent[later] = int_min(above_a, above_b);
        b = above;
        above_b = parent[above];
    }
}

static void find_nodes(void *context, int first, int end) {
    const BodyWorld *world = context;
    int count;
    const int32_t *movers = broad_phase_movers(world, &count);
    for (int i = first; i < end; i++) {
        const RigidBody *body = &world->bodies[movers[i]];
        world->islands->nodes[i] =
            (GraphNode){body->center, body->mass,   body->inertia,         body->substeps,
                        body->fixed,  body->asleep, body->churn_ticks > 0, body->solved_directly};
    }
}

static GraphEdge edge_of_joint(const BodyWorld *world, const BodyJoint *joint) {
    const RigidBody *a = body_or_ground(world, joint->ends[0]);
    const RigidBody *b = body_or_ground(world, joint->ends[1]);
    int neighbours = (a->fixed ? 0 : a->joint_count) + (b->fixed ? 0 : b->joint_count);
    return (GraphEdge){joint->ends[a->fixed], a->fixed || b->fixed ? NONE : joint->ends[1],
                       .active = !a->fixed || !b->fixed,
                       .driven = (a->fixed && body_stirs(a)) || (b->fixed && body_stirs(b)) ||
                                 (joint->motored && joint->motor != 0) ||
                                 joint->kind == JOINT_GRAB ||
                                 (joint->kind == JOINT_THRUSTER && joint->strength != 0),
                       // With few enough joints on each body, there is sure to be a colour for it.
                       .plain = joint->kind == JOINT_HINGE && !joint->limited && !joint->motored &&
                                joint->breaks == 0 && neighbours <= BULK_COLORS};
}

static void find_joint_edges(void *context, int first, int end) {
    const BodyWorld *world = context;
    for (int id = NONE + first; id < NONE + end; id++) {
        BodyJoint *joint = joint_at(world, id);
        if (joint->broken || joint->kind == JOINT_CHAIN) {
            joint_clear_totals(joint);
            world->joint_edges[id].active = false;
        } else {
            world->joint_edges[id] = edge_of_joint(world, joint);
        }
    }
}

static void list_active(EdgeList *list, int first, int end) {
    int count = 0;
    for (int id = first; id < end; id++) {
        list->active[count] = id;
        count += list->edges[id].active;
    }
    list->count = count;
}

static void connect(int32_t *parent, const EdgeList *list) {
    for (int k = 0; k < list->count; k++) {
        const GraphEdge *edge = &list->edges[list->active[k]];
        unite(parent, edge->a, edge->b != NONE ? edge->b : edge->a);
    }
}

// Members mostly come in runs of one island, whose totals then stay in registers.
static void count_edges(Islands *islands, const EdgeList *list, bool are_joints) {
    for (const int32_t *id = list->active, *end = id + list->count; id < end;) {
        int home = islands->home[list->edges[*id].a], members = 0, inner = 0;
        Island *island = &islands->list[home];
        bool driven = false, bouncy = false;
        for (; id < end && islands->home[list->edges[*id].a] == home; id++) {
            members++;
            inner += list->edges[*id].b != NONE;
            driven |= list->edges[*id].driven;
            bouncy |= list->edges[*id].bouncy;
        }
        *(are_joints ? &island->joint_count : &island->pair_count) += members;
        *(are_joints ? &island->inner_joints : &island->inner_pairs) += inner;
        island->driven |= driven;
        island->bouncy |= bouncy;
    }
}

static void gather_edges(Islands *islands, const EdgeList *list, bool are_joints) {
    for (const int32_t *id = list->active, *end = id + list->count; id < end;) {
        int home = islands->home[list->edges[*id].a];
        Island *island = &islands->list[home];
        int *count = are_joints ? &island->joint_count : &island->pair_count;
        int32_t *members = are_joints ? island->joints : island->pairs, *next = members + *count;
        for (; id < end && islands->home[list->edges[*id].a] == home; id++) {
            *next++ = *id;
        }
        *count = (int)(next - members);
    }
}

static void count_members(Islands *islands, const int32_t *movers, int count) {
    islands->count = 0;
    for (int i = 0; i < count; i++) {
        int id = movers[i];
        const GraphNode *body = &islands->nodes[i];
        if (body->fixed) {
            continue;
        }
        int above = islands->parent[id];
        if (above == id) {
            islands->home[id] = islands->count;
            islands->list[islands->count++] =
                (Island){.middle = body->center, .lightest = HUGE_VAL};
        }
        islands->home[id] = islands->home[above];
        Island *island = &islands->list[islands->home[id]];
        island->body_count++;
        Vec2 offset = vec2_sub(body->center, island->middle);
        island->inertia += body->inertia + body->mass * vec2_dot(offset, offset);
        island->mass += body->mass;
        island->lightest = scalar_min(island->lightest, body->mass);
        island->heaviest = scalar_max(island->heaviest, body->mass);
        island->awake |= !body->asleep;
        island->has_sleepers |= body->asleep;
        island->last_substeps = int_max(island->last_substeps, body->substeps);
        island->churning |= body->churning;
        island->has_direct_forces |= body->solved_directly;
    }
    count_edges(islands, &islands->near_pairs, false);
    count_edges(islands, &islands->sound_joints, true);
}

static void gather_members(Islands *islands, const int32_t *movers, int count) {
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
        if (!islands->nodes[i].fixed) {
            Island *island = &islands->list[islands->home[movers[i]]];
            island->bodies[island->body_count++] = movers[i];
        }
    }
    gather_edges(islands, &islands->near_pairs, false);
    gather_edges(islands, &islands->sound_joints, true);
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
    workers_share(mover_count, 2 * BODY_GRAIN, find_nodes, world);
    workers_share(world->state->joints + 1, BODY_GRAIN, find_joint_edges, world);
    list_active(&islands->near_pairs, 0, world->state->pairs);
    list_active(&islands->sound_joints, NONE, world->state->joints);
    connect(islands->parent, &islands->near_pairs);
    connect(islands->parent, &islands->sound_joints);
    count_members(islands, movers, mover_count);
    gather_members(islands, movers, mover_count);
    for (Island *island = islands->list; island < islands->list + islands->count; island++) {
        island->awake |= island->driven;
        for (int i = 0; island->awake && island->has_sleepers && i < island->body_count; i++) {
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

typedef struct Pacing {
    const BodyWorld *world;
    const Island *island;
    int substeps, wasted;
} Pacing;

static void keep_pacing(void *context, int first, int end) {
    const Pacing *pacing = context;
    for (int i = first; i < end; i++) {
        RigidBody *body = &pacing->world->bodies[pacing->island->bodies[i]];
        body->substeps = (int16_t)pacing->substeps;
        body->wasted_substeps = (int16_t)pacing->wasted;
    }
}

void island_keep_substeps(BodyWorld *world, const Island *island, int used, bool too_many) {
    int wasted = world->bodies[island->bodies[0]].wasted_substeps;
    int size = int_min(island->body_count, 16);
    wasted = too_many ? wasted + used * size * size : 0;
    bool lower = wasted > SUBSTEP_PATIENCE;
    Pacing pacing = {world, island, lower ? used / 2 : used, lower ? 0 : wasted};
    workers_share(island->body_count, 4 * BODY_GRAIN, keep_pacing, &pacing);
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
        body->still_ticks = (uint8_t)(still ? int_min(body->still_ticks + 1, SLEEP_TICKS) : 0);
        least = int_min(least, body->still_ticks);
    }
    for (int i = 0; least == SLEEP_TICKS && i < island->body_count; i++) {
        RigidBody *body = &world->bodies[island->bodies[i]];
        body->asleep = true;
        body->vel = vec2(0, 0);
        body->spin = 0;
    }
}
