// The kind is an arena and a hand, as in `slopes`, with machines that work on the balls.
// Keys and wires run them. With a goal it is a level, which may have conditions and parts to put.
#include "scenes/playground/playground.h"

#include "parts/machine/capture.h"
#include "parts/puzzle/assembly.h"
#include "parts/puzzle/check.h"
#include "parts/references.h"
#include "parts/wind.h"
#include "parts/wiring/check.h"
#include "physics/shell/motion.h"
#include "scenes/playground/hooks.h"

static const Field setting_rows[] = {
    ARENA_SETTING_ROWS,
    {KEY(PlaygroundSettings, wind), AS_NUMBER(-LIMIT_SPEED, LIMIT_SPEED, "m/s"),
     .slider = {-20, 20, 0.5}, .help = "The air's velocity along +x."},
    {OPTIONAL_KEY(PlaygroundSettings, drag), AS_NUMBER(0, MOTION_TOP_DRAG, "1/m"),
     .initial = {USUAL_DRAG},
     .help = "The air accelerates a ball by -drag |v - wind| (v - wind). By default 0.05 in a "
             "wind, and 0 without."},
    {KEY(PlaygroundSettings, pace), AS_NUMBER(-10, 10, NULL), .initial = {1},
     .slider = {-3, 3, 0.1}, .label = "Carousel speed",
     .help = "Multiplies the spin of every carousel."},
    GRAVITATION_ROW(PlaygroundSettings),
};
static const FieldTable settings_table = {"scene", TABLE_OF(PlaygroundSettings, setting_rows)};

