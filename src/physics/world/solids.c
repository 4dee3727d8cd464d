#include "physics/world/solids.h"

Solids *solids_create(Store *store, WorldCapacity capacity) {
    Solids *solids = store_scratch(store, 1, sizeof *solids);
    int most = WALLS + capacity.segments + capacity.balls;
    solids->all = store_scratch(store, most, sizeof(Solid));
    solids->found = store_scratch(store, most, sizeof(int32_t));
    solids->still = capsule_tree_create(store, most);
    solids->moving = capsule_tree_create(store, most);
    return solids;
}

static Solid wall_solid(Box walls, int side) {
    static const Rotation axes[WALLS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return (Solid){
        .middle = side < 2 ? walls.min : walls.max,
        .axis = axes[side],
        .half = INFINITY,
        .bounce = WORLD_INHERIT,
        .friction = WORLD_INHERIT,
        .wall = true,
    };
}

static Solid segment_solid(const SegmentBody *body) {
    Vec2 span = vec2_sub(body->to, body->from);
    double length = vec2_length(span);
    Vec2 axis = length > 1e-100 ? vec2_unit(span) : vec2(1, 0);
    // Pointing right puts the upper face on the left.
    axis = axis.x < 0 ? vec2_scale(axis, -1) : axis;
    return (Solid){
        .middle = body->middle,
        .vel = body->vel,
        .axis = {axis.x, axis.y},
        .half = length / 2,
        .spin = body->spin * RADIANS_PER_DEGREE,
        .bounce = body->bounce,
        .friction = body->friction,
        .one_way = body->one_way != 0,
        .moves = segment_moves(body),
    };
}

// The way from one pose to the next that keeps the sides of a turning box together is round the one
// point that both poses share. Past half a turn in a tick that point says little.
static Solid along_arc(Solid solid) {
    double half_turn = solid.spin * solid.seconds / 2;
    if (solid_turns(&solid) && !vec2_equal(solid.vel, vec2(0, 0)) && fabs(half_turn) > 1e-9 &&
        fabs(solid.spin) * TICK_SECONDS <= PI) {
        Rotation turn = trig_rotation(half_turn * DEGREES_PER_RADIAN);
        solid.vel = vec2_scale(vec2_unrotate(solid.vel, turn), half_turn / turn.sin);
        solid.circles = true;
    }
    return solid;
}

static Solid ball_solid(const BallBody *body, const BallTraits *traits) {
    return (Solid){
        .middle = body->pos,
        .vel = body->vel,
        .axis = {1, 0},
        .radius = body->radius,
        .spin = body->spin * RADIANS_PER_DEGREE,
        .bounce = traits->bounce,
        .friction = traits->friction,
        .moves = body_moves(body),
    };
}

Solid solids_read(const World *world, int id) {
    int ball = id - solid_id_of_ball(world, 0);
    if (id < WALLS) {
        return wall_solid(world->state->walls, id);
    }
    Solid solid = ball >= 0 ? ball_solid(&world->bodies[ball], &world->traits[ball])
                            : segment_solid(&world->segments[id - WALLS]);
    solid.seconds = world->seconds;
    return world->corrections.whirling_solids ? along_arc(solid) : solid;
}

// How far the points within `arm` of the middle can stray in a tick from where the line began.
static double sweep_of(const Solid *solid, double arm) {
    if (!solid->moves) {
        return 0;
    }
    double turn = scalar_min(fabs(solid->spin) * solid->seconds, 1);
    return vec2_length(solid->vel) * solid->seconds + turn * scalar_min(arm, solid->half);
}

static Capsule capsule_of(const Solid *solid, int id) {
    Vec2 arm = vec2_rotate(vec2(solid->half, 0), solid->axis);
    return (Capsule){vec2_sub(solid->middle, arm), vec2_add(solid->middle, arm),
                     solid->radius + sweep_of(solid, solid->half), id};
}

Box solid_swept_box(const Solid *solid) {
    Capsule capsule = capsule_of(solid, 0);
    return box_grow(box_between(capsule.from, capsule.to), capsule.radius);
}

static void gather(World *world, int id) {
    Solids *solids = world->solids;
    Solid *solid = &solids->all[id];
    *solid = solids_read(world, id);
    CapsuleTree *tree = solid->moves ? &solids->moving : &solids->still;
    tree->capsules[tree->count++] = capsule_of(solid, id);
}

static void gather_all(World *world) {
    Solids *solids = world->solids;
    solids->still.count = solids->moving.count = 0;
    for (int id = 0; id < WALLS; id++) {
        solids->all[id] = solids_read(world, id);
    }
    for (int i = 0; i < world->state->segments; i++) {
        gather(world, solid_id_of_segment(i));
    }
    for (int i = 0; i < world->state->balls; i++) {
        if (body_is(&world->bodies[i], BODY_FIXED)) {
            gather(world, solid_id_of_ball(world, i));
        }
    }
    capsule_tree_build(&solids->still);
    solids->built = true;
}

void solids_refresh(World *world) {
    Solids *solids = world->solids;
    if (solids->built) {
        for (int i = 0; i < solids->moving.count; i++) {
            int id = solids->moving.capsules[i].id;
            solids->all[id] = solids_read(world, id);
            solids->moving.capsules[i] = capsule_of(&solids->all[id], id);
        }
    } else {
        gather_all(world);
    }
    capsule_tree_build(&solids->moving);
}

void solids_note_change(World *world) {
    world->solids->built = false;
    world->state->solids_touched = true;
}

bool solid_is_near(const Solid *solid, Vec2 point, double reach) {
    Vec2 local = solid_local(solid, point);
    Vec2 offset = vec2(positive_part(fabs(local.x) - solid->half), local.y);
    if (solid->moves) {
        reach += sweep_of(solid, vec2_length(local) + reach + sweep_of(solid, 0));
    }
    reach += solid->radius;
    return vec2_dot(offset, offset) <= reach * reach;
}

// The circle holds what is wanted of the box.
static int find(const World *world, Box box, double reach) {
    const Solids *solids = world->solids;
    int32_t *found = solids->found;
    int count = 0;
    if (solids->still.count + solids->moving.count > 0) {
        Vec2 center = box_center(box);
        int rough = capsule_tree_find(&solids->still, center, reach, found);
        rough += capsule_tree_find(&solids->moving, center, reach, found + rough);
        for (int i = 0; i < rough; i++) {
            if (solid_is_near(&solids->all[found[i]], center, reach)) {
                found[count++] = found[i];
            }
        }
    }
    if (world->state->has_walls) {
        Box walls = world->state->walls;
        bool reached[WALLS] = {box.min.x <= walls.min.x, box.min.y <= walls.min.y,
                               box.max.x >= walls.max.x, box.max.y >= walls.max.y};
        for (int id = 0; id < WALLS; id++) {
            if (reached[id]) {
                found[count++] = id;
            }
        }
    }
    return count;
}

int solids_find(const World *world, Box box) {
    return find(world, box, vec2_distance(box_center(box), box.max));
}

int solids_find_along(const World *world, Box way, double radius) {
    return find(world, box_grow(way, radius), vec2_distance(box_center(way), way.max) + radius);
}
