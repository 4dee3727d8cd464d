#include "game_rig.h"

#include "app/game/events.h"
#include "app/game/update.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    OPEN_FOLDERS = 8
};

void rig_frame(Rig *rig, const InputEvent *event) {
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

void rig_start_counting(Rig *rig) {
    rig->total = rig->worst = rig->frames = rig->late = 0;
}

void rig_play_until(Rig *rig, int64_t tick) {
    while (rig_tick(rig) < tick) {
        rig_frame(rig, NULL);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

void rig_measure(Trial trial, Result *result) {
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
    rig_frame(rig, NULL); // loads the fonts
    rig_start_counting(rig);
    ((const RigJob *)trial.job)->work(rig, trial.ticks, result);
    result->seconds = rig->total / rig->frames;
    result->bytes = trial_peak_bytes();
    nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
