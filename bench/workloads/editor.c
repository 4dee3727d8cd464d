// Editing 20,000 listed balls: whole frames at 1280x720, painted by the rasteriser without text.
#include "ui/editor/editor.h"
#include "formats/scene_file.h"
#include "platform/raster.h"
#include "scenes/registry.h"
#include "workload.h"

#include <string.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    FRAMES = 120,
    STEPS = 200
};

static const char crowd[] =
    "{\"scene\": \"slopes\", \"walls\": [0, 0, 80, 50],"
    " \"fills\": [{\"box\": [2, 2, 78, 48], \"count\": 20000, \"radius\": 0.15}]}";

typedef struct Studio {
    Editor *editor;
    Timeline timeline;
    Clipping clipping;
    Ui ui;
    DrawList list;
    Palette palette;
    Raster raster;
    Vec2 ball; // the pixel of one
    double total, worst;
    int frames;
} Studio;

static Camera frame(Studio *studio, InputEvent event) {
    static const Control shortcuts[SHORTCUT_COUNT];
    Screen screen = {&scene_registry, &(Keymap){.shortcuts = shortcuts}, &studio->timeline, "",
                     .editor = studio->editor};
    double start = trial_seconds();
    editor_event(studio->editor, &studio->ui, &event);
    editor_update(studio->editor);
    ui_begin(&studio->ui, &studio->list, WIDTH, HEIGHT, &studio->palette, 1);
    Camera camera = screen_draw(&screen, &studio->ui).camera;
    ui_end(&studio->ui);
    raster_draw(studio->raster, &studio->list, NULL);
    double seconds = trial_seconds() - start;
    studio->total += seconds;
    studio->worst = scalar_max(studio->worst, seconds);
    studio->frames++;
    return camera;
}

static void command(Studio *studio, Key letter) {
    frame(studio, (InputEvent){INPUT_PRESS, letter, .control = true, .letter = letter});
}

static void drag(Studio *studio, int frames) {
    frame(studio, (InputEvent){INPUT_PRESS, KEY_MOUSE_LEFT, .pointer = studio->ball});
    for (int i = 0; i < frames; i++) {
        studio->ball.x += i % 20 < 10 ? 1 : -1;
        frame(studio, (InputEvent){INPUT_POINTER, .pointer = studio->ball});
    }
    frame(studio, (InputEvent){INPUT_RELEASE, KEY_MOUSE_LEFT, .pointer = studio->ball});
}

static void hover(Studio *studio) {
    while (editor_is_busy(studio->editor)) {
        frame(studio, (InputEvent){INPUT_POINTER, .pointer = studio->ball});
    }
}

static void drag_one(Studio *studio) {
    drag(studio, FRAMES);
}

static void drag_all(Studio *studio) {
    command(studio, KEY_A);
    drag(studio, FRAMES);
}

static void undo_all(Studio *studio) {
    command(studio, KEY_A);
    for (int i = 0; i < STEPS; i++) {
        frame(studio, (InputEvent){.type = INPUT_PRESS, .key = KEY_RIGHT});
        frame(studio, (InputEvent){.type = INPUT_RELEASE, .key = KEY_RIGHT});
    }
    studio->total = studio->worst = studio->frames = 0;
    for (int i = 0; i < STEPS; i++) {
        command(studio, KEY_Z);
    }
}

static void note_place(const SceneObject *body, void *context) {
    *(Vec2 *)context = body->pos;
}

typedef struct Job {
    void (*work)(Studio *studio);
} Job;

static void measure(Trial trial, Result *result) {
    Source source;
    Error error;
    Studio studio = {
        .raster = {trial_array(WIDTH * HEIGHT, sizeof(uint32_t)), WIDTH, HEIGHT, WIDTH}};
    memset(&studio.palette, 0xc0, sizeof studio.palette);
    source_from_bytes(&source, "crowd", crowd, strlen(crowd), &error);
    Document *filled = trial_need(scene_read(&source, &scene_registry, NULL, &error));
    timeline_start(&studio.timeline, filled, (TimelineSetup){0}, &error);
    Document *listed = trial_need(sim_capture(trial_need(studio.timeline.sim)));
    studio.editor =
        trial_need(editor_create(listed, (EditorSetup){trial_seconds, &studio.clipping}, &error));
    filled->kind->objects(studio.timeline.sim, (ObjectVisitor){note_place, &studio.ball});
    Camera camera = frame(&studio, (InputEvent){.type = INPUT_EXPOSED});
    studio.ball = camera_to_screen(&camera, studio.ball);
    studio.total = studio.worst = studio.frames = 0;
    ((const Job *)trial.job)->work(&studio);
    result->seconds = studio.total / studio.frames;
    result->bytes = trial_peak_bytes();
    result_describe(result, "worst of %d frames: %.0f ms", studio.frames, 1000 * studio.worst);
}

static const Contender carom[] = {{"carom", "Carom"}, {0}};

const Workload editor_workloads[] = {
    {"edit-preview", "frame", &(const Job){hover}, carom, .measure = measure},
    {"edit-drag-one", "frame", &(const Job){drag_one}, carom, .measure = measure},
    {"edit-drag-all", "frame", &(const Job){drag_all}, carom, .measure = measure},
    {"edit-undo-all", "frame", &(const Job){undo_all}, carom, .measure = measure},
    {0},
};
