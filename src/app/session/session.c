#include "app/session/session.h"

#include "formats/output.h"
#include "sim/lesson/trial.h"
#include "system/system.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// A longer frame is a stall, and the rest of it is not made up for.
#define LONGEST_FRAME 0.25
// Input and drawing get their turn at least this often, however heavy the scene.
#define MOST_WORK 0.03
#define SPARE_WORK 0.012
// With the drawing, this much rewinding still fits a frame at 60 Hz.
#define REWIND_WORK 0.01
// About a millisecond's work.
#define TIDIED_BYTES ((size_t)8 << 20)

// Laying stepping stones takes up to about this many ticks for each one rewound.
enum {
    REWIND_EFFORT = 2
};

Session *session_create(Opened *opened, size_t history_budget, Error *error) {
    const Document *document = opened->replay.document;
    Session *session = calloc(1, sizeof *session);
    void *controller = calloc(1, document->kind->controller_size + 1);
    if (!session || !controller) {
        free(session);
        free(controller);
        opened_free(opened);
        error_write(error, "there is not enough memory for this scene");
        return NULL;
    }
    session->opened = *opened;
    session->noticed_stamp = opened->stamp;
    session->controller = controller;
    session->stops_at_end = opened->is_replay;
    session->paused = document->head.has_lesson && !opened->is_replay;
    session->tick_cost = SPARE_WORK;
    session->clock = system_seconds;
    session->told_desync = -1;
    TimelineSetup setup = opened_timeline_setup(&session->opened);
    setup.budget = history_budget;
    setup.checkpointing = true;
    if (!timeline_start(&session->timeline, document, setup, error)) {
        session_destroy(session);
        return NULL;
    }
    study_open(&session->study, session->timeline.sim);
    return session;
}

void session_destroy(Session *session) {
    if (session) {
        editor_destroy(session->editor);
        forecast_clear(&session->forecast);
        study_free(&session->study);
        text_free(&session->save.path);
        serializer_free(&session->save.serializer);
        text_free(&session->autosave.path);
        serializer_free(&session->autosave.serializer);
        document_destroy(session->autosave.draft);
        finale_free(&session->finale);
        timeline_free(&session->timeline);
        history_free(&session->old_history);
        opened_free(&session->opened);
        free(session->controller);
        free(session);
    }
}

bool session_act(Session *session, Action action, Error *error) {
    session_take_over(session);
    return timeline_act(&session->timeline, action, error);
}

void session_take_over(Session *session) {
    session->attempt.was_rewound = session->attempt.was_rewound || session_is_replaying(session);
    timeline_drop_future(&session->timeline);
    study_take_over(&session->study, timeline_tick(&session->timeline));
    session->stops_at_end = false;
}

bool session_start_run(Session *session, const Document *document, Error *error) {
    Document *copy = document_copy(document);
    if (!copy) {
        return error_set(error, "there is not enough memory for this scene");
    }
    Timeline timeline;
    TimelineSetup setup = {session->timeline.history.budget, .checkpointing = true};
    if (!timeline_start(&timeline, copy, setup, error)) {
        timeline_free(&timeline);
        document_destroy(copy);
        return false;
    }
    forecast_clear(&session->forecast);
    study_end_run(&session->study, session->timeline.sim);
    finale_free(&session->finale);
    history_free(&session->old_history);
    session->old_history = session->timeline.history;
    session->timeline.history = (History){0};
    timeline_free(&session->timeline);
    replay_free(&session->opened.replay);
    session->timeline = timeline;
    session->opened.replay = (Replay){.document = copy};
    session->opened.is_replay = session->stops_at_end = false;
    session->told_desync = -1;
    session->attempt = (Attempt){0};
    session->slowdown = (Slowdown){0};
    session->owed_ticks = 0;
    session->has_just_started = true;
    return true;
}

// The controller stays, as through any other seek: it may hold what outlasts a try.
bool session_restart(Session *session, Error *error) {
    Timeline *timeline = &session->timeline;
    const Sim *sim = timeline->sim;
    Action retry;
    if (session->stops_at_end) { // a replay starts again; a run of the player's own is forgotten
        session->owed_ticks = 0;
        session->attempt = (Attempt){0};
        return timeline_seek(timeline, 0, error);
    }
    if (sim->kind->retry && sim->kind->retry(sim, &retry)) {
        results_keep(&session->study.results, sim, NULL);
        bool done = session_act(session, retry, error);
        session->attempt = (Attempt){0};
        return done;
    }
    return session_start_run(session, sim->document, error);
}

bool session_replace_document(Session *session, const Document *document, Error *error) {
    if (!session_start_run(session, document, error)) {
        return false;
    }
    session->opened.is_altered = true;
    memset(session->controller, 0, session_kind(session)->controller_size);
    return true;
}

bool session_awaits_answer(const Session *session) {
    const Sim *sim = session->timeline.sim;
    return sim->trial && !session_is_replaying(session) &&
           trial_question(sim, sim->document->head.lesson.step, NULL) == QUESTION_WAITING;
}

bool session_step(Session *session, int way, Error *error) {
    if (session_awaits_answer(session)) {
        return true;
    }
    Timeline *timeline = &session->timeline;
    int64_t from = timeline->seek_target >= 0 ? timeline->seek_target : timeline_tick(timeline);
    session->paused = true;
    if (way > 0 && timeline->seek_target < 0) {
        session->attempt.was_slowed = true;
        timeline_step(timeline);
        return true;
    }
    if (!timeline_seek_begin(timeline, from + way, error)) {
        return false;
    }
    session_seek_work(session);
    return true;
}

