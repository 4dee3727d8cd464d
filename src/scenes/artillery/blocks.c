#include "scenes/artillery/blocks.h"

#include "physics/shell/earth.h"

enum {
    GROUND_STRIDE = 6,                             // points of earth to a segment
    SEGMENTS = (EARTH_POINTS - 1) / GROUND_STRIDE, // their bodies come first
    KEG_FUSE_TICKS = 14
};

#define BLAST_REACH 1.9 // of a blast's radius: its wind goes further than its fire
#define BLAST_KICK 27.0 // m/s, for wood at the heart of a shell's blast
#define BLAST_LIFT 0.25 // of that, which throws things clear of their friction
#define HARMLESS_SPEED 10.0
#define KNOCK_DAMAGE 2.0 // for each m/s over that
#define RAM_RADIUS 1.6
#define RAM_WAKE 5.0
#define STEADY_SPEED 7.0
#define STILL_SPEED 1.2
#define QUIET_SPEED 3.0
#define SINKING_DRAG 0.93 // of its speed, that a block keeps through a tick in the sea

static Body body_of(const Blocks *blocks, int index) {
    return body_get(blocks->world, SEGMENTS + index);
}

static Vec2 sides_of(const Block *block) {
    Vec2 size = box_size(block->box);
    return box_clamp(
        (Box){{LEAST_BLOCK_SIDE, LEAST_BLOCK_SIDE}, {MOST_BLOCK_SIDE, MOST_BLOCK_SIDE}}, size);
}

static BodyDef block_def(const Block *block) {
    const BlockTraits *traits = &block_traits[block->material];
    Vec2 sides = sides_of(block);
    return (BodyDef){.shape = {BODY_BOX, sides},
                     .pos = box_center(block->box),
                     .vel = block->vel,
                     .angle = block->angle,
                     .spin = block->spin,
                     .mass = traits->density * sides.x * sides.y,
                     .material = {BODY_INHERIT, traits->friction, BODY_INHERIT}};
}

static BodyDef segment_def(const Vec2 ends[2]) {
    return (BodyDef){.shape = {BODY_SEGMENT, .points = ends, .point_count = 2},
                     .material = BODY_PLAIN,
                     .fixed = true};
}

// Calls `visit` for the loose blocks and then for those of each fort, and gives their count.
typedef void VisitBlock(const Artillery *scene, int index, const Block *block, bool is_there);

static int visit_plan(const Sim *sim, bool as_written, VisitBlock *visit) {
    const Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    int count = 0;
    for (; count < content->blocks.count; count++) {
        if (visit) {
            visit(scene, count, list_at(&content->blocks, count, sizeof(Block)), as_written);
        }
    }
    for (int i = 0; i < content->forts.count; i++) {
        const Fort *fort = list_at(&content->forts, i, sizeof *fort);
        Block parts[MOST_FORT_BLOCKS];
        Box bounds = fort_bounds(fort, 0);
        int part_count =
            fort_blocks(fort, terrain_top(&scene->terrain, bounds.min.x, bounds.max.x), parts);
        for (int k = 0; visit && k < part_count; k++) {
            visit(scene, count + k, &parts[k], !as_written || !fort->built);
        }
        count += part_count;
    }
    return count;
}

static void add_block(const Artillery *scene, int index, const Block *block, bool is_there) {
    (void)is_there;
    scene->blocks.shapes[index] = (BlockShape){sides_of(block), block->material};
    BodyDef def = block_def(block);
    body_add(scene->blocks.world, &def);
}

static uint64_t hash_world(uint64_t hash, const void *world) {
    return body_world_hash(world, hash);
}

void blocks_start(Sim *sim, Store *store) {
    Blocks *blocks = &((Artillery *)sim->scene)->blocks;
    blocks->count = visit_plan(sim, true, NULL);
    if (blocks->count == 0) {
        return;
    }
    const Vec2 ends[] = {{0, 0}, {1, 0}};
    BodyDef segment = segment_def(ends);
    BodyCapacity capacity = {0};
    for (int i = 0; i < SEGMENTS + blocks->count; i++) {
        body_capacity_add(&capacity,
                          i < SEGMENTS ? &segment.shape : &(BodyShape){BODY_BOX, {1, 1}});
    }
    blocks->world = body_world_create(store, capacity,
                                      (BodyRules){{0, -FALL_PULL}, .friction = 0.9, .sleep = true});
    store_hash_with(store, hash_world, blocks->world);
    blocks->wear = store_state(store, (size_t)blocks->count * sizeof *blocks->wear);
    blocks->shapes = store_scratch(store, blocks->count, sizeof *blocks->shapes);
    blocks->ground = store_picture(store, (size_t)SEGMENTS * sizeof *blocks->ground);
    for (int i = 0; i < SEGMENTS; i++) {
        body_add(blocks->world, &segment);
    }
    visit_plan(sim, true, add_block);
}

