// The kind is an arena and a hand, as in `slopes`, with machines that work on the balls.
// With a goal it is a level, as there.
#include "scenes/playground/playground.h"

#include "parts/drains.h"
#include "parts/lasers.h"
#include "parts/level/planner.h"
#include "parts/puzzle/records.h"
#include "parts/sparks.h"
#include "parts/spouts.h"
#include "parts/wind.h"
#include "parts/wiring/records.h"
#include "physics/shell/motion.h"

#define USUAL_DRAG 0.05
#define VOLLEY_SECONDS 0.15

typedef struct Settings {
    ArenaSettings arena;
    double wind, drag, pace;
    bool has_drag;
    double gravitation;
} Settings;

typedef struct Goal {
    LevelGoal level;
    PuzzleGoal puzzle;
    int32_t shots, fired, drained;
} Goal;

typedef struct Content {
    ArenaContent arena;
    List carousels, lasers, cannons, emitters, drains;
    WiringContent wiring;
    Goal goal;
    bool has_goal;
} Content;

typedef struct Scene {
    Arena arena;
    Rides rides;
    Lasers lasers;
    Spouts cannons, emitters;
    Drains *drains;
    double *blown;  // picture: how far the air has moved
    int32_t *fired; // state, in a level: the shots of this try
    Level level;
} Scene;

typedef struct Controller {
    Planner planner;
    double volley_wait;
} Controller;

static const Field setting_rows[] = {
    ARENA_SETTING_ROWS,
    {KEY(Settings, wind), AS_NUMBER(-LIMIT_SPEED, LIMIT_SPEED, "m/s"), .slider = {-20, 20, 0.5},
     .help = "The air's velocity along +x."},
    {OPTIONAL_KEY(Settings, drag), AS_NUMBER(0, MOTION_TOP_DRAG, "1/m"), .initial = {USUAL_DRAG},
     .help = "The air accelerates a ball by -drag |v - wind| (v - wind). By default 0.05 in a "
             "wind, and 0 without."},
    {KEY(Settings, pace), AS_NUMBER(-10, 10, NULL), .initial = {1}, .slider = {-3, 3, 0.1},
     .label = "Carousel speed", .help = "Multiplies the spin of every carousel."},
    GRAVITATION_ROW(Settings),
};
static const FieldTable settings_table = {"scene", TABLE_OF(Settings, setting_rows)};

static const Field goal_rows[] = {
    LEVEL_GOAL_ROWS,
    PUZZLE_GOAL_ROWS(Goal),
    {KEY(Goal, shots), AS_INT(0, 1000), .help = "How often the player may `fire` in a try."},
    {KEY(Goal, fired), AS_INT(0, 1000), .of_run = true, .help = "The shots of this try."},
    {KEY(Goal, drained), AS_INT(0, INT32_MAX), .of_run = true,
     .help = "The balls that drains have taken in this try."},
};
static const FieldTable goal_table = {"goal", TABLE_OF(Goal, goal_rows)};

static const Field content_rows[] = {
    ARENA_CONTENT_ROWS,
    {KEY(Content, carousels), AS_LIST(carousel_table, LIMIT_MACHINES),
     .help = "Turning discs that carry pegs, slopes, machines and smaller carousels."},
    {KEY(Content, lasers), AS_LIST(laser_part_table, LIMIT_MACHINES),
     .help = "Beams that reflect off mirrors and push the first ball."},
    {KEY(Content, cannons), AS_LIST(ball_cannon_table, LIMIT_MACHINES),
     .help = "Guns that fire balls."},
    {KEY(Content, emitters), AS_LIST(emitter_table, LIMIT_MACHINES),
     .help = "Pipes that pour balls."},
    {KEY(Content, drains), AS_LIST(drain_table, LIMIT_MACHINES),
     .help = "Holes that take balls away."},
    WIRING_ROWS(Content),
    {OPTIONAL_KEY(Content, goal), AS_GOAL(goal_table),
     .help = "Makes it a level: everything waits for `go`, and then its `conditions` must be met, "
             "or the balls reach the cups."},
};
static const FieldTable content_table = {"scene", TABLE_OF(Content, content_rows)};

enum {
    VERB_FIRE = LEVEL_VERB_COUNT
};

