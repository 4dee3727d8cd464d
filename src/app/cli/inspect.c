// The commands that look at files and change nothing: check, verify and list.
#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/files/opened.h"
#include "sim/timeline.h"
#include "system/system.h"

#include <inttypes.h>

static bool check_whole(Opened *opened, Error *error) {
    return !opened->is_replay || opened->replay.is_whole ||
           error_set(error, "%s: the replay is cut short after tick %" PRId64,
                     text_string(&opened->path), opened->replay.recording.end);
}

static bool play_to_end(Opened *opened, Timeline *timeline, Error *error) {
    int64_t end = timeline->recording.end;
    ProgressLine progress = progress_begin("tick", end);
    bool going = true;
    while (going && timeline_tick(timeline) < end && timeline->desync < 0) {
        timeline_step(timeline);
        going = progress_update(&progress, timeline_tick(timeline), error);
    }
    progress_end(&progress);
    if (going && timeline->desync >= 0) {
        opened_explain_desync(opened, timeline->desync, error);
        return false;
    }
    return going;
}

static bool verify_file(Opened *opened, Error *error) {
    if (!opened->is_replay) {
        return error_at(error, ((Place){text_string(&opened->path), 1, 1}),
                        "this is a scene, not a replay; `carom run --record` makes one");
    }
    Timeline timeline = {0};
    bool same =
        check_whole(opened, error) &&
        timeline_start(&timeline, opened->replay.document, opened_timeline_setup(opened), error) &&
        play_to_end(opened, &timeline, error);
    timeline_free(&timeline);
    return same;
}

static Outcome test_each(const Options *options, const Library *library,
                         bool (*test)(Opened *, Error *)) {
    Outcome outcome = OUTCOME_SUCCESS;
    bool is_heard = true; // until the reader of a pipe has gone
    for (int i = 0; i < options->files.count && is_heard && !system_is_interrupted(); i++) {
        const char *name = options_file(options, i);
        Opened opened;
        Error error;
        if (opened_load(&opened, library, name, NULL, &error) && test(&opened, &error)) {
            console_note(&opened.note);
            Text line = {0};
            text_format(&line, "%s: ok\n", name);
            is_heard = console_print(&line) == OUTCOME_SUCCESS;
        } else {
            outcome = console_fail(&error);
        }
        opened_free(&opened);
    }
    return is_heard ? outcome : OUTCOME_FAILURE;
}

Outcome command_check(const Options *options, const Library *library) {
    return test_each(options, library, check_whole);
}

Outcome command_verify(const Options *options, const Library *library) {
    return test_each(options, library, verify_file);
}

Outcome command_list(const Library *library) {
    Error error;
    if (library->scenes.count == 0) {
        error_write(&error, "carom: there are no scenes in %s", text_string(&library->folder));
        return console_fail(&error);
    }
    // People get titles too; scripts get bare names.
    bool with_titles = system_is_terminal(stdout);
    Text out = {0};
    for (int i = 0; i < library->scenes.count; i++) {
        const char *name = library_scene(library, i)->name;
        Opened opened = {0};
        if (with_titles && opened_load(&opened, library, name, NULL, &error)) {
            text_format(&out, "%-28s %s\n", name, opened_title(&opened));
        } else {
            text_format(&out, "%s\n", name);
        }
        opened_free(&opened);
    }
    return console_print(&out);
}
