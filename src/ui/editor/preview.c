#include "ui/editor/preview.h"

// A scene whose ticks take longer than this would make the editor stutter, so its preview ends.
#define SLOWEST_TICK 0.025
// The first tick finds every contact afresh, and takes several times as long as building the run.
#define FIRST_TICK_PER_BUILD 5.0
#define STILL_SPEED 1e-3

enum {
    TICKS_PER_DOT = 3,
    MOST_FOLLOWED = 60,
    MOST_DOTS = 8000
};

static bool follows(const Preview *preview, int id) {
    bool is_unique = id < 0 && id > OBJECT_FIRST_BODY; // such as the ship
    return is_unique || id % preview->stride == 0 || (preview->has_focus && id == preview->focus);
}

void preview_focus(Preview *preview, const SceneObject *body) {
    if (body && preview->stride > 0 && !follows(preview, body->id)) {
        preview_clear(preview);
    }
    preview->has_focus = body;
    preview->focus = body ? body->id : 0;
}

static void count_body(const SceneObject *body, void *context) {
    (void)body;
    ++*(int *)context;
}

static void add_dot(const SceneObject *body, void *context) {
    Preview *preview = context;
    if (follows(preview, body->id) && vec2_length(body->vel) > STILL_SPEED &&
        preview->dots.count < MOST_DOTS) {
        PreviewDot dot = {body->pos, body->id, (int)preview->sim->core->tick};
        list_append(&preview->dots, &dot, sizeof dot);
    }
}

// A level that stands still until it is told to `go` would have nothing to show.
static void set_going(Sim *sim) {
    Error unused;
    for (int verb = 0; verb < sim->kind->verb_count; verb++) {
        if (sim->kind->verbs[verb].starts_try) {
            Action go = action_plain(verb);
            sim_act(sim, &go, &unused);
        }
    }
}

static bool begin(Preview *preview, const Document *document) {
    Error unused; // the editor is of use without a preview
    int bodies = 0;
    preview->sim = sim_create(document, &unused);
    if (preview->sim) {
        if (preview->has_draft) {
            sim_act(preview->sim, &preview->draft, &unused);
        }
        set_going(preview->sim);
        document->kind->objects(preview->sim, (ObjectVisitor){count_body, &bodies});
    }
    preview->stride = bodies / MOST_FOLLOWED + 1;
    return preview->sim;
}

void preview_work(Preview *preview, const Document *document, double seconds,
                  double (*clock)(void)) {
    double start = clock();
    double deadline = start + seconds;
    if (!preview->is_done && !preview->sim) {
        preview->is_done = !begin(preview, document);
        if (!preview->is_done && (clock() - start) * FIRST_TICK_PER_BUILD >= seconds) {
            return;
        }
    }
    while (!preview->is_done) {
        double before = clock();
        sim_step(preview->sim);
        int64_t tick = preview->sim->core->tick;
        if (tick % TICKS_PER_DOT == 0) {
            document->kind->objects(preview->sim, (ObjectVisitor){add_dot, preview});
        }
        double now = clock();
        preview->is_done = tick == PREVIEW_TICKS || (tick > 1 && now - before > SLOWEST_TICK);
        if (now + (now - before) >= deadline && !preview->is_done) {
            return;
        }
    }
    sim_destroy(preview->sim);
    preview->sim = NULL;
}

void preview_draw(const Preview *preview, const Canvas *canvas) {
    for (int i = 0; i < preview->dots.count; i++) {
        const PreviewDot *dot = list_at(&preview->dots, i, sizeof *dot);
        bool stands_out = preview->is_bold || (preview->has_focus && dot->id == preview->focus);
        double strength = 1 - 0.7 * dot->tick / PREVIEW_TICKS;
        canvas_dot(canvas, dot->pos, stands_out ? 2 : 1.4,
                   color_fade(canvas_ink(canvas, INK_TEXT), strength * (stands_out ? 1 : 0.5)));
    }
}

void preview_clear(Preview *preview) {
    sim_destroy(preview->sim);
    list_free(&preview->dots);
    *preview = (Preview){.has_focus = preview->has_focus, .focus = preview->focus};
}
