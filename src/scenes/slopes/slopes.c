// The kind is an arena and a hand, with the classic method's ghost and bounding boxes beside them.
#include "scenes/slopes/slopes.h"

#include "parts/ghost.h"
#include "parts/hand.h"
#include "parts/sparks.h"

static const Field setting_rows[] = {ARENA_SETTING_ROWS};
static const FieldTable settings_table = {"scene", TABLE_OF(ArenaSettings, setting_rows)};

static const Field content_rows[] = {ARENA_CONTENT_ROWS};
static const FieldTable content_table = {"scene", TABLE_OF(ArenaContent, content_rows)};

static const Verb verbs[] = {HAND_VERBS};
static const Control control_rows[] = {HAND_CONTROLS};

static void *start(Sim *sim, Store *store) {
    Arena *arena = store_scratch(store, 1, sizeof *arena);
    *arena = arena_create(sim, store, (ArenaExtras){.reach = box_empty()});
    return arena;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    return hand_act(sim->scene, action, error);
}

static void step(Sim *sim) {
    arena_step(sim->scene);
}

static void report(const Sim *sim, JsonWriter *json) {
    arena_report(sim->scene, json);
}

static bool capture(const Sim *sim, Document *document) {
    return arena_capture(sim->scene, document);
}

static void control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    hand_control(controller, sim->scene, controls, intent);
}

static void draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Arena *arena = sim->scene;
    arena_draw_stage(arena, canvas);
    arena_draw(arena, view, canvas);
    if (view->xray && !arena->settings->show_ghost) {
        ghost_draw(arena->ghost, arena, view->blend, canvas);
    }
    sparks_draw(sim, view, canvas);
    if (view->controller) {
        hand_draw(view->controller, arena, view, canvas);
    }
}

static void show_figures(const Sim *sim, Hud *hud) {
    const Arena *arena = sim->scene;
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
    ghost_explain(arena->ghost, arena, working);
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
    .bodies = arena_bodies,
    .tally = arena_tally,
    .control = control,
    .frame = arena_frame,
    .draw = draw,
    .hud = show_figures,
    .xray = xray,
};
