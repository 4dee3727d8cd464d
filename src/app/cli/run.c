// `carom run`: a simulation with no display.
#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/cursor.h"
#include "app/cli/outputs.h"
#include "app/files/opened.h"
#include "app/game/animation.h"
#include "app/game/export.h"
#include "app/game/frame.h"
#include "app/input/bindings.h"
#include "formats/output.h"
#include "formats/report.h"
#include "formats/trace.h"
#include "sim/timeline.h"

#include <inttypes.h>

typedef struct Run {
    const Options *options;
    Opened opened;
    int64_t ticks;
    ScriptCursor script;
    Timeline timeline;
    Output trace;
    Text rows;
    // For pictures.
    const Library *library;
    Palette palette;
    Fonts *fonts;
    Keymap keymap;
    Animation animation;
} Run;

// What the window would show at the playhead.
static Screen screen_of(const Run *run) {
    Screen screen = frame_screen(&run->timeline, &run->opened, run->library);
    screen.overlays = (Overlays){.xray = run->options->xray, .bare = run->options->bare};
    screen.keymap = &run->keymap;
    return screen;
}

static bool film_tick(Run *run, Error *error) {
    return !run->options->gif ||
           animation_follow(&run->animation, &run->timeline, screen_of(run), error);
}

static void trace_tick(Run *run) {
    if (run->trace.file) {
        trace_write_tick(run->timeline.sim, &run->rows);
        output_write(&run->trace, &run->rows);
        text_cut(&run->rows, 0);
    }
}

static bool simulate(Run *run, Error *error) {
    ProgressLine progress = progress_begin("tick", run->ticks);
    bool going = cursor_apply(&run->script, &run->timeline, error) && film_tick(run, error);
    trace_tick(run);
    while (going && timeline_tick(&run->timeline) < run->ticks && run->trace.failure == 0) {
        timeline_step(&run->timeline);
        going = cursor_apply(&run->script, &run->timeline, error) && film_tick(run, error) &&
                progress_update(&progress, timeline_tick(&run->timeline), error);
        trace_tick(run);
    }
    progress_end(&progress);
    return going && (!run->trace.file || output_finish(&run->trace, error)) &&
           (!run->options->gif || animation_finish(&run->animation, error));
}

static bool prepare_pictures(Run *run, Error *error) {
    const Options *options = run->options;
    if (!options->screenshot && !options->gif) {
        return true;
    }
    run->keymap = (Keymap){bindings, run->timeline.sim->kind->controls};
    run->fonts =
        library_palette(run->library, false, &run->palette, error) ? fonts_open(error) : NULL;
    if (!run->fonts || !options->gif) {
        return run->fonts;
    }
    AnimationSetup setup = {options->gif, options->width, options->height, 0,
                            run->ticks,   &run->palette,  run->fonts};
    if (!animation_open(&run->animation, setup, error)) {
        return false;
    }
    animation_study(&run->animation, run->timeline.sim, NULL);
    if (animation_speed(&run->animation) > 1) {
        fprintf(stderr, "%s: the run is longer than a minute, so it plays at %g times its speed\n",
                options->gif, animation_speed(&run->animation));
    }
    return true;
}

static bool prepare(Run *run, Error *error) {
    const Options *options = run->options;
    const Document *document = run->opened.replay.document;
    if (options->input && !(source_read(&run->script.source, options->input, error) &&
                            cursor_begin(&run->script, document->kind, error))) {
        return false;
    }
    trace_write_header(&run->rows);
    TimelineSetup setup = opened_timeline_setup(&run->opened);
    bool plots_past = options->screenshot && run->opened.replay.document->head.has_show;
    setup.budget = options->seek >= 0 || plots_past ? (size_t)options->history_mib << 20 : 0;
    setup.checkpointing = options->record != NULL;
    return timeline_start(&run->timeline, document, setup, error) && prepare_pictures(run, error) &&
           (!options->trace || output_open(&run->trace, options->trace, error));
}

static bool save_world(const Sim *sim, const char *path, Error *error) {
    Document *document = sim_capture(sim);
    if (!document) {
        return error_set(error, "%s: there is not enough memory to write it", path);
    }
    Text backup = {0};
    bool saved = (!scene_needs_backup(path) || output_back_up(path, &backup, error)) &&
                 scene_save(document, path, error);
    if (saved && backup.length > 0) {
        fprintf(stderr, "%s: the earlier text is kept as %s\n", path, backup.bytes);
    }
    text_free(&backup);
    document_destroy(document);
    return saved;
}

// It has the diagram and the plots that the scene opens with.
static bool draw_last_frame(Run *run, Error *error) {
    const Options *options = run->options;
    Screen screen = screen_of(run);
    Study study = {0};
    study_open(&study, run->timeline.sim);
    screen.overlays.plots = study.opens_panel && !options->bare;
    study_update(&study, &run->timeline,
                 (StudyNeeds){screen.overlays.plots, options->xray, .effort = INT32_MAX});
    screen.study = &study;
    screen.view.has_selection = study.has_selection;
    screen.view.selection = study.selection;
    DrawList list = {.measure = fonts_measure(run->fonts)};
    Ui ui = {0};
    ui_begin(&ui, &list, options->width, options->height, &run->palette, 1);
    screen_draw(&screen, &ui);
    bool saved = export_picture(&list, run->fonts, options->screenshot, error);
    draw_free(&list);
    study_free(&study);
    return saved;
}

static bool conclude(Run *run, Error *error) {
    const Options *options = run->options;
    Timeline *timeline = &run->timeline;
    const char *title = opened_title(&run->opened);
    if (timeline->desync >= 0) {
        Error warning;
        opened_explain_desync(&run->opened, timeline->desync, &warning);
        console_fail(&warning);
    }
    // The scene is saved last, so that its backup takes a name that no other output has.
    return (!options->record ||
            replay_save(timeline->sim, &timeline->recording, title, options->record, error)) &&
           (options->seek < 0 || timeline_seek(timeline, options->seek, error)) &&
           (!options->screenshot || draw_last_frame(run, error)) &&
           (!options->save || save_world(timeline->sim, options->save, error));
}

static Outcome perform(Run *run) {
    const Options *options = run->options;
    Overrides overrides = {options->overrides.items, options->overrides.count, false};
    Error error;
    if (!opened_load(&run->opened, run->library, options_file(options, 0), &overrides, &error)) {
        return overrides.at_fault ? console_usage(&error) : console_fail(&error);
    }
    if (!outputs_check(options, &run->opened, &error)) {
        return console_usage(&error);
    }
    console_note(&run->opened.note);
    run->ticks = options_ticks(options, &run->opened);
    if (options->seek > run->ticks) {
        error_write(&error, "--seek %" PRId64 " is after the last tick, %" PRId64, options->seek,
                    run->ticks);
        return console_usage(&error);
    }
    if (!prepare(run, &error) || !simulate(run, &error) || !conclude(run, &error)) {
        return console_fail(&error);
    }
    Text report = {0};
    report_write(run->timeline.sim, &report);
    Outcome printed = console_print(&report);
    return run->timeline.desync >= 0 ? OUTCOME_FAILURE : printed;
}

Outcome command_run(const Options *options, const Library *library) {
    Run run = {.options = options, .library = library};
    Outcome outcome = perform(&run);
    animation_free(&run.animation);
    fonts_close(run.fonts);
    output_abandon(&run.trace);
    text_free(&run.rows);
    timeline_free(&run.timeline);
    cursor_free(&run.script);
    opened_free(&run.opened);
    return outcome;
}