void blocks_follow_ground(const Artillery *scene) {
    const Blocks *blocks = &scene->blocks;
    for (int i = 0; blocks->world && i < SEGMENTS; i++) {
        const Vec2 *points = &scene->terrain.points[1 + i * GROUND_STRIDE];
        Vec2 *ends = blocks->ground[i];
        if (!vec2_equal(ends[0], points[0]) || !vec2_equal(ends[1], points[GROUND_STRIDE])) {
            ends[0] = points[0];
            ends[1] = points[GROUND_STRIDE];
            BodyDef def = segment_def(ends);
            body_reshape(blocks->world, i, &def);
        }
    }
}

static void raise_block(const Artillery *scene, int index, const Block *block, bool is_there) {
    BodyDef def = block_def(block);
    body_reshape(scene->blocks.world, SEGMENTS + index, &def);
    scene->blocks.wear[index] = is_there ? (BlockWear){block->damage, block->fuse} : (BlockWear){0};
    if (!is_there) {
        body_remove(scene->blocks.world, SEGMENTS + index);
    }
}

void blocks_raise(const Sim *sim, bool as_written) {
    blocks_follow_ground(sim->scene);
    visit_plan(sim, as_written, raise_block);
}

static void shatter(Sim *sim, int index) {
    const Blocks *blocks = &((const Artillery *)sim->scene)->blocks;
    const BlockShape *shape = &blocks->shapes[index];
    Body body = body_of(blocks, index);
    double size = sqrt(shape->sides.x * shape->sides.y);
    body_remove(blocks->world, SEGMENTS + index);
    blocks->wear[index] = (BlockWear){0};
    artillery_effect(
        sim, (Effect){EFFECT_SHARDS, body.pos, vec2_limit(body.vel, 20), size, shape->material});
    sim_cue(sim, (Cue){shape->material == BLOCK_CRATE ? CUE_REWARD : CUE_CRUMBLE, body.pos,
                       .size = 2 * size, .strength = 0.8});
}

// Only counts it, since the world must not change while its contacts are visited.
static void wear_down(const Blocks *blocks, int index, double damage) {
    BlockWear *wear = &blocks->wear[index];
    wear->damage = scalar_to_int(wear->damage + scalar_max(damage, 0) + 0.5, 0,
                                 block_traits[blocks->shapes[index].material].strength);
}

static void break_if_worn(Sim *sim, int index) {
    const Blocks *blocks = &((const Artillery *)sim->scene)->blocks;
    BlockWear *wear = &blocks->wear[index];
    int material = blocks->shapes[index].material;
    if (wear->damage < block_traits[material].strength) {
        return;
    }
    if (material != BLOCK_POWDER) {
        shatter(sim, index);
    } else if (wear->fuse == 0) {
        wear->fuse = KEG_FUSE_TICKS;
    }
}

// With `is_inner`, of its spine: what is left when it is pared down evenly to no thickness.
static Vec2 nearest_point(const Blocks *blocks, int index, const Body *body, Vec2 point,
                          bool is_inner) {
    Rotation turn = trig_rotation(body->angle);
    Vec2 half = vec2_scale(blocks->shapes[index].sides, 0.5);
    Box box =
        box_grow((Box){vec2_scale(half, -1), half}, is_inner ? -scalar_min(half.x, half.y) : 0);
    Vec2 local = box_clamp(box, vec2_unrotate(vec2_sub(point, body->pos), turn));
    return vec2_add(body->pos, vec2_rotate(local, turn));
}

// Only partway out to where it is struck, so that it tumbles but does not whirl.
static void kick(const Blocks *blocks, int index, const Body *body, Vec2 struck, Vec2 vel) {
    double density = block_traits[blocks->shapes[index].material].density;
    body_apply_impulse(blocks->world, SEGMENTS + index, vec2_scale(vel, body->mass / sqrt(density)),
                       vec2_lerp(body->pos, struck, 0.4));
}

