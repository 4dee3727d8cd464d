// Carom's ball world, through the interface that the game uses.
#include "engine.h"
#include "physics/world/world.h"
#include "workload.h"

typedef struct Building {
    const Setup *setup;
    World *world;
} Building;

static void build(Store *store, void *context) {
    Building *building = context;
    const Setup *setup = building->setup;
    WorldRules rules = {
        .gravity = setup->gravity,
        .bounce = setup->bounce,
        .friction = setup->friction,
        .ball_collisions = !setup->ghosts,
        .has_walls = setup->has_walls,
        .walls = setup->walls,
    };
    building->world = world_create(store, (WorldCapacity){setup->disc_count, setup->slope_count},
                                   rules, corrections_of(PHYSICS_VERSION));
}

static void *create(const Setup *setup) {
    Building building = {.setup = setup};
    trial_need(store_create(build, &building));
    for (int i = 0; i < setup->slope_count; i++) {
        const Slope *slope = &setup->slopes[i];
        world_add_segment(building.world, &(Segment){.from = vec2_sub(slope->middle, slope->arm),
                                                     .to = vec2_add(slope->middle, slope->arm),
                                                     .spin = slope->spin,
                                                     .bounce = WORLD_INHERIT,
                                                     .friction = WORLD_INHERIT});
    }
    for (int i = 0; i < setup->disc_count; i++) {
        const Disc *disc = &setup->discs[i];
        world_add_ball(building.world, &(Ball){.pos = disc->pos,
                                               .vel = disc->vel,
                                               .radius = disc->radius,
                                               .bounce = WORLD_INHERIT,
                                               .friction = WORLD_INHERIT,
                                               .fixed = setup->fixed});
    }
    return building.world;
}

static void step(void *world) {
    world_step(world);
}

static void read_disc(void *world, int index, Disc *disc) {
    int place = world_find_ball(world, index);
    Ball ball = place >= 0 ? world_ball(world, place) : (Ball){.pos = {INFINITY, INFINITY}};
    disc->pos = ball.pos;
    disc->vel = ball.vel;
}

static int cast(void *world, const Probe *probe) {
    RayHit hit;
    return world_cast_balls(world, probe->origin, probe->direction, &hit) ? hit.index : -1;
}

const Engine carom_engine = {create, step, read_disc, cast};
