#include "parts/arena.h"

#include "parts/carriers.h"
#include "parts/ghost.h"
#include "parts/instruments/readings.h"
#include "parts/machine/balloons.h"
#include "parts/machine/capture.h"
#include "parts/machine/check.h"
#include "parts/machine/load.h"
#include "parts/machine/report.h"
#include "parts/machine/stage.h"
#include "parts/machine/step.h"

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

static const Field *gravitation_row(const SceneKind *kind) {
    return field_find(kind->settings, "gravitation");
}

static bool may_gravitate(int count, Error *error) {
    return count <= LIMIT_GRAVITATING ||
           error_set(error, "%d free things are more than the limit of %d under gravitation", count,
                     LIMIT_GRAVITATING);
}

static bool check_gravitating(const ArenaContent *content, Error *error) {
    int count = machine_free_count(&content->machine) + fills_free_count(&content->fills);
    for (int i = 0; i < content->balls.count; i++) {
        count += !((const BallRecord *)list_at(&content->balls, i, sizeof(BallRecord)))->fixed;
    }
    return may_gravitate(count, error);
}

static bool check_references(const Document *document, const Names *names, Fault *fault) {
    return carriers_check(document, names, fault) && machine_check_ends(document, names, fault);
}

bool arena_check(const Document *document, Fault *fault) {
    const ArenaContent *content = document->content;
    if (!fills_check(&content->fills, content->balls.count, fault) ||
        !slopes_check(&content->slopes, fault) ||
        !machine_check(document, &content->machine, fault) ||
        !names_check(document, check_references, fault)) {
        return false;
    }
    const Field *gravitation = gravitation_row(document->kind);
    if (*(const double *)field_of(gravitation, document->settings) != 0 &&
        !check_gravitating(content, &fault->error)) {
        fault->key = gravitation->name;
        fault->index = -1;
        return false;
    }
    return !content->has_capacity || content->capacity >= starting_balls(content) ||
           fault_set(fault, "capacity", -1, "%d is less than the scene's %d balls",
                     content->capacity, starting_balls(content));
}

static bool give_points(const Document *document, const Names *names, Fault *fault) {
    (void)fault;
    const MachineContent *machine = &((const ArenaContent *)document->content)->machine;
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        for (int i = 0; i < machine->joints[kind].count; i++) {
            joint_record_give_points(joint_record(machine, kind, i), kind, document, names);
        }
    }
    return true;
}

