// The kind is an arena and a hand, with the classic method's ghost and bounding boxes beside them.
#include "scenes/slopes/slopes.h"

#include "parts/hand.h"
#include "parts/sparks.h"
#include "scenes/slopes/ghost.h"

typedef struct Settings {
    ArenaSettings arena;
    bool show_ghost, show_bounds;
} Settings;

typedef struct Scene {
    Arena arena;
    Ghost *ghost;
} Scene;

static const Field setting_rows[] = {
    ARENA_SETTING_ROWS,
    {KEY(Settings, show_ghost), .type = FIELD_BOOL,
     .help = "Shows the classic method's ghost ball without the x-ray."},
    {KEY(Settings, show_bounds), .type = FIELD_BOOL, .help = "Shows each slope's bounding box."},
};
static const FieldTable settings_table = {"scene", TABLE_OF(Settings, setting_rows)};

static const Field content_rows[] = {ARENA_CONTENT_ROWS};
static const FieldTable content_table = {"scene", TABLE_OF(ArenaContent, content_rows)};

static const Verb verbs[] = {HAND_VERBS};
static const Control control_rows[] = {HAND_CONTROLS};

static const Arena *arena_of(const Sim *sim) {
    return &((const Scene *)sim->scene)->arena;
}

static void *start(Sim *sim, Store *store) {
    Scene *scene = store_scratch(store, 1, sizeof *scene);
    scene->arena = arena_create(sim, store);
    scene->ghost = store_picture(store, sizeof *scene->ghost);
    ghost_follow(scene->ghost, &scene->arena);
    return scene;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    const Scene *scene = sim->scene;
    bool done = hand_act(&scene->arena, action, error);
    ghost_follow(scene->ghost, &scene->arena);
    return done;
}

static void step(Sim *sim) {
    const Scene *scene = sim->scene;
    arena_step(&scene->arena);
    ghost_step(scene->ghost, &scene->arena);
}

static void report(const Sim *sim, JsonWriter *json) {
    arena_report(arena_of(sim), json);
}

static bool capture(const Sim *sim, Document *document) {
    return arena_capture(arena_of(sim), document);
}

static void bodies(const Sim *sim, BodyVisitor visitor) {
    balls_visit(arena_of(sim)->world, arena_of(sim)->settings->gravity, visitor);
}

static Tally tally(const Sim *sim) {
    WorldCounts counts = world_counts(arena_of(sim)->world);
    return (Tally){counts.balls, counts.contacts};
}

static void control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    hand_control(controller, arena_of(sim), controls, intent);
}

static Box frame(const Sim *sim, double blend) {
    (void)blend;
    return arena_of(sim)->frame;
}

// A box lights up while the focused ball touches it, which is when the classic would test.
static void draw_bounds(const Arena *arena, double blend, const Canvas *canvas) {
    int index = world_find_ball(arena->world, arena->focus->id);
    Box ball = index < 0 ? box_empty()
                         : box_around(world_ball_shown(arena->world, index, blend),
                                      world_ball(arena->world, index).radius);
    for (int i = 0; i < arena->content->slopes.count; i++) {
        Segment slope = slope_shown(arena->world, i, blend);
        Box bounds = box_between(slope.from, slope.to);
        Color color = canvas_ink(canvas, box_overlaps(bounds, ball) ? INK_ACCENT : INK_MUTED);
        canvas_box(canvas, bounds, color_fade(color, 0.07));
        canvas_outline(canvas, bounds, 1, color_fade(color, 0.6));
    }
}

static void draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Scene *scene = sim->scene;
    const Settings *settings = sim->settings;
    arena_draw_stage(&scene->arena, canvas);
    if (settings->show_bounds) {
        draw_bounds(&scene->arena, view->blend, canvas);
    }
    arena_draw(&scene->arena, view, canvas);
    if (settings->show_ghost || view->xray) {
        ghost_draw(scene->ghost, &scene->arena, view->blend, canvas);
    }
    sparks_draw(sim, view, canvas);
    if (view->controller) {
        hand_draw(view->controller, &scene->arena, view, canvas);
    }
}

static void show_figures(const Sim *sim, Hud *hud) {
    const Arena *arena = arena_of(sim);
    WorldCounts counts = world_counts(arena->world);
    hud_figure(hud, "Balls", "%d%s", counts.balls, counts.balls == arena->capacity ? ", full" : "");
    hud_figure(hud, "Awake", "%d", counts.awake);
    int focused = world_find_ball(arena->world, arena->focus->id);
    if (focused >= 0 && arena->trails.slots > 0) {
        hud_figure(hud, "Speed", "%.1f m/s", vec2_length(world_ball(arena->world, focused).vel));
    }
}

static void xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Scene *scene = sim->scene;
    arena_xray(&scene->arena, view, canvas, working);
    ghost_explain(scene->ghost, &scene->arena, working);
}

const SceneKind slopes_kind = {
    .name = "slopes",
    .label = "Slopes",
    .help = "Balls bounce, roll and come to rest on slopes and walls. Drag a ball, and hold Shift "
            "as you let go to throw it; drag a slope to tilt it.",
    .settings = &settings_table,
    .content = &content_table,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .controls = control_rows,
    .control_count = COUNT_OF(control_rows),
    .controller_size = sizeof(Hand),
    .check = arena_check,
    .start = start,
    .act = act,
    .step = step,
    .report = report,
    .capture = capture,
    .bodies = bodies,
    .tally = tally,
    .control = control,
    .frame = frame,
    .draw = draw,
    .hud = show_figures,
    .xray = xray,
};
