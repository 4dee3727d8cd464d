// The kind is an arena and a hand, with the classic method's ghost and bounding boxes beside them.
// With a goal, the level's rules and its pen take the hand's place.
#include "scenes/slopes/slopes.h"

#include "parts/ghost.h"
#include "parts/references.h"
#include "parts/sparks.h"
#include "parts/wiring/check.h"
#include "scenes/slopes/legend.h"
#include "scenes/slopes/pen.h"

typedef struct Settings {
    ArenaSettings arena;
    double gravitation;
} Settings;

typedef struct Content {
    ArenaContent arena;
    List gone;
    DesignGoal goal;
    bool has_goal;
} Content;

typedef struct Scene {
    Arena arena;
    Level level;
    Design design;
} Scene;

static const Field setting_rows[] = {ARENA_SETTING_ROWS, GRAVITATION_ROW(Settings)};
static const FieldTable settings_table = {"scene", TABLE_OF(Settings, setting_rows)};

static const Field goal_rows[] = {
    LEVEL_GOAL_ROWS,
    {KEY(DesignGoal, freehand), .type = FIELD_BOOL, .label = "Curves allowed",
     .help = "Lets the player draw curves as well as straight lines."},
    {KEY(DesignGoal, curves), AS_LIST(curve_table, MOST_CURVES), .of_run = true,
     .help = "The curves that the player has drawn."},
};
static const FieldTable goal_table = {"goal", TABLE_OF(DesignGoal, goal_rows)};

static const Field content_rows[] = {
    ARENA_CONTENT_ROWS,
    {KEY(Content, gone), AS_LIST(gone_table, 4 * LIMIT_INSTRUMENTS), .of_run = true,
     .help = "Things that instruments name, and that had left the scene when it was saved."},
    {OPTIONAL_KEY(Content, goal), AS_GOAL(goal_table),
     .help = "Makes it a level: the balls wait for `go`, and must come to rest in the cups."},
};
static const FieldTable content_table = {"scene", TABLE_OF(Content, content_rows)};

static bool check(const Document *document, Fault *fault) {
    const Content *content = document->content;
    const List *cups = &content->arena.cups;
    for (int i = 0; content->has_goal && i < cups->count; i++) {
        if (((const CupRecord *)list_at(cups, i, sizeof(CupRecord)))->has_holds) {
            return fault_set(fault, "cups", i,
                             "a level's cup keeps its balls for the next try, so it cannot have "
                             "`holds`; the goal's `balls` says how many are wanted");
        }
    }
    if (content->goal.curves.count > 0 && !content->goal.freehand) {
        return fault_set(fault, "goal", -1, "it has `curves`, so it needs `freehand` too");
    }
    return curves_check(&content->goal.curves, fault) &&
           goal_check_marks(&content->goal.level.marks, document->kind->counters, fault) &&
           arena_check(document, fault) && wiring_check_unused(document, fault) &&
           names_check(document, references_check, fault);
}

static void *start(Sim *sim, Store *store) {
    const Content *content = sim->document->content;
    const DesignGoal *goal = content->has_goal ? &content->goal : NULL;
    const LevelGoal *rules = goal ? &goal->level : NULL;
    ArenaExtras extras = level_extras(rules, box_empty());
    extras.segments += goal && goal->freehand ? MOST_CURVE_PIECES : 0;
    Scene *scene = store_scratch(store, 1, sizeof *scene);
    scene->arena = arena_create(sim, store, extras);
    level_start(&scene->level, store, &scene->arena, rules,
                (LevelMachines){.builder = {design_build, &scene->design}});
    design_start(&scene->design, store, &scene->level, goal);
    return scene;
}

static const Level *level_of(const Sim *sim) {
    return &((const Scene *)sim->scene)->level;
}

static const Design *design_of(const Sim *sim) {
    return &((const Scene *)sim->scene)->design;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    return design_act(design_of(sim), action, error);
}

static void step(Sim *sim) {
    if (!level_is_waiting(level_of(sim))) {
        arena_begin_step(sim->scene);
        arena_step(sim->scene);
        level_judge(level_of(sim));
    }
}

static void report(const Sim *sim, JsonWriter *json) {
    arena_report(sim->scene, json);
    level_report(level_of(sim), json);
    if (design_of(sim)->is_freehand) {
        curves_report(&design_of(sim)->curves, json);
    }
}

static bool capture(const Sim *sim, Document *document) {
    Content *content = document->content;
    return arena_capture(sim->scene, document) &&
           level_capture(level_of(sim), &content->goal.level) &&
           (!design_of(sim)->is_freehand ||
            curves_capture(&design_of(sim)->curves, &content->goal.curves)) &&
           references_note_gone(document);
}

static void control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    pen_control(controller, design_of(sim), controls, intent);
}

static bool offers_control(const Sim *sim, int index) {
    return pen_offers_control(design_of(sim), index);
}

static const char *control_label(const Sim *sim, int index) {
    return pen_control_label(design_of(sim), index);
}

// A plan is cleared by an action, so that it can be undone.
static bool retry(const Sim *sim, Action *action) {
    if (level_is_waiting(level_of(sim)) && design_is_changed(design_of(sim))) {
        *action = action_plain(DESIGN_CLEAR);
        return true;
    }
    return level_offer_retry(level_of(sim), action);
}

static void legend(const Sim *sim, Legend *entries) {
    slopes_legend(level_of(sim), entries);
}

static Hum hum(const Sim *sim) {
    return level_hum(level_of(sim));
}

static void draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Arena *arena = sim->scene;
    View shown = level_view(level_of(sim), view);
    arena_draw_stage(arena, canvas);
    pen_draw_curves(design_of(sim), canvas);
    level_draw(level_of(sim), &shown, canvas);
    if (view->xray && !arena->settings->show_ghost && !arena->is_level) {
        ghost_draw(arena->ghost, arena, view->blend, canvas);
    }
    sparks_draw(sim, view, canvas);
    if (view->controller) {
        pen_draw(view->controller, design_of(sim), view, canvas);
    }
}

static void show_figures(const Sim *sim, Hud *hud) {
    const Arena *arena = sim->scene;
    if (arena->is_level) {
        level_hud(level_of(sim), hud);
        return;
    }
    arena_hud(arena, hud);
    hud_figure(hud, "Awake", "%d", arena_awake(arena));
    int focused = world_find_ball(arena->world, arena->focus->id);
    if (focused >= 0 && arena->trails.slots > 0) {
        hud_figure(hud, "Speed", "%.1f m/s", vec2_length(world_ball(arena->world, focused).vel));
    }
}

static void xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Arena *arena = sim->scene;
    arena_xray(arena, view, canvas, working);
    if (!arena->is_level) {
        ghost_explain(arena->ghost, arena, working);
    }
}

const SceneKind slopes_kind = {
    .name = "slopes",
    .label = "Slopes",
    .help = "Draw lines and curves, and tilt slopes, to roll the ball into the cup. In a sandbox, "
            "drag a ball, and hold Shift as you let go to throw it.",
    .counters = LEVEL_COUNTERS,
    .settings = &settings_table,
    .content = &content_table,
    .verbs = design_verbs,
    .verb_count = DESIGN_VERB_COUNT,
    .controls = pen_controls,
    .control_count = PEN_CONTROL_COUNT,
    .controller_size = sizeof(Pen),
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
    .control = control,
    .offers_control = offers_control,
    .control_label = control_label,
    .retry = retry,
    .legend = legend,
    .hum = hum,
    .frame = arena_frame,
    .draw = draw,
    .hud = show_figures,
    .xray = xray,
};