// A lesson is edited and handed out without the answers of whoever tried it.
static Document *blank_copy(const Document *document, Error *error) {
    Document *copy = document_copy(document);
    if (copy) {
        lesson_clear_answers(copy);
    } else {
        error_write(error, "there is not enough memory for this scene");
    }
    return copy;
}

bool session_need_editor(Session *session, Clipping *clipping, Kits *kits, Error *error) {
    if (!session->editor) {
        const Document *document = session->opened.replay.document;
        Document *blank = NULL;
        if (document->head.lesson.step > 0 || document->head.lesson.steps.count > 0) {
            document = blank = blank_copy(document, error);
        }
        session->editor =
            document ? editor_create(document, (EditorSetup){system_seconds, clipping, kits}, error)
                     : NULL;
        document_destroy(blank);
        session->played_revision = session->editor ? editor_revision(session->editor) : 0;
        session->saved_revision = session->played_revision;
    }
    return session->editor;
}

static void owe(Session *session, double seconds) {
    session->owed_ticks +=
        scalar_min(seconds, LONGEST_FRAME) * session_speed(session) * TICKS_PER_SECOND;
}

void session_run_forward(Session *session, double seconds, bool sampling) {
    if (session->has_just_started) {
        session->has_just_started = false;
        return;
    }
    owe(session, seconds);
    int64_t start = timeline_tick(&session->timeline);
    double now = session->clock();
    // Where ticks are most of a frame, a second one doubles the frame and gains little speed. So
    // unless the player is in a hurry, they get no longer than the last frame took in all.
    double deadline =
        now + (session->speed_steps > 0 ? MOST_WORK : scalar_clamp(seconds, SPARE_WORK, MOST_WORK));
    for (double cost = 0; session->owed_ticks >= 1 && now + cost < deadline;) {
        if (session->stops_at_end && !session_is_replaying(session)) {
            session->paused = true;
            session->stops_at_end = false;
            break;
        }
        if (session_awaits_answer(session)) {
            session->paused = true;
            break;
        }
        timeline_step(&session->timeline);
        session->owed_ticks--;
        const Sim *sim = session->timeline.sim;
        if (sim->trial && sim->trial->findings->end_tick == sim->core->tick) {
            session->paused = true;
            deadline = now;
        }
        double before = now;
        now = session->clock();
        cost = now - before;
        session->tick_cost = scalar_lerp(session->tick_cost, cost, 0.1);
        if (sampling) {
            series_take(&session->study.series, session->timeline.sim);
        }
    }
    session->owed_ticks = scalar_min(session->owed_ticks, 1);
    slowdown_note_frame(&session->slowdown, seconds,
                        seconds * session_speed(session) * TICKS_PER_SECOND,
                        (double)(timeline_tick(&session->timeline) - start));
}

// This and seeking go by the clock, since the past may cost far more than the ticks just played.
bool session_run_backward(Session *session, double seconds, Error *error) {
    Timeline *timeline = &session->timeline;
    owe(session, seconds);
    // A heavy scene rewinds more slowly, and so keeps its frames even.
    int ticks = scalar_to_int(session->owed_ticks, 0,
                              int_max(session_spare_ticks(session) / REWIND_EFFORT, 1));
    session->owed_ticks = fmod(session->owed_ticks, 1);
    int64_t target = timeline_tick(timeline) - ticks;
    double start = session->clock();
    if (!timeline_need_scout(timeline, error)) {
        return false;
    }
    double now = session->clock();
    double deadline = now + REWIND_WORK;
    // Building a large scout and its first tick are too much for one frame.
    for (bool goes_on = ticks > 0 && now - start < REWIND_WORK / 2; goes_on;) {
        int64_t steps = timeline->scout_steps;
        if (!timeline_rewind(timeline, (int)(timeline_tick(timeline) - target), 1, error)) {
            return false;
        }
        double before = now;
        now = session->clock();
        goes_on = timeline->scout_steps > steps && now + (now - before) < deadline;
    }
    return true;
}

void session_tidy(Session *session) {
    history_free_some(&session->old_history, TIDIED_BYTES);
}

void session_seek_work(Session *session) {
    double deadline = session->clock() + 2 * SPARE_WORK;
    while (!timeline_seek_work(&session->timeline, 1) && session->clock() < deadline) {
    }
}

int session_spare_ticks(const Session *session) {
    return scalar_to_int(SPARE_WORK / session->tick_cost, 1, 2000);
}

static bool write_replay(Session *session, Text *out, Error *error) {
    Timeline *timeline = &session->timeline;
    timeline_seek_cancel(timeline);
    const Sim *end = session_is_replaying(session)
                         ? timeline_peek(timeline, timeline->recording.end, &(int){INT_MAX})
                         : timeline->sim;
    if (!end) {
        return error_set(error, "there is not enough memory to write the replay");
    }
    replay_write(end, &timeline->recording, opened_title(&session->opened), out);
    return true;
}

bool session_write(Session *session, Shared what, Text *out, Error *error) {
    if (what == SHARED_REPLAY) {
        return write_replay(session, out, error);
    }
    const Document *document =
        session->editor ? editor_document(session->editor, error) : session->opened.replay.document;
    Document *blank = document ? blank_copy(document, error) : NULL;
    if (blank) {
        Document titled = *blank;
        titled.head.title =
            titled.head.title ? titled.head.title : (char *)opened_title(&session->opened);
        scene_write(&titled, out);
    }
    bool is_written = blank != NULL;
    document_destroy(blank);
    return is_written;
}

bool session_export(Session *session, Shared what, const char *path, Error *error) {
    Text text = {0};
    bool saved = session_write(session, what, &text, error) && output_save(path, &text, error);
    text_free(&text);
    return saved;
}