static const Verb verbs[] = {
    LEVEL_VERBS,
    [VERB_FIRE] = {"fire", .help = "Fires every cannon and emitter, and pulses every laser."},
};

enum {
    CONTROL_FIRE = PLANNER_CONTROL_COUNT,
    CONTROL_SHOOT,
    CONTROL_REVERSE
};

static const Control control_rows[] = {
    PLANNER_CONTROLS,
    [CONTROL_FIRE] =
        {"fire", "Fire everything; hold for volleys", {KEY_SPACE}, "Fire", {KEY_PAD_A}},
    [CONTROL_SHOOT] = {"shoot", "Fire, during a try", {KEY_C}, "Fire", {KEY_PAD_RIGHT_BUMPER}},
    [CONTROL_REVERSE] =
        {"reverse", "Reverse the carousels", {KEY_C}, "Reverse", {KEY_PAD_RIGHT_BUMPER}},
};

static Box machines_reach(const Document *document) {
    const PartType types[] = {PART_CAROUSEL, PART_LASER, PART_CANNON, PART_EMITTER, PART_DRAIN};
    Box reach = box_empty();
    for (int k = 0; k < COUNT_OF(types); k++) {
        PartList machines = part_list(document, types[k]);
        const Field *pos = field_with_role(machines.field->table, FIELD_ROLE_POSITION);
        const Field *radius = field_with_role(machines.field->table, FIELD_ROLE_RADIUS);
        for (int i = 0; i < machines.count; i++) {
            const void *record = part_record(machines, i);
            double size = radius ? *(const double *)field_of(radius, record) : 0;
            reach = box_join(reach, box_around(*(const Vec2 *)field_of(pos, record), size));
        }
    }
    // Machines are drawn at a fixed size, so a lone one needs room around it.
    return box_is_empty(reach) ? reach : box_join(reach, box_around(box_center(reach), 2));
}

static bool check(const Document *document, Fault *fault) {
    const Content *content = document->content;
    return goal_check_marks(&content->goal.level.marks,
                            LEVEL_COUNTERS | 1U << COUNTER_DRAINED | 1U << COUNTER_SHOTS, fault) &&
           arena_check(document, fault);
}

static const Goal *goal_of(const Sim *sim) {
    return &((const Content *)sim->document->content)->goal;
}

static void count_for_level(const Sim *sim, Counters *counters) {
    const Scene *scene = sim->scene;
    counters->of[COUNTER_SHOTS] = *scene->fired;
    counters->of[COUNTER_DRAINED] = goal_of(sim)->drained + drains_total(scene->drains);
}

static LevelMachines machines_of(const Content *content) {
    bool makes = content->cannons.count + content->emitters.count > 0;
    bool moves = makes || content->lasers.count + content->carousels.count > 0;
    bool takes = content->drains.count > 0;
    for (int i = 0; i < content->arena.cups.count; i++) {
        const CupRecord *cup = list_at(&content->arena.cups, i, sizeof *cup);
        takes = takes || cup->has_holds;
    }
    return (LevelMachines){moves || takes || content->goal.shots > 0, moves, makes,
                           count_for_level};
}

static void *start(Sim *sim, Store *store) {
    const Content *content = sim->document->content;
    const LevelGoal *goal = content->has_goal ? &content->goal.level : NULL;
    Scene *scene = store_scratch(store, 1, sizeof *scene);
    ArenaExtras extras = level_extras(goal, machines_reach(sim->document));
    extras.attractors = content->drains.count;
    scene->arena = arena_create(sim, store, extras);
    scene->rides = rides_create(store, &scene->arena, &content->carousels);
    scene->lasers = lasers_create(store, &scene->rides, &content->lasers);
    scene->cannons = spouts_create(store, &scene->rides, &content->cannons, SPOUT_CANNON);
    scene->emitters = spouts_create(store, &scene->rides, &content->emitters, SPOUT_EMITTER);
    scene->drains = drains_create(store, &scene->rides, &content->drains);
    scene->blown = store_picture(store, sizeof *scene->blown);
    if (goal) {
        scene->fired = store_state(store, sizeof *scene->fired);
        *scene->fired = content->goal.fired;
    }
    level_start(&scene->level, store, &scene->arena, goal, machines_of(content));
    lasers_trace(&scene->lasers);
    return scene;
}

