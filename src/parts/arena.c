#include "parts/arena.h"

enum {
    SPARE_BALLS = 2000,
    TRAIL_SLOTS = 24,
    TRAIL_TICKS = 36
};

const char *const arena_coloring_names[] = {
    [COLORING_OWN] = "ball", [COLORING_SPEED] = "speed", NULL};

static int starting_balls(const ArenaContent *content) {
    return content->balls.count + fills_count(&content->fills);
}

bool arena_check(const Document *document, Fault *fault) {
    const ArenaContent *content = document->content;
    if (!fills_check(&content->fills, content->balls.count, fault) ||
        !slopes_check(&content->slopes, fault)) {
        return false;
    }
    return !content->has_capacity || content->capacity >= starting_balls(content) ||
           fault_set(fault, "capacity", -1, "%d is less than the scene's %d balls",
                     content->capacity, starting_balls(content));
}

static WorldRules rules_of(const Arena *arena) {
    return (WorldRules){
        .gravity = arena->settings->gravity,
        .bounce = arena->settings->bounce,
        .friction = arena->settings->friction,
        .ball_collisions = arena->settings->ball_collisions,
        .sleep = arena->settings->sleep,
        .has_walls = arena->content->has_walls,
        .walls = arena->content->walls,
    };
}

static double longer_side(Box box) {
    return scalar_max(box_size(box).x, box_size(box).y);
}

static Box starting_frame(const Arena *arena) {
    const ArenaContent *content = arena->content;
    Box things = slopes_reach(&content->slopes);
    double largest = 0;
    for (int i = 0, count = world_counts(arena->world).balls; i < count; i++) {
        Ball ball = world_ball(arena->world, i);
        things = box_join(things, box_around(ball.pos, ball.radius));
        largest = scalar_max(largest, ball.radius);
    }
    // Room to move in: a lone ball must not fill the window.
    Box open = box_at(0, 0, 5.5, 4);
    if (!box_is_empty(things)) {
        open = box_join(box_grow(things, 0.12 * longer_side(things)),
                        box_around(box_center(things), scalar_min(12 * largest, 2 + largest)));
    }
    if (!content->has_walls && !content->has_stage) {
        return open;
    }
    // Walls so far off that everything would be a speck are left out of the picture.
    Box bounds = content->has_walls ? content->walls : content->stage;
    bool specks = !box_is_empty(things) && longer_side(bounds) > 30 * longer_side(open);
    return specks ? open : box_grow(bounds, 0.015 * longer_side(bounds));
}

Arena arena_create(Sim *sim, Store *store) {
    const ArenaContent *content = sim->document->content;
    int balls = starting_balls(content);
    Arena arena = {.sim = sim, .settings = sim->settings, .content = content};
    arena.capacity = content->has_capacity ? content->capacity
                                           : int_min(balls + balls / 8 + SPARE_BALLS, LIMIT_BALLS);
    WorldCapacity capacity = {arena.capacity, content->slopes.count};
    arena.world = world_create(store, capacity, rules_of(&arena));
    arena.starts = starts_create(store, content->has_stage ? arena.capacity : 0);
    arena.drag_target = store_state(store, sizeof *arena.drag_target);
    arena.trails = trails_create(store, balls <= TRAIL_SLOTS ? TRAIL_SLOTS : 0, TRAIL_TICKS);
    arena.bounces = store_picture(store, sizeof *arena.bounces);
    arena.focus = store_picture(store, sizeof *arena.focus);

    slopes_load(arena.world, &content->slopes);
    balls_load(arena.world, &content->balls);
    // A copy of the generator, so that a saved scene, whose fills are plain balls, runs the same.
    fills_load(arena.world, &content->fills, sim->core->random);
    starts_follow(&arena.starts, arena.world);
    starts_load(&arena.starts, &content->balls);
    *arena.focus = (Focus){.id = balls_first_free(arena.world), .placings = 1};
    arena.frame = starting_frame(&arena);
    return arena;
}

void arena_focus(const Arena *arena, int index) {
    arena->focus->id = world_ball(arena->world, index).id;
    arena->focus->placings++;
}

void arena_announce(const Arena *arena, int index) {
    Ball ball = world_ball(arena->world, index);
    trails_clear(&arena->trails, index);
    arena->focus->placings += ball.id == arena->focus->id;
    sim_cue(arena->sim,
            (Cue){.type = CUE_APPEAR, .pos = ball.pos, .size = 2.5 * ball.radius, .strength = 0.3});
}

int arena_add(const Arena *arena, const Ball *ball) {
    int index = world_add_ball(arena->world, ball);
    if (index < 0) {
        sim_notice(arena->sim, "No room for another ball: this scene's capacity is %d",
                   arena->capacity);
        return -1;
    }
    starts_follow(&arena->starts, arena->world);
    arena_announce(arena, index);
    return index;
}

// Trails go by index, so they are `broken` when a removal has renumbered the balls.
static void extend_trails(const Arena *arena, bool broken) {
    int count = int_min(world_counts(arena->world).balls, arena->trails.slots);
    for (int i = 0; i < count; i++) {
        if (broken) {
            trails_clear(&arena->trails, i);
        }
        trails_extend(&arena->trails, i, world_ball(arena->world, i).pos);
    }
}

void arena_step(const Arena *arena) {
    World *world = arena->world;
    int removed_before = world_counts(world).removed;
    world_set_rules(world, rules_of(arena));
    slopes_steer(world, &arena->content->slopes);
    world_step(world);
    bounces_record(arena->bounces, world, arena->sim);

    int removed = world_counts(world).removed - removed_before;
    arena->sim->core->removed += removed;
    starts_follow(&arena->starts, world);
    for (int i = 0; i < *arena->starts.count; i++) {
        if (i != world_pulled(world) &&
            starts_return(&arena->starts, world, i, arena->content->stage)) {
            arena_announce(arena, i);
        }
    }
    extend_trails(arena, removed > 0);
}

void arena_report(const Arena *arena, JsonWriter *json) {
    int held = world_pulled(arena->world);
    if (held < 0) {
        json_put_null(json, "held");
    } else {
        json_put_number(json, "held", held);
    }
    balls_report(arena->world, json);
    slopes_report(arena->world, json);
}

bool arena_capture(const Arena *arena, Document *document) {
    ArenaContent *content = document->content;
    if (!balls_capture(arena->world, &content->balls)) {
        return false;
    }
    list_free(&content->fills);
    starts_capture(&arena->starts, &content->balls);
    slopes_capture(arena->world, &content->slopes);
    return true;
}
