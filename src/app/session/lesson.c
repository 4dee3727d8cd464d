#include "app/session/lesson.h"

#include "sim/lesson/trial.h"

bool session_change_lesson(Session *session, LessonChange change, Error *error) {
    const Sim *sim = session->timeline.sim;
    if (change.type == LESSON_NO_CHANGE || !sim->trial) {
        return true;
    }
    if (change.type == LESSON_RUN && !trial_has_ended(sim->trial) &&
        !session_awaits_answer(session)) {
        session->paused = !session->paused;
        return true;
    }
    Document *document = lesson_changed(sim, change, error);
    bool is_changed = document && session_start_run(session, document, error);
    document_destroy(document);
    if (is_changed) {
        session->paused = change.type == LESSON_SLIDE || change.type == LESSON_TURN;
        session->sidebar.entries.answer[0] = '\0';
        session->sidebar.scroll = change.type == LESSON_TURN ? 0 : session->sidebar.scroll;
    }
    return is_changed;
}

bool session_check_answer(Session *session) {
    return lesson_keep_outcome(session->timeline.sim, session->opened.replay.document);
}
