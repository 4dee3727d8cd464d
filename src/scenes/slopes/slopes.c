// The kind is an arena and a hand, with the classic method's ghost and bounding boxes beside them.
// With a goal, the level's rules and its planner take the hand's place.
#include "scenes/slopes/slopes.h"

#include "parts/ghost.h"
#include "parts/sparks.h"
#include "scenes/slopes/planner.h"

static const Field setting_rows[] = {ARENA_SETTING_ROWS};
static const FieldTable settings_table = {"scene", TABLE_OF(ArenaSettings, setting_rows)};

static const Field content_rows[] = {
    ARENA_CONTENT_ROWS,
    {OPTIONAL_KEY(SlopesContent, goal), AS_GOAL(slopes_goal_table),
     .help = "Makes it a level: the balls wait for `go`, and must come to rest in the cups."},
};
static const FieldTable content_table = {"scene", TABLE_OF(SlopesContent, content_rows)};

static const Verb verbs[] = {
    HAND_VERBS,
    [LEVEL_GO] = {"go", "In a level, lets the waiting balls go.", .starts_try = true},
    [LEVEL_RETRY] = {"retry", .help = "In a level, puts the balls, spinners and gems back. Lines "
                                      "and tilts stay."},
    [LEVEL_DRAW] = {"draw",
                    "In a level, while the balls wait, draws a line as far as the ink allows.",
                    {{.name = "from", AS_POINT, .help = "Where it starts."},
                     {.name = "to", AS_POINT, .help = "Where it should end."},
                     {.name = "index",
                      AS_INT(0, INT32_MAX),
                      .optional = true,
                      .help = "The line that it replaces."}}},
    [LEVEL_ERASE] = {"erase",
                     "In a level, while the balls wait, takes a line and its ink back.",
                     {{.name = "index", AS_INT(0, INT32_MAX), .help = "Its place in `lines`."}}},
};

static const Control control_rows[] = {
    HAND_CONTROLS,
    [PLANNER_GO] = {"go", "Let the ball go, or call it back", {KEY_SPACE}, "Go, back", {KEY_PAD_A}},
    [PLANNER_CLICK] = {"draw",
                       "Draw or move a line, tilt a slope, or let the ball go",
                       {KEY_MOUSE_LEFT},
                       "Drag"},
    [PLANNER_PEN] =
        {"pen", "Hold to draw or move a line with the hand", {KEY_F}, "Draw", {KEY_PAD_X}},
    [PLANNER_ERASE] = {"erase",
                       "Erase the nearest line",
                       {KEY_MOUSE_RIGHT, KEY_B, KEY_DELETE},
                       "Erase",
                       {KEY_PAD_B}},
};

// The scene is a Level in any case; with no goal, only its arena is in use.
static void *start(Sim *sim, Store *store) {
    const SlopesContent *content = sim->document->content;
    Level *level = store_scratch(store, 1, sizeof *level);
    ArenaExtras extras = {.reach = box_empty()};
    level->arena =
        arena_create(sim, store, content->has_goal ? goal_extras(&content->goal) : extras);
    if (content->has_goal) {
        level_start(level, store, &content->goal);
    }
    return level;
}

static bool is_level(const Sim *sim) {
    return ((const Arena *)sim->scene)->is_level;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    if (is_level(sim)) {
        return level_act(sim->scene, action, error);
    }
    return action->verb >= HAND_VERB_COUNT || hand_act(sim->scene, action, error);
}

static void step(Sim *sim) {
    if (is_level(sim)) {
        level_step(sim->scene);
    } else {
        arena_step(sim->scene);
    }
}

static void report(const Sim *sim, JsonWriter *json) {
    arena_report(sim->scene, json);
    if (is_level(sim)) {
        level_report(sim->scene, json);
    }
}

static bool capture(const Sim *sim, Document *document) {
    SlopesContent *content = document->content;
    return arena_capture(sim->scene, document) &&
           (!is_level(sim) || level_capture(sim->scene, &content->goal));
}

static void control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    Planner *planner = controller;
    if (is_level(sim)) {
        planner_control(planner, sim->scene, controls, intent);
    } else {
        hand_control(&planner->hand, sim->scene, controls, intent);
    }
}

static bool offers_control(const Sim *sim, int index) {
    const Level *level = sim->scene;
    switch (index) {
    case HAND_CONTROL_DROP:
    case HAND_CONTROL_CLICK:
    case HAND_CONTROL_ADD:
    case HAND_CONTROL_FLIP:
    case HAND_CONTROL_GRAB:
        return !is_level(sim);
    case PLANNER_GO:
    case PLANNER_CLICK:
        return is_level(sim);
    case PLANNER_PEN:
    case PLANNER_ERASE:
        return is_level(sim) && level->goal->ink > 0;
    default:
        return true;
    }
}

static bool retry(const Sim *sim, Action *action) {
    *action = action_plain(LEVEL_RETRY);
    return is_level(sim) && level_can_retry(sim->scene);
}

static Hum hum(const Sim *sim) {
    return is_level(sim) ? level_hum(sim->scene) : (Hum){0};
}

static void draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Arena *arena = sim->scene;
    const Planner *planner = view->controller;
    arena_draw_stage(arena, canvas);
    if (is_level(sim)) {
        level_draw(sim->scene, view, canvas);
    } else {
        arena_draw(arena, view, canvas);
    }
    if (view->xray && !arena->settings->show_ghost && !is_level(sim)) {
        ghost_draw(arena->ghost, arena, view->blend, canvas);
    }
    sparks_draw(sim, view, canvas);
    if (planner && is_level(sim)) {
        planner_draw(planner, sim->scene, view, canvas);
    } else if (planner) {
        hand_draw(&planner->hand, arena, view, canvas);
    }
}

static void show_figures(const Sim *sim, Hud *hud) {
    const Arena *arena = sim->scene;
    if (is_level(sim)) {
        level_hud(sim->scene, hud);
        return;
    }
    arena_hud(arena, hud);
    hud_figure(hud, "Awake", "%d", world_counts(arena->world).awake);
    int focused = world_find_ball(arena->world, arena->focus->id);
    if (focused >= 0 && arena->trails.slots > 0) {
        hud_figure(hud, "Speed", "%.1f m/s", vec2_length(world_ball(arena->world, focused).vel));
    }
}

static void xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Arena *arena = sim->scene;
    arena_xray(arena, view, canvas, working);
    if (!is_level(sim)) {
        ghost_explain(arena->ghost, arena, working);
    }
}

const SceneKind slopes_kind = {
    .name = "slopes",
    .label = "Slopes",
    .help = "Balls bounce, roll and come to rest on slopes and walls. Drag a ball, and hold Shift "
            "as you let go to throw it; drag a slope to tilt it. In a level, tilt and draw slopes "
            "to bring the ball to the cup.",
    .settings = &settings_table,
    .content = &content_table,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .controls = control_rows,
    .control_count = COUNT_OF(control_rows),
    .controller_size = sizeof(Planner),
    .check = goal_check,
    .start = start,
    .act = act,
    .step = step,
    .report = report,
    .capture = capture,
    .objects = arena_objects,
    .tally = arena_tally,
    .control = control,
    .offers_control = offers_control,
    .retry = retry,
    .hum = hum,
    .frame = arena_frame,
    .draw = draw,
    .hud = show_figures,
    .xray = xray,
};
