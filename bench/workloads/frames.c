// Whole frames of the game at 1280x720 with no GPU: events, ticks, history, the draw list, text and
// the rasteriser. Only the copy to the display is left out.
#include "app/game/documents.h"
#include "app/game/events.h"
#include "app/game/update.h"
#include "platform/raster.h"
#include "scenes/registry.h"
#include "workload.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#define FRAME_TARGET 0.016
#define EDIT_TARGET 0.05

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    SETTLING_FRAMES = 4,
    OPEN_FOLDERS = 8
};

typedef struct Rig {
    Library library;
    Game game;
    Frame frame;
    Raster raster;
    Vec2 pointer;
    double total, worst;
    int frames, late;
} Rig;

typedef struct Job {
    void (*work)(Rig *rig, int ticks, Result *result);
} Job;

// `event` may be NULL.
static void frame(Rig *rig, const InputEvent *event) {
    double start = trial_seconds();
    if (event) {
        game_event(&rig->game, event);
    }
    game_update(&rig->game, TICK_SECONDS);
    game_draw(&rig->game, WIDTH, HEIGHT, &rig->frame);
    raster_draw(rig->raster, &rig->frame.list, rig->game.fonts);
    game_obey(&rig->game, &rig->frame);
    double seconds = trial_seconds() - start;
    rig->total += seconds;
    rig->worst = scalar_max(rig->worst, seconds);
    rig->late += seconds > FRAME_TARGET;
    rig->frames++;
}

static void start_counting(Rig *rig) {
    rig->total = rig->worst = rig->frames = rig->late = 0;
}

static int64_t tick_of(const Rig *rig) {
    return timeline_tick(&game_session(&rig->game)->timeline);
}

static void describe_motion(const Rig *rig, int ticks, Result *result) {
    result->flawed = rig->total > FRAME_TARGET * rig->frames;
    result_describe(result, "worst of %d frames: %.0f ms; %d over 16 ms; %.2f ticks a frame",
                    rig->frames, 1000 * rig->worst, rig->late, (double)ticks / rig->frames);
}

static void play(Rig *rig, int ticks, Result *result) {
    while (tick_of(rig) < ticks) {
        frame(rig, NULL);
    }
    describe_motion(rig, ticks, result);
}

static void run_back(Rig *rig, int ticks, Result *result) {
    play(rig, ticks, result);
    start_counting(rig);
    frame(rig, &(InputEvent){.type = INPUT_PRESS, .key = KEY_BACKSPACE});
    while (tick_of(rig) > 0) {
        frame(rig, NULL);
    }
    describe_motion(rig, ticks, result);
}

// Gives the worst of the frames that the key leads to, in milliseconds.
static double tap(Rig *rig, Key key, bool control) {
    rig->worst = 0;
    InputEvent event = {INPUT_PRESS, key, .control = control, .letter = key,
                        .pointer = rig->pointer};
    frame(rig, &event);
    event.type = INPUT_RELEASE;
    frame(rig, &event);
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        frame(rig, NULL);
    }
    return 1000 * rig->worst;
}

static double box_select(Rig *rig) {
    Box stage = box_grow(rig->game.viewport.stage, -60);
    rig->worst = 0;
    frame(rig, &(InputEvent){INPUT_POINTER, .pointer = stage.min});
    frame(rig, &(InputEvent){INPUT_PRESS, KEY_MOUSE_LEFT, .pointer = stage.min});
    for (int i = 1; i <= 10; i++) {
        rig->pointer = vec2_lerp(stage.min, stage.max, i / 10.0);
        frame(rig, &(InputEvent){INPUT_POINTER, .pointer = rig->pointer});
    }
    frame(rig, &(InputEvent){INPUT_RELEASE, KEY_MOUSE_LEFT, .pointer = rig->pointer});
    rig->pointer = box_center(stage);
    frame(rig, &(InputEvent){INPUT_POINTER, .pointer = rig->pointer});
    return 1000 * rig->worst;
}

static double autosave(Rig *rig) {
    rig->worst = rig->game.until_autosave = 0;
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        frame(rig, NULL);
    }
    return 1000 * rig->worst;
}

// The drum's balls are listed one by one first, so that each is an object of the editor's.
static void edit(Rig *rig, int ticks, Result *result) {
    (void)ticks;
    Error error;
    Session *session = game_session(&rig->game);
    Document *listed = trial_need(sim_capture(session->timeline.sim));
    trial_need(session_replace_document(session, listed, &error) ? session : NULL);
    double open = tap(rig, KEY_TAB, false);
    trial_need(session->editor);
    double box = box_select(rig);
    double all = tap(rig, KEY_A, true);
    double cut = tap(rig, KEY_X, true);
    double paste = tap(rig, KEY_V, true);
    double save = autosave(rig);
    double leave = tap(rig, KEY_TAB, false);
    trial_need(session->editing ? NULL : session);
    double worsts[] = {open, box, all, cut, paste, save, leave};
    for (int i = 0; i < COUNT_OF(worsts); i++) {
        result->flawed = result->flawed || worsts[i] > 1000 * EDIT_TARGET;
    }
    result_describe(result,
                    "worst ms: open %.0f, box %.0f, select all %.0f, cut %.0f, paste %.0f, "
                    "autosave %.0f, play %.0f",
                    open, box, all, cut, paste, save, leave);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void measure(Trial trial, Result *result) {
    // The game must neither read the user's settings nor autosave among their files.
    char home[] = "/tmp/carom-bench-XXXXXX";
    setenv("XDG_DATA_HOME", trial_need(mkdtemp(home)), true);
    Rig *rig = trial_array(1, sizeof *rig);
    Opened opened;
    Error error;
    library_open_in(&rig->library, CAROM_SOURCE_DIR "/");
    bool started =
        opened_load(&opened, &rig->library, "slopes/drum", NULL, &error) &&
        game_start(&rig->game, &opened, (GameSetup){&rig->library, HISTORY_BUDGET}, &error);
    rig->game.fonts = trial_need(started ? fonts_open(&error) : NULL);
    rig->frame.list.measure = fonts_measure(rig->game.fonts);
    rig->raster = (Raster){trial_array(WIDTH * HEIGHT, sizeof(uint32_t)), WIDTH, HEIGHT, WIDTH};
    frame(rig, NULL); // loads the fonts
    start_counting(rig);
    ((const Job *)trial.job)->work(rig, trial.ticks, result);
    result->seconds = rig->total / rig->frames;
    result->bytes = trial_peak_bytes();
    nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static const Contender carom[] = {{"carom", "Carom"}, {0}};

const Workload frame_workloads[] = {
    {"frame-play", "frame", &(const Job){play}, carom, {"16 ms"}, .measure = measure},
    {"frame-rewind", "frame", &(const Job){run_back}, carom, {"16 ms"}, .measure = measure},
    {"edit-commands", "frame", &(const Job){edit}, carom, {"50 ms"}, .measure = measure},
    {0},
};