bool arena_complete(Document *document, Fault *fault) {
    return names_check(document, give_points, fault);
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

BodyRules arena_body_rules(const Arena *arena) {
    return (BodyRules){
        .gravity = arena->settings->gravity,
        .bounce = arena->settings->bounce,
        .friction = arena->settings->friction,
        .gravitation = *arena->gravitation,
        .ball_collisions = arena->settings->ball_collisions,
        .sleep = arena->settings->sleep,
    };
}

static double longer_side(Box box) {
    return scalar_max(box_size(box).x, box_size(box).y);
}

static Box starting_frame(const Arena *arena, Box extra) {
    const ArenaContent *content = arena->content;
    Box things =
        box_join(box_join(slopes_reach(&content->slopes), cups_reach(&content->cups)), extra);
    things = box_join(things, machine_reach(arena->machine));
    things = box_join(things, instruments_reach(&content->instruments));
    double largest = arena->machine->has_parts ? BALL_USUAL_RADIUS / 2 : 0;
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

Arena arena_create(Sim *sim, Store *store, ArenaExtras extras) {
    const ArenaContent *content = sim->document->content;
    int balls = starting_balls(content);
    Arena arena = {.sim = sim, .settings = sim->settings, .content = content};
    arena.gravitation = field_of(gravitation_row(sim->kind), sim->settings);
    arena.names = names_create(store, sim->document);
    arena.first_region = store_mark(store);
    arena.capacity = content->has_capacity ? content->capacity
                                           : int_min(balls + balls / 8 + SPARE_BALLS, LIMIT_BALLS);
    arena.is_level = document_is_level(sim->document);
    WorldCapacity capacity = {arena.capacity + content->bumpers.count,
                              content->slopes.count + CUP_SIDES * content->cups.count +
                                  extras.segments,
                              content->machine.attractors.count + extras.attractors};
    arena.world = world_create(store, capacity, rules_of(&arena), sim->corrections);
    arena.starts = starts_create(store, content->has_stage || arena.is_level ? capacity.balls : 0);
    arena.drag_target = store_state(store, sizeof *arena.drag_target);
    arena.trails = trails_create(store, balls <= TRAIL_SLOTS ? TRAIL_SLOTS : 0, TRAIL_TICKS);
    arena.trail_ids = store_picture(store, TRAIL_SLOTS * sizeof *arena.trail_ids);
    arena.ghost = store_picture(store, sizeof *arena.ghost);
    arena.bounces = store_picture(store, sizeof *arena.bounces);
    arena.focus = store_picture(store, sizeof *arena.focus);

    slopes_load(arena.world, &content->slopes);
    balls_load(arena.world, &content->balls);
    // A copy of the generator, so that a saved scene, whose fills are plain balls, runs the same.
    fills_load(arena.world, &content->fills, sim->core->random);
    arena.balls = (Balls){arena.world, world_counts(arena.world).balls, content->bumpers.count,
                          &content->balls};
    arena.bumpers = bumpers_create(sim, store, arena.world, &content->bumpers);
    arena.cups = cups_create(store, arena.world, &content->cups, arena.capacity);
    Error unused;
    arena.machine = machine_create(
        store, &(MachineSetup){sim->document, &content->machine, &arena.names, arena.world,
                               capacity, arena_body_rules(&arena), extras.additions,
                               check_gravitating(content, &unused)});
    arena.has_balloons = extras.makes_balloons || balloons_exist(arena.machine);
    arena.sounds = machine_sounds_create(store, arena.machine);
    cups_watch(&arena.cups, arena.machine);
    starts_follow(&arena.starts, arena.world);
    starts_load(&arena.starts, &content->balls);
    *arena.focus = (Focus){.id = balls_first_free(arena.world), .placings = 1};
    arena.instruments =
        instruments_create(store, &content->instruments, arena.machine, &arena.names);
    arena.frame = starting_frame(&arena, extras.reach);
    ghost_follow(arena.ghost, &arena);
    return arena;
}

void arena_focus(const Arena *arena, int index) {
    arena->focus->id = world_ball_id(arena->world, index);
    arena->focus->placings++;
}

void arena_announce(const Arena *arena, int index) {
    Ball ball = world_ball(arena->world, index);
    if (arena->trail_ids[ball.id % TRAIL_SLOTS] == ball.id) {
        trails_clear(&arena->trails, ball.id % TRAIL_SLOTS);
    }
    arena->focus->placings += ball.id == arena->focus->id;
    sim_cue(arena->sim,
            (Cue){.type = CUE_APPEAR, .pos = ball.pos, .size = 2.5 * ball.radius, .strength = 0.3});
}

static int ball_count(const Arena *arena) {
    int count = world_counts(arena->world).balls;
    return count - bumpers_before(&arena->bumpers, count);
}

// To the ball world, a ball that it has lent is asleep.
int arena_awake(const Arena *arena) {
    const Machine *machine = arena->machine;
    return world_counts(arena->world).awake +
           (machine_is_running(machine) ? body_world_counts(machine->world).awake : 0);
}

static int free_count(const Arena *arena) {
    int count = 0;
    for (int i = 0, balls = world_counts(arena->world).balls; i < balls; i++) {
        count += !world_ball(arena->world, i).fixed;
    }
    for (int id = 0; id < arena->machine->ids; id++) {
        Body body = body_get(arena->machine->world, id);
        count += machine_owns(arena->machine, id) && !body.fixed && !body.gone;
    }
    return count;
}

bool arena_is_full(const Arena *arena) {
    return ball_count(arena) >= arena->capacity ||
           (*arena->gravitation != 0 && free_count(arena) >= LIMIT_GRAVITATING);
}

int arena_add(const Arena *arena, const Ball *ball) {
    int index = world_add_ball(arena->world, ball);
    starts_follow(&arena->starts, arena->world);
    return index;
}

void arena_remove(const Arena *arena, const int *indices, int count) {
    world_remove_balls(arena->world, indices, count);
    starts_follow(&arena->starts, arena->world);
}

int arena_pick_slope(const Arena *arena, Vec2 point, double reach) {
    int picked = -1;
    for (int i = 0; i < arena->content->slopes.count; i++) {
        const SlopeRecord *record = list_at(&arena->content->slopes, i, sizeof *record);
        Segment slope = world_segment(arena->world, i);
        double distance = segment_distance(slope.from, slope.to, point);
        if (distance < reach && (record->loose || !arena->is_level)) {
            reach = distance;
            picked = i;
        }
    }
    return picked;
}

// A ball's slot follows from its id. A newer ball takes it over only from one that has gone.
static void extend_trails(const Arena *arena) {
    int count = world_counts(arena->world).balls;
    if (count > 4 * arena->trails.slots) {
        for (int slot = 0; slot < arena->trails.slots; slot++) {
            trails_clear(&arena->trails, slot); // in a crowd they are only clutter
        }
        return;
    }
    for (int i = 0; i < count; i++) {
        Ball ball = world_ball(arena->world, i);
        int slot = ball.id % TRAIL_SLOTS, *owner = &arena->trail_ids[slot];
        if (*owner != ball.id && !ball.fixed &&
            (arena->trails.totals[slot] == 0 || world_find_ball(arena->world, *owner) < 0)) {
            *owner = ball.id;
            trails_clear(&arena->trails, slot);
        }
        if (*owner == ball.id && !ball.fixed) {
            trails_extend(&arena->trails, slot, ball.pos);
        }
    }
}

static void keep_on_stage(const Arena *arena) {
    World *world = arena->world;
    if (arena->content->has_stage && !arena->is_level) {
        machine_keep_on_stage(arena->machine, arena->content->stage, arena->sim);
    }
    starts_follow(&arena->starts, world);
    for (int i = 0; i < *arena->starts.count && !arena->is_level; i++) {
        if (i != world_pulled(world) &&
            machine_ball_body(arena->machine, (int)arena->starts.of[i].id) < 0 &&
            starts_return(&arena->starts, world, i, arena->content->stage)) {
            arena_announce(arena, i);
        }
    }
}

void arena_begin_step(const Arena *arena) {
    instruments_begin(arena->instruments, arena_body_rules(arena));
}

void arena_step(const Arena *arena) {
    World *world = arena->world;
    int removed_before = world_counts(world).removed;
    world_set_rules(world, rules_of(arena));
    slopes_steer(world, &arena->content->slopes);
    if (arena->has_balloons) {
        balloons_lift(arena->machine, arena->settings->gravity);
    }
    arena->sim->core->removed += machine_step(arena->machine, arena_body_rules(arena));
    bounces_record(arena->bounces, world, arena->sim);
    machine_sounds_cue(&arena->sounds, arena->sim);
    bumpers_kick_late(&arena->bumpers);
    bumpers_kick_bodies(&arena->bumpers, arena->machine);
    instruments_read(arena->instruments, arena_body_rules(arena));

    arena->sim->core->removed += world_counts(world).removed - removed_before;
    keep_on_stage(arena);
    arena_remove(arena, arena->cups.leaving, cups_count(&arena->cups, arena->sim));
    extend_trails(arena);
    ghost_step(arena->ghost, arena);
}

void arena_report(const Arena *arena, JsonWriter *json) {
    int body = machine_held(arena->machine, NULL);
    int held = int_max(world_pulled(arena->world), machine_body_ball(arena->machine, body));
    if (held < 0) {
        json_put_null(json, "held");
    } else {
        json_put_number(json, "held", held - bumpers_before(&arena->bumpers, held));
    }
    balls_report(&arena->balls, json);
    slopes_report(arena->world, &arena->content->slopes, json);
    bumpers_report(&arena->bumpers, json);
    cups_report(&arena->cups, json);
    machine_report(arena->machine, arena_body_rules(arena), json);
    instruments_report(arena->instruments, arena_body_rules(arena), json);
}

bool arena_capture(const Arena *arena, Document *document) {
    ArenaContent *content = document->content;
    if (!balls_capture(&arena->balls, &content->balls)) {
        return false;
    }
    list_free(&content->fills);
    starts_capture(&arena->starts, &arena->balls, &content->balls);
    slopes_capture(arena->world, &content->slopes);
    bumpers_capture(&arena->bumpers, &content->bumpers);
    cups_capture(&arena->cups, &content->cups);
    return machine_capture(arena->machine, &content->machine, content->has_stage);
}

void arena_hud(const Arena *arena, Hud *hud) {
    if (ball_count(arena) > 0 || arena->machine->bodies == 0) {
        hud_figure(hud, "Balls", "%d%s", ball_count(arena), arena_is_full(arena) ? ", full" : "");
    }
    if (arena->machine->bodies > 0) {
        hud_figure(hud, "Bodies", "%d", machine_body_count(arena->machine));
    }
    if (arena->content->cups.count > 0) {
        hud_figure(hud, "Caught", "%.0f", cups_caught(&arena->cups));
    }
}

void arena_objects(const Sim *sim, ObjectVisitor visitor) {
    const Arena *arena = sim->scene;
    balls_visit(&arena->balls, arena->settings->gravity, visitor);
    machine_visit(arena->machine, arena->settings->gravity, visitor);
}

bool arena_pick_body(const Sim *sim, Vec2 point, double reach, int *id) {
    const Machine *machine = ((const Arena *)sim->scene)->machine;
    int body = machine->has_parts ? body_world_pick(machine->world, point, reach, BODIES_OWN) : -1;
    *id = machine_object_id(body);
    return body >= 0 && body < machine->bodies;
}

Energy arena_shared_energy(const Sim *sim) {
    const Arena *arena = sim->scene;
    return machine_shared_energy(arena->machine, arena_body_rules(arena));
}

bool arena_try_tick(Sim *spare, const SceneObject *object, Forces *forces) {
    return instruments_try_tick(((const Arena *)spare->scene)->instruments, spare, object, forces);
}

void arena_readings(const Sim *sim, MeasurementVisitor visitor) {
    instruments_visit(((const Arena *)sim->scene)->instruments, sim->core->tick > 0, visitor);
}

bool arena_is_handled(const Sim *sim) {
    const Arena *arena = sim->scene;
    return world_pulled(arena->world) >= 0 || machine_held(arena->machine, NULL) >= 0;
}

bool arena_allows_set(const Sim *sim, const Action *action, Error *error) {
    return action_parameter(sim->kind, action, 0) != gravitation_row(sim->kind) ||
           action->numbers[0] == 0 ||
           (check_gravitating(sim->document->content, error) &&
            may_gravitate(free_count(sim->scene), error));
}

Tally arena_tally(const Sim *sim) {
    const Arena *arena = sim->scene;
    WorldCounts counts = world_counts(arena->world);
    const Machine *machine = arena->machine;
    int of_bodies = machine_is_running(machine) ? body_world_counts(machine->world).contacts : 0;
    return (Tally){counts.balls, counts.contacts + of_bodies};
}

Box arena_frame(const Sim *sim, double blend) {
    (void)blend;
    return ((const Arena *)sim->scene)->frame;
}