// In a level, a shot is taken from the goal's `shots`, and only during a try.
static bool take_shot(Sim *sim) {
    const Scene *scene = sim->scene;
    if (!scene->level.goal) {
        return true;
    }
    if (level_is_waiting(&scene->level) || *scene->fired >= goal_of(sim)->shots) {
        sim_cue(sim, (Cue){CUE_DENIED, .strength = 0.3});
        return false;
    }
    ++*scene->fired;
    return true;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    const Scene *scene = sim->scene;
    if (action->verb != VERB_FIRE) {
        bool done = level_act(&scene->level, action, error);
        lasers_trace(&scene->lasers);
        return done;
    }
    if (take_shot(sim)) {
        spouts_fire(&scene->cannons);
        spouts_fire(&scene->emitters);
        lasers_pulse(&scene->lasers);
    }
    return true;
}

static double drag_in_use(const Settings *settings) {
    if (settings->has_drag) {
        return settings->drag;
    }
    return settings->wind != 0 ? USUAL_DRAG : 0;
}

static void step(Sim *sim) {
    const Scene *scene = sim->scene;
    const Settings *settings = sim->settings;
    if (level_is_waiting(&scene->level)) {
        return;
    }
    rides_step(&scene->rides, settings->pace);
    wind_blow(scene->arena.machine, settings->wind, drag_in_use(settings));
    *scene->blown += settings->wind * TICK_SECONDS;
    drains_aim(scene->drains);
    arena_step(&scene->arena);
    drains_step(scene->drains);
    spouts_step(&scene->cannons);
    spouts_step(&scene->emitters);
    lasers_step(&scene->lasers);
    level_judge(&scene->level);
    if (level_is_waiting(&scene->level)) {
        lasers_trace(&scene->lasers); // the try has failed, and the plan's lines are back
    }
}

static void report(const Sim *sim, JsonWriter *json) {
    const Scene *scene = sim->scene;
    arena_report(&scene->arena, json);
    rides_report(&scene->rides, json);
    lasers_report(&scene->lasers, json);
    spouts_report(&scene->cannons, "cannons", json);
    spouts_report(&scene->emitters, "emitters", json);
    drains_report(scene->drains, json);
    level_report(&scene->level, json);
    if (scene->level.goal) {
        json_put_number(json, "shots", *scene->fired);
    }
}

static bool capture(const Sim *sim, Document *document) {
    const Scene *scene = sim->scene;
    Content *content = document->content;
    lasers_capture(&scene->lasers, &content->lasers);
    spouts_capture(&scene->cannons, &content->cannons);
    spouts_capture(&scene->emitters, &content->emitters);
    drains_capture(scene->drains, &content->drains);
    if (scene->level.goal) {
        Counters counters = level_counters(&scene->level);
        content->goal.fired = *scene->fired;
        content->goal.drained = scalar_to_int(counters.of[COUNTER_DRAINED], 0, INT32_MAX);
    }
    return arena_capture(&scene->arena, document) && rides_capture(&scene->rides, document) &&
           level_capture(&scene->level, &content->goal.level);
}

static void control(const Sim *sim, const Controls *controls, void *memory, Intent *intent) {
    const Scene *scene = sim->scene;
    Controller *controller = memory;
    const ControlState *fire = &controls->of[CONTROL_FIRE];
    planner_control(&controller->planner, &scene->level, controls, intent);
    if (controls->of[CONTROL_SHOOT].pressed) {
        intent_add(intent, action_plain(VERB_FIRE));
    }
    controller->volley_wait -= controls->seconds;
    if (fire->pressed || (fire->amount > 0 && controller->volley_wait <= 0)) {
        intent_add(intent, action_plain(VERB_FIRE));
        controller->volley_wait = fire->pressed ? 2 * VOLLEY_SECONDS : VOLLEY_SECONDS;
    }
    if (controls->of[CONTROL_REVERSE].pressed) {
        const Settings *settings = sim->settings;
        intent_add(intent, action_set(&settings_table, "pace", -settings->pace));
    }
}