void blocks_blast(Sim *sim, Vec2 center, Blast blast) {
    const Blocks *blocks = &((const Artillery *)sim->scene)->blocks;
    blocks_follow_ground(sim->scene);
    for (int i = 0; i < blocks->count; i++) {
        Body body = body_of(blocks, i);
        Vec2 near = nearest_point(blocks, i, &body, center, false);
        double gap = vec2_distance(near, center) / blast.radius;
        if (body.gone || gap >= BLAST_REACH) {
            continue;
        }
        Vec2 spine = nearest_point(blocks, i, &body, center, true);
        Vec2 way = vec2_along(vec2_unit(vec2_sub(spine, center)), vec2(0, 1), BLAST_LIFT);
        double speed = BLAST_KICK * sqrt(blast.damage / wares[WEAPON_SHELL].blast.damage);
        double left = 1 - gap / BLAST_REACH;
        kick(blocks, i, &body, near, vec2_scale(way, speed * left * left));
        wear_down(blocks, i, blast.damage * (1 - gap));
        break_if_worn(sim, i);
    }
}

void blocks_plough(Sim *sim, Vec2 from, Vec2 to) {
    const Blocks *blocks = &((const Artillery *)sim->scene)->blocks;
    for (int i = 0; i < blocks->count; i++) {
        Body body = body_of(blocks, i);
        Vec2 ram = vec2_lerp(from, to, segment_share(from, to, body.pos));
        Vec2 near = nearest_point(blocks, i, &body, ram, false);
        double gap = vec2_distance(near, ram);
        if (!body.gone && gap < RAM_WAKE) {
            kick(blocks, i, &body, near, vec2_limit(vec2_scale(vec2_sub(to, from), 2), 3));
            wear_down(blocks, i, gap < RAM_RADIUS ? INFINITY : 0);
            break_if_worn(sim, i);
        }
    }
}

typedef struct Knocks {
    const Blocks *blocks;
    Cue loudest;
} Knocks;

static void note_knock(const BodyContact *contact, void *context) {
    Knocks *knocks = context;
    for (int side = 0; side < 2 && contact->speed > QUIET_SPEED; side++) {
        int index = (side == 0 ? contact->a : contact->b) - SEGMENTS;
        if (index < 0) {
            continue;
        }
        const BlockShape *shape = &knocks->blocks->shapes[index];
        wear_down(knocks->blocks, index, KNOCK_DAMAGE * (contact->speed - HARMLESS_SPEED));
        double strength = scalar_min(contact->speed / (2.5 * HARMLESS_SPEED), 1);
        if (strength > knocks->loudest.strength) {
            knocks->loudest = (Cue){block_traits[shape->material].knock, contact->points[0],
                                    .size = shape->sides.x + shape->sides.y, .strength = strength};
        }
    }
}

// One that is buried, or has left the field, is lost. The sea slows a block, and spoils a crate.
static void meet_surroundings(Sim *sim, int index, const Body *body) {
    const Artillery *scene = sim->scene;
    const ArtilleryGoal *goal = artillery_goal(sim);
    const Terrain *terrain = &scene->terrain;
    bool is_wet = goal->has_sea && body->pos.y < goal->sea;
    if (!box_contains(artillery_field(scene), body->pos) ||
        body->pos.y < terrain_height(terrain, body->pos.x) - 1 ||
        (is_wet && scene->blocks.shapes[index].material == BLOCK_CRATE)) {
        shatter(sim, index);
    } else if (is_wet && vec2_length(body->vel) > STEADY_SPEED) {
        if (body->pos.y - body->vel.y * TICK_SECONDS >= goal->sea) {
            artillery_effect(sim, (Effect){EFFECT_SPRAY, {body->pos.x, goal->sea}, .size = 5});
            sim_cue(sim, (Cue){CUE_SPLASH, body->pos, {0, 1}, .size = 5, .strength = 0.6});
        }
        body_set_velocity(scene->blocks.world, SEGMENTS + index,
                          vec2_scale(body->vel, SINKING_DRAG), body->spin * SINKING_DRAG);
    }
}

void blocks_step(Sim *sim) {
    const Blocks *blocks = &((const Artillery *)sim->scene)->blocks;
    if (!blocks->world) {
        return;
    }
    body_world_step(blocks->world);
    if (body_world_counts(blocks->world).awake == 0) {
        return;
    }
    Knocks knocks = {blocks};
    body_world_visit_contacts(blocks->world, note_knock, &knocks);
    if (knocks.loudest.strength > 0) {
        sim_cue(sim, knocks.loudest);
    }
    for (int i = 0; i < blocks->count; i++) {
        Body body = body_of(blocks, i);
        if (!body.gone) {
            meet_surroundings(sim, i, &body);
            break_if_worn(sim, i);
        }
    }
}

