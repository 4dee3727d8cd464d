#include "physics/world/random_world.h"

static double between(RandomWorld *world, double low, double high) {
    return random_between(&world->random, low, high);
}

static double spread(RandomWorld *world, double low, double high) {
    return exp(between(world, log(low), log(high)));
}

static bool chance(RandomWorld *world, double odds) {
    return between(world, 0, 1) < odds;
}

// The ends of a range are where faults live.
static double any_share(RandomWorld *world) {
    return scalar_clamp(between(world, -0.3, 1.3), 0, 1);
}

static Vec2 any_place(RandomWorld *world) {
    double distance = world->size * sqrt(between(world, 0, 1));
    return vec2_scale(trig_direction(between(world, 0, 360)), distance);
}

RandomWorld random_world_create(Vec2 origin, uint64_t seed, int most_balls) {
    RandomWorld world = {.random = random_seeded(seed)};
    RigSetup setup = {.balls = most_balls + 8, .segments = 2 * MOST_SIDES};
    world.size = spread(&world, 1, 6);
    setup.gravity = world.gravity = chance(&world, 0.1) ? 0 : GRAVITY;
    setup.bounce = any_share(&world);
    setup.friction = any_share(&world);
    setup.sleepless = chance(&world, 0.3);
    world.rig = rig_create(origin, setup);
    return world;
}

void random_world_enclose(RandomWorld *world, int most_sides) {
    world->sides = (int)spread(world, 3, most_sides + 1);
    double start = between(world, 0, 360), dent = chance(world, 0.3) ? between(world, 0, 0.2) : 0;
    Vec2 corners[MOST_SIDES];
    for (int k = 0; k < world->sides; k++) {
        double angle = 360.0 * k / world->sides;
        double radius = world->size * (1 - dent * (1 + trig_rotation(5 * angle).sin) / 2);
        corners[k] = vec2_scale(trig_direction(start + angle), radius);
    }
    for (int k = 0; k < world->sides; k++) {
        rig_add_slope(world->rig, corners[k], corners[(k + 1) % world->sides]);
    }
}

static void add_wedge(RandomWorld *world) {
    Vec2 tip = any_place(world);
    double heading = between(world, 45, 135), opening = spread(world, 2, 80);
    for (int side = -1; side <= 1; side += 2) {
        rig_add_slope(world->rig, tip,
                      vec2_along(tip, trig_direction(heading + side * opening), world->size));
    }
}

static void add_wave(RandomWorld *world) {
    int pieces = (int)spread(world, 4, 1000);
    double height = between(world, 0, 0.2) * world->size,
           level = between(world, -0.6, 0.2) * world->size;
    Vec2 last = {0};
    for (int k = 0; k <= pieces; k++) {
        double share = (double)k / pieces;
        Vec2 point =
            vec2(world->size * (2 * share - 1), level + height * trig_rotation(720 * share).cos);
        if (k > 0) {
            rig_add_slope(world->rig, last, point);
        }
        last = point;
    }
}

void random_world_furnish(RandomWorld *world) {
    if (chance(world, 0.4)) {
        add_wedge(world);
    }
    if (chance(world, 0.3)) {
        add_wave(world);
    }
    for (int pegs = (int)between(world, -3, 4); pegs > 0; pegs--) {
        Vec2 pos = any_place(world);
        Ball peg =
            rig_new_ball(world->rig, pos, world->size * spread(world, 0.01, 0.3), vec2(0, 0));
        peg.fixed = true;
        world_add_ball(world->rig.world, &peg);
    }
}

// By the even-odd rule, which shares nothing with the way the world keeps balls in.
static bool is_inside(const RandomWorld *world, Vec2 pos) {
    bool inside = false;
    for (int k = 0; k < world->sides; k++) {
        Vec2 from = vec2_sub(world_segment(world->rig.world, k).from, pos);
        Vec2 to = vec2_sub(world_segment(world->rig.world, (k + 1) % world->sides).from, pos);
        inside ^= (from.y > 0) != (to.y > 0) && vec2_cross(from, to) * (to.y - from.y) > 0;
    }
    return inside;
}

static bool has_room(const RandomWorld *world, const Ball *ball) {
    WorldCounts counts = world_counts(world->rig.world);
    for (int k = 0; k < counts.segments; k++) {
        Segment segment = world_segment(world->rig.world, k);
        if (segment_distance(segment.from, segment.to, ball->pos) < ball->radius) {
            return false;
        }
    }
    for (int k = 0; k < counts.balls; k++) {
        Ball other = world_ball(world->rig.world, k);
        if (vec2_distance(other.pos, ball->pos) < other.radius + ball->radius) {
            return false;
        }
    }
    return is_inside(world, ball->pos);
}

void random_world_fill(RandomWorld *world, int count) {
    double largest = world->size * spread(world, 0.03, 0.5) / sqrt(count),
           variety = spread(world, 1, 4);
    double heaviest = chance(world, 0.5) ? 1 : spread(world, 1, 1e9);
    double speed = chance(world, 0.4) && world->gravity > 0 ? 0 : spread(world, 0.1, 20);
    bool has_surfaces = chance(world, 0.2);
    for (int tries = 20 * count; tries > 0 && count > 0; tries--) {
        Vec2 pos = any_place(world), vel = vec2_scale(any_place(world), speed / world->size);
        Ball ball = rig_new_ball(world->rig, pos, largest / spread(world, 1, variety), vel);
        ball.mass = heaviest > 1 ? pow(heaviest, any_share(world)) : 0;
        if (has_surfaces) {
            ball.bounce = any_share(world);
            ball.friction = 2 * any_share(world);
            ball.rolling_resistance = positive_part(between(world, -0.1, 0.1));
        }
        if (has_room(world, &ball)) {
            world_add_ball(world->rig.world, &ball);
            count--;
        }
    }
}

int random_world_escapee(const RandomWorld *world) {
    for (int i = 0; i < rig_count(world->rig); i++) {
        Ball ball = world_ball(world->rig.world, i);
        if (!ball.fixed && !is_inside(world, ball.pos)) {
            return i;
        }
    }
    return -1;
}