// With nothing to fire, Space drops a ball.
static bool offers_control(const Sim *sim, int index) {
    const Content *content = sim->document->content;
    bool fires = content->cannons.count + content->emitters.count + content->lasers.count > 0;
    switch (index) {
    case CONTROL_FIRE:
        return fires && !content->has_goal;
    case CONTROL_SHOOT:
        return fires && content->has_goal && content->goal.shots > 0;
    case HAND_CONTROL_DROP:
        return !fires && !content->has_goal;
    case CONTROL_REVERSE:
        return content->carousels.count > 0 && !content->has_goal;
    default:
        return planner_offers_control(&((const Scene *)sim->scene)->level, index);
    }
}

static bool retry(const Sim *sim, Action *action) {
    return level_offer_retry(&((const Scene *)sim->scene)->level, action);
}

static Hum hum(const Sim *sim) {
    return level_hum(&((const Scene *)sim->scene)->level);
}

static bool offers_slider(const Sim *sim, const Field *setting) {
    return setting->offset != offsetof(Settings, pace) || offers_control(sim, CONTROL_REVERSE);
}

static void draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Scene *scene = sim->scene;
    const Controller *controller = view->controller;
    View shown = level_view(&scene->level, view);
    double wind = ((const Settings *)sim->settings)->wind;
    double blown = *scene->blown + wind * (shown.blend - 1) * TICK_SECONDS;
    arena_draw_stage(&scene->arena, canvas);
    wind_draw(wind, view->reduced_motion ? 0 : blown, scene->arena.frame, canvas);
    rides_draw(&scene->rides, shown.blend, canvas);
    drains_draw(scene->drains, &shown, canvas);
    lasers_draw(&scene->lasers, &shown, canvas);
    level_draw(&scene->level, &shown, canvas);
    spouts_draw(&scene->cannons, shown.blend, canvas);
    spouts_draw(&scene->emitters, shown.blend, canvas);
    sparks_draw(sim, view, canvas);
    if (controller) {
        planner_draw(&controller->planner, &scene->level, view, canvas);
    }
}

static void show_figures(const Sim *sim, Hud *hud) {
    const Scene *scene = sim->scene;
    if (scene->level.goal) {
        if (goal_of(sim)->shots > 0) {
            hud_figure(hud, "Shots left", "%d", int_max(goal_of(sim)->shots - *scene->fired, 0));
        }
        level_hud(&scene->level, hud);
        return;
    }
    arena_hud(&scene->arena, hud);
    if (scene->drains->records->count > 0) {
        hud_figure(hud, "Drained", "%.0f", drains_total(scene->drains));
    }
}

static void xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Scene *scene = sim->scene;
    const Settings *settings = sim->settings;
    lasers_xray(&scene->lasers, canvas, working);
    rides_xray(&scene->rides, view, canvas, working);
    if (drag_in_use(settings) > 0) {
        working_add(working, WORKING_HEADING, "Air");
        working_add(working, WORKING_FORMULA, "a = g - %.3g |v - w| (v - w)",
                    drag_in_use(settings));
    }
    arena_xray(&scene->arena, view, canvas, working);
}

const SceneKind playground_kind = {
    .name = "playground",
    .label = "Playground",
    .help = "Lasers, carousels, cannons and slopes in one world. Fire everything at once, drag "
            "the balls and tilt the mirrors, or build a contraption of your own. In a level, "
            "tilt and draw slopes so that the machines do the rest.",
    .counters = LEVEL_COUNTERS | 1U << COUNTER_DRAINED | 1U << COUNTER_SHOTS,
    .settings = &settings_table,
    .content = &content_table,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .controls = control_rows,
    .control_count = COUNT_OF(control_rows),
    .controller_size = sizeof(Controller),
    .check = check,
    .complete = arena_complete,
    .start = start,
    .act = act,
    .allows_set = arena_allows_set,
    .step = step,
    .report = report,
    .capture = capture,
    .objects = arena_objects,
    .pick_body = arena_pick_body,
    .shared_energy = arena_shared_energy,
    .tally = arena_tally,
    .control = control,
    .offers_control = offers_control,
    .offers_slider = offers_slider,
    .retry = retry,
    .hum = hum,
    .frame = arena_frame,
    .draw = draw,
    .hud = show_figures,
    .xray = xray,
};