bool blocks_burn(Sim *sim, void (*explode)(Sim *sim, Vec2 pos)) {
    const Blocks *blocks = &((const Artillery *)sim->scene)->blocks;
    bool burns = false;
    for (int i = 0; i < blocks->count; i++) {
        BlockWear *wear = &blocks->wear[i];
        burns = burns || wear->fuse > 0;
        if (wear->fuse > 0 && --wear->fuse == 0) {
            shatter(sim, i);
            explode(sim, point_in_range(body_of(blocks, i).pos));
        }
    }
    return burns;
}

static int block_near(const Artillery *scene, Vec2 center, double radius) {
    const BodyWorld *world = scene->blocks.world;
    return (world ? body_world_pick(world, center, radius, BODIES_FREE) : -1) - SEGMENTS;
}

bool blocks_fill(const Artillery *scene, Vec2 center, double radius) {
    return block_near(scene, center, radius) >= 0;
}

double blocks_crush(Sim *sim, Vec2 center, double radius) {
    const Blocks *blocks = &((const Artillery *)sim->scene)->blocks;
    int index = block_near(sim->scene, center, radius);
    if (index < 0 || blocks->wear[index].fuse > 0) {
        return 0;
    }
    Body body = body_of(blocks, index);
    Vec2 near = nearest_point(blocks, index, &body, center, false);
    Vec2 vel = body_velocity_at(blocks->world, SEGMENTS + index, near);
    // One that falls away from under it does no harm.
    if (vec2_length(vel) < STEADY_SPEED || vec2_dot(vel, vec2_sub(center, near)) < 0) {
        return 0;
    }
    wear_down(blocks, index, INFINITY);
    break_if_worn(sim, index);
    return scalar_clamp(vec2_length(vel) * sqrt(body.mass) / 7, 3, 35);
}

static bool cast(const Artillery *scene, Vec2 from, Vec2 direction, RayHit *hit) {
    return scene->blocks.world &&
           body_world_cast(scene->blocks.world, from, direction, BODIES_FREE, hit);
}

double blocks_sweep(const Artillery *scene, Vec2 from, Vec2 to) {
    RayHit hit;
    return cast(scene, from, vec2_sub(to, from), &hit) ? hit.distance / vec2_distance(from, to)
                                                       : INFINITY;
}

double blocks_floor(const Artillery *scene, Vec2 point) {
    RayHit hit;
    if (!cast(scene, point, vec2(0, -1), &hit) || blocks_fill(scene, point, 0) ||
        vec2_length(body_get(scene->blocks.world, hit.index).vel) > STEADY_SPEED) {
        return -INFINITY;
    }
    // Rounded, so that it does not depend on the height from which it was looked for.
    return scalar_round(hit.point.y, 256);
}

bool blocks_are_moving(const Artillery *scene) {
    for (int i = 0; i < scene->blocks.count; i++) {
        Body body = body_of(&scene->blocks, i);
        double speed = vec2_length(body.vel) + fabs(body.spin) * RADIANS_PER_DEGREE * body.reach;
        if (!body.gone && !body.asleep && speed > STILL_SPEED) {
            return true;
        }
    }
    return false;
}

int blocks_crates_left(const Artillery *scene) {
    int count = 0;
    for (int i = 0; i < scene->blocks.count; i++) {
        count +=
            scene->blocks.shapes[i].material == BLOCK_CRATE && !body_of(&scene->blocks, i).gone;
    }
    return count;
}

int blocks_standing(const Artillery *scene) {
    int count = 0;
    for (int i = 0; i < scene->blocks.count; i++) {
        count += !body_of(&scene->blocks, i).gone;
    }
    return count;
}

bool blocks_get(const Artillery *scene, int index, Block *block) {
    const Blocks *blocks = &scene->blocks;
    Body body = body_of(blocks, index);
    Vec2 half = vec2_scale(blocks->shapes[index].sides, 0.5);
    Vec2 pos = box_clamp(box_grow(box_range(), -MOST_BLOCK_SIDE), body.pos);
    *block = (Block){{vec2_sub(pos, half), vec2_add(pos, half)},
                     vec2_limit(body.vel, LIMIT_SPEED),
                     trig_wrap(body.angle),
                     scalar_clamp(body.spin, -LIMIT_SPIN, LIMIT_SPIN),
                     blocks->shapes[index].material,
                     blocks->wear[index].damage,
                     blocks->wear[index].fuse};
    return !body.gone;
}

BodyPose blocks_shown(const Artillery *scene, int index, double blend) {
    return body_shown(scene->blocks.world, SEGMENTS + index, blend);
}
