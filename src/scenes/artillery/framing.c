#include "scenes/artillery/framing.h"

#include "scenes/artillery/blocks.h"
#include "scenes/artillery/shots.h"

#define EASING 0.06  // of the way to the wanted frame, each tick
#define FASTEST 0.04 // of the frame's size, each tick
#define TANK_ROOM 13.0
#define LEAST_SPAN 10.0 // metres, for a scene whose shots go nowhere

enum {
    LOOK_AHEAD_TICKS = 10 * TICKS_PER_SECOND,
    RETHINK_TICKS = TICKS_PER_SECOND / 3
};

static Box shot_room(const Artillery *scene, const Shell *shell, int ticks) {
    Forecast forecast;
    forecast_fly(&forecast, shell, &scene->terrain, ticks);
    return forecast.trace.bounds;
}

static double span_of(Box box) {
    return scalar_max(box_size(box).x, box_size(box).y);
}

// Leaves room for labels and the wind gauge above, and for some ground below. A flat shot gets sky
// over it, or half of the window would be earth.
static Box with_margins(Box box) {
    double span = span_of(box);
    double height = scalar_max(1.2 * box_size(box).y, 0.55 * box_size(box).x);
    return (Box){vec2_sub(box.min, vec2(0.07 * span, 0.08 * span)),
                 vec2(box.max.x + 0.07 * span, box.min.y + height)};
}

static Box find_home(const Sim *sim, const Artillery *scene) {
    Box home = box_empty();
    for (int i = 0; i < scene->state->cannon_count; i++) {
        home = box_include(home, scene->cannons[i].pos);
    }
    const Cannon *cannon = artillery_cannon(scene);
    if (cannon) {
        Shell shell = shots_load(sim, cannon);
        home = box_join(home, shot_room(scene, &shell, FORECAST_TICKS));
    }
    Box land = box_empty();
    for (int i = 1; i < scene->terrain.count - 1; i++) {
        land = box_include(land, scene->terrain.points[i]);
    }
    // Terrain that would dwarf the shot is left to run off the screen.
    if (!cannon || span_of(box_join(home, land)) <= 4 * span_of(home)) {
        home = box_join(home, land);
    }
    home = box_is_empty(home) ? box_around(vec2(0, 0), 0) : home;
    return span_of(home) < LEAST_SPAN / 100 ? box_grow(home, LEAST_SPAN / 2) : home;
}

// Every piece and fort, with sky for a lob, and ground for a crater and the rack.
static Box battlefield(const Sim *sim, const Artillery *scene) {
    Box field = box_empty();
    for (int i = 0; i < scene->match->tank_count; i++) {
        field = box_join(field, box_around(scene->match->tanks[i].cannon.pos, TANK_ROOM));
    }
    for (int i = 0; i < scene->match->target_count; i++) {
        field = box_join(field, box_around(scene->targets[i].pos, scene->targets[i].radius + 8));
    }
    Block block;
    for (int i = 0; i < scene->blocks.count; i++) {
        field = blocks_get(scene, i, &block) ? box_join(field, box_grow(block.box, 8)) : field;
    }
    field.max.y = scalar_max(field.max.y, terrain_top(&scene->terrain, field.min.x, field.max.x));
    double seabed = artillery_goal(sim)->has_sea ? artillery_goal(sim)->sea - 2 : -INFINITY;
    for (int i = terrain_segment(&scene->terrain, field.min.x) + 1;
         scene->terrain.points[i].x < field.max.x; i++) {
        field.min.y = scalar_min(field.min.y, scalar_max(scene->terrain.points[i].y, seabed));
    }
    // To the right, room to see where a long shot falls.
    field.min.y -= 0.05 * span_of(field);
    field.max.x += 0.02 * span_of(field);
    field.max.y = scalar_max(field.max.y, field.min.y + 0.46 * box_size(field).x);
    return field;
}

// A level's camera holds still, unless a tank leaves the picture.
static Box wanted_frame(const Artillery *scene) {
    if (scene->match) {
        Box field = scene->picture->field;
        for (const Tank *tank = scene->match->tanks;
             tank < scene->match->tanks + scene->match->tank_count; tank++) {
            field =
                tank->health > 0 ? box_join(field, box_around(tank->cannon.pos, TANK_ROOM)) : field;
        }
        return field;
    }
    Box frame = scene->home;
    for (int i = 0; i < scene->picture->landing_count; i++) {
        const Landing *landing = &scene->landings[i];
        frame = box_include(frame, landing->point);
        frame.max.y = scalar_max(frame.max.y, landing->apex);
    }
    const Trace *trace = artillery_last_trace(scene);
    if (trace) {
        frame = box_join(frame, trace->bounds);
    }
    if (trace && trace->fate == SHELL_FLYING) {
        frame = box_join(frame, scene->picture->expected);
    }
    return with_margins(frame);
}

// A forecast goes stale when the air changes or the shell outlasts it.
static bool needs_forecast(const Artillery *scene) {
    const ArtilleryState *state = scene->state;
    const Shell *shell = &state->last.shell;
    if (state->fired == 0 || shell->fate != SHELL_FLYING) {
        return false;
    }
    bool new_air = state->change_count > 0 &&
                   shell->ticks - scene->changes[state->change_count - 1].ticks <= RETHINK_TICKS;
    return (shell->ticks - state->first.ticks) % (new_air ? RETHINK_TICKS : LOOK_AHEAD_TICKS / 2) ==
           0;
}

void framing_start(const Sim *sim, Artillery *scene) {
    scene->home = scene->match ? battlefield(sim, scene) : find_home(sim, scene);
    scene->picture->field = scene->home;
    const Cannon *cannon = artillery_cannon(scene);
    scene->usual_power = cannon && cannon->power >= 1 ? cannon->power : 30;
    scene->usual_power = scene->match ? 0.55 * TANK_TOP_POWER : scene->usual_power;
    scene->picture->expected = box_empty();
    scene->picture->frame = scene->picture->frame_before = wanted_frame(scene);
}

void framing_follow_land(const Sim *sim) {
    const Artillery *scene = sim->scene;
    scene->picture->field = battlefield(sim, scene);
}

static Box box_toward(Box from, Box to, double share) {
    return (Box){vec2_lerp(from.min, to.min, share), vec2_lerp(from.max, to.max, share)};
}

void framing_step(const Artillery *scene) {
    ArtilleryPicture *picture = scene->picture;
    const Shell *shell = &scene->state->last.shell;
    if (!scene->match && needs_forecast(scene)) {
        picture->expected = shot_room(scene, shell, LOOK_AHEAD_TICKS);
    }
    picture->frame_before = picture->frame;
    Box wanted = wanted_frame(scene);
    double gap = vec2_distance(wanted.min, picture->frame.min) +
                 vec2_distance(wanted.max, picture->frame.max);
    double furthest = FASTEST * span_of(picture->frame);
    picture->frame =
        box_toward(picture->frame, wanted, EASING * gap > furthest ? furthest / gap : EASING);
    if (!scene->match && scene->state->fired > 0 && shell->fate == SHELL_FLYING) {
        Vec2 next = vec2_along(shell_position(shell), shell_velocity(shell), TICK_SECONDS);
        picture->frame = box_include(picture->frame, next);
    }
}

Box artillery_frame(const Sim *sim, double blend) {
    const Artillery *scene = sim->scene;
    return box_toward(scene->picture->frame_before, scene->picture->frame, blend);
}