static const Field goal_rows[] = {
    PUZZLE_GOAL_ROWS(Goal),
    LEVEL_GOAL_ROWS,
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

static const Verb verbs[] = {
    PLAN_VERBS,
    [VERB_FIRE] = {"fire",
                   .help =
                       "Fires every cannon and emitter that has no key, and pulses every laser."},
    [VERB_KEY] = SCENE_KEY_VERB,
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

static bool check_references(const Document *document, const Names *names, Fault *fault) {
    const Content *content = document->content;
    return references_check(document, names, fault) &&
           wiring_check(document, &content->wiring, names, fault) &&
           (!content->has_goal ||
            puzzle_check(&content->goal.puzzle, &content->wiring, names, fault));
}

static bool check(const Document *document, Fault *fault) {
    const Content *content = document->content;
    return goal_check_marks(&content->goal.level.marks, document->kind->counters, fault) &&
           arena_check(document, fault) && names_check(document, check_references, fault);
}

static void count_for_level(const Sim *sim, Counters *counters) {
    const Scene *scene = sim->scene;
    counters->of[COUNTER_SHOTS] = *scene->fired;
    counters->of[COUNTER_DRAINED] = goal_of(sim)->drained + drains_total(scene->drains);
    counters->of[COUNTER_SCORE] = scene->wiring.tallies->score;
    counters->of[COUNTER_CONDITIONS] = scene->wiring.tallies->has_won
                                           ? scene->level.machines.conditions
                                           : conditions_met(scene->conditions);
    counters->of[COUNTER_PARTS] = pieces_parts_used(&scene->plan.pieces);
    counters->of[COUNTER_INK] += pieces_ink(&scene->plan.pieces);
}

static Outlook outlook_for_level(const Sim *sim) {
    const Scene *scene = sim->scene;
    Outlook outlook = conditions_outlook(scene->conditions);
    outlook.is_lost = scene->wiring.tallies->has_lost;
    outlook.may_change |= wiring_may_act(&scene->wiring);
    return outlook;
}

static LevelMachines machines_of(const Content *content, const Scene *scene) {
    bool makes = content->cannons.count + content->emitters.count > 0;
    bool moves = makes || content->lasers.count + content->carousels.count > 0;
    bool takes = content->drains.count > 0;
    for (int i = 0; i < content->arena.cups.count; i++) {
        const CupRecord *cup = list_at(&content->arena.cups, i, sizeof *cup);
        takes = takes || cup->has_holds;
    }
    int conditions = int_max(scene->conditions->count, scene->wiring.wins);
    bool has_rules = conditions + content->wiring.sensors.count + content->wiring.wires.count > 0;
    return (LevelMachines){moves || takes || has_rules || content->goal.shots > 0,
                           moves,
                           makes,
                           count_for_level,
                           outlook_for_level,
                           conditions,
                           (int)(content->goal.puzzle.duration * TICKS_PER_SECOND + 0.5),
                           {pieces_assemble, &scene->plan.pieces}};
}

static ArenaExtras extras_of(const Document *document, const PuzzleGoal *puzzle) {
    const Content *content = document->content;
    Box reach = box_join(machines_reach(document), wiring_reach(&content->wiring));
    for (int i = 0; i < puzzle->anchors.count; i++) {
        reach = box_include(reach, anchor_at(puzzle, i));
    }
    ArenaExtras extras = level_extras(content->has_goal ? &content->goal.level : NULL, reach);
    extras.attractors = content->drains.count;
    extras.additions = pieces_capacity(puzzle);
    extras.makes_balloons =
        spouts_make_balloons(&content->cannons) || spouts_make_balloons(&content->emitters);
    for (int i = 0; i < puzzle->bin.count; i++) {
        extras.makes_balloons |= bin_record(puzzle, i)->material == MATERIAL_BALLOON;
    }
    return extras;
}

// All that is made before level_start is put back for each try.
static void *start(Sim *sim, Store *store) {
    const Content *content = sim->document->content;
    const LevelGoal *goal = content->has_goal ? &content->goal.level : NULL;
    static const PuzzleGoal no_puzzle = {0};
    const PuzzleGoal *puzzle = goal ? &content->goal.puzzle : &no_puzzle;
    Scene *scene = store_scratch(store, 1, sizeof *scene);
    scene->arena = arena_create(sim, store, extras_of(sim->document, puzzle));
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
    Drives drives = drives_create(store, &content->wiring, &scene->cannons, &scene->emitters);
    scene->wiring =
        wiring_create(store, &content->wiring, drives, scene->drains, puzzle->conditions.count);
    scene->conditions = conditions_create(store, puzzle, scene->wiring.watches, &content->wiring);
    level_start(&scene->level, store, &scene->arena, goal, machines_of(content, scene));
    plan_start(&scene->plan, store, &scene->level, puzzle);
    drives_take_keys(&scene->wiring.drives, store);
    scene->follow =
        follower_create(store, &scene->arena, &content->wiring, scene_is_building(scene));
    lasers_trace(&scene->lasers);
    return scene;
}

// In a level, a shot is taken from the goal's `shots`, and only during a try. A cannon with a
// key of its own is not limited by a goal that has none.
static bool take_shot(Sim *sim, bool by_own_key) {
    const Scene *scene = sim->scene;
    if (!scene->level.goal) {
        return true;
    }
    int shots = by_own_key && goal_of(sim)->shots == 0 ? INT32_MAX : goal_of(sim)->shots;
    if (level_is_waiting(&scene->level) || *scene->fired >= shots) {
        sim_cue(sim, (Cue){CUE_DENIED, .strength = 0.3});
        return false;
    }
    ++*scene->fired;
    return true;
}

static bool press_key(Sim *sim, SceneKey key, double amount, Error *error) {
    const Drives *drives = &((const Scene *)sim->scene)->wiring.drives;
    if (!drives->key_labels[key]) {
        return error_set(error, "nothing in this scene has the key `%s`", scene_key_names[key]);
    }
    if (amount > 0 && drives->held[key] == 0 && drives_key_fires(drives, key) &&
        take_shot(sim, true)) {
        drives_fire(drives, key);
    }
    drives->held[key] = amount;
    return true;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    const Scene *scene = sim->scene;
    if (action->verb == VERB_KEY) {
        return press_key(sim, (SceneKey)action->numbers[0], action->numbers[1], error);
    }
    if (action->verb != VERB_FIRE) {
        bool done = plan_act(&scene->plan, action, error);
        lasers_trace(&scene->lasers);
        return done;
    }
    if (take_shot(sim, false)) {
        spouts_fire(&scene->cannons);
        spouts_fire(&scene->emitters);
        lasers_pulse(&scene->lasers);
    }
    return true;
}

static void run(const Scene *scene, const PlaygroundSettings *settings) {
    arena_begin_step(&scene->arena);
    wiring_prepare(&scene->wiring);
    rides_step(&scene->rides, settings->pace);
    wind_blow(scene->arena.machine, settings->wind, drag_in_use(settings));
    *scene->blown += settings->wind * TICK_SECONDS;
    drains_aim(scene->drains);
    arena_step(&scene->arena);
    drains_step(scene->drains);
    spouts_step(&scene->cannons);
    spouts_step(&scene->emitters);
    lasers_step(&scene->lasers);
    wiring_step(&scene->wiring);
    conditions_step(scene->conditions);
    level_judge(&scene->level);
    if (level_is_waiting(&scene->level)) {
        lasers_trace(&scene->lasers); // the try has failed, and the plan's lines are back
    }
}

static void step(Sim *sim) {
    const Scene *scene = sim->scene;
    if (!level_is_waiting(&scene->level)) {
        run(scene, sim->settings);
    }
    follower_step(&scene->follow, scene_is_building(scene));
}

static void report(const Sim *sim, JsonWriter *json) {
    const Scene *scene = sim->scene;
    arena_report(&scene->arena, json);
    rides_report(&scene->rides, json);
    lasers_report(&scene->lasers, json);
    spouts_report(&scene->cannons, "cannons", json);
    spouts_report(&scene->emitters, "emitters", json);
    drains_report(scene->drains, json);
    wiring_report(&scene->wiring, json);
    level_report(&scene->level, json);
    conditions_report(scene->conditions, json);
    plan_report(&scene->plan, json);
    if (scene->level.goal) {
        json_put_number(json, "shots", *scene->fired);
    }
}

// During a try the pieces have moved, so they are saved as the scene's own bodies and joints.
static bool capture_puzzle(const Sim *sim, Content *content) {
    const Scene *scene = sim->scene;
    bool is_waiting = level_is_waiting(&scene->level);
    conditions_capture(scene->conditions, &content->goal.puzzle, is_waiting);
    return pieces_capture(&scene->plan.pieces, &content->goal.puzzle, !is_waiting) &&
           (is_waiting || machine_capture_additions(scene->arena.machine, sim->document,
                                                    &scene->arena.names, &content->arena.machine));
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
    wiring_capture(&scene->wiring, &content->wiring, document);
    bool is_whole = arena_capture(&scene->arena, document) &&
                    rides_capture(&scene->rides, document) &&
                    level_capture(&scene->level, &content->goal.level) &&
                    (!scene->level.goal || capture_puzzle(sim, content));
    drives_tidy_capture(document);
    return is_whole && references_note_gone(document);
}

static Hum hum(const Sim *sim) {
    return level_hum(&((const Scene *)sim->scene)->level);
}

const SceneKind playground_kind = {
    .name = "playground",
    .label = "Playground",
    .help = "Machines to watch, drive and build. In a puzzle, drag parts out of the tray or sketch "
            "your own, and press Space. Click a part to turn it or take it back.",
    .counters = LEVEL_COUNTERS | 1U << COUNTER_DRAINED | 1U << COUNTER_SHOTS | 1U << COUNTER_SCORE |
                1U << COUNTER_CONDITIONS | 1U << COUNTER_PARTS,
    .settings = &settings_table,
    .content = &content_table,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .controls = playground_controls,
    .control_count = CONTROL_COUNT,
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
    .try_tick = arena_try_tick,
    .xray_subject = arena_xray_subject,
    .readings = arena_readings,
    .is_handled = arena_is_handled,
    .tally = arena_tally,
    .control = playground_control,
    .offers_control = playground_offers_control,
    .control_label = playground_control_label,
    .offers_slider = playground_offers_slider,
    .planning = playground_planning,
    .tray_height = playground_tray_height,
    .draw_tray = playground_draw_tray,
    .retry = playground_retry,
    .hum = hum,
    .frame = arena_frame,
    .shot = playground_shot,
    .draw = playground_draw,
    .legend = playground_legend,
    .hud = playground_hud,
    .xray = playground_xray,
};
