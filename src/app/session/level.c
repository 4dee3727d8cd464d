#include "app/session/level.h"

#include <inttypes.h>
#include <stdio.h>

// Long enough to see what happened.
#define RESULT_DELAY 1.1

// An untouched shipped level is known by its name, so its record outlasts a change to its file.
// Any other is known by its text, so an edit starts a new record.
static void name_level(const Opened *opened, const Library *library, Attempt *attempt) {
    if (opened->shipped >= 0 && !opened->is_altered) {
        snprintf(attempt->level, sizeof attempt->level, "%s",
                 library_scene(library, opened->shipped)->name);
        return;
    }
    Text text = {0};
    scene_write(opened->replay.document, &text);
    snprintf(attempt->level, sizeof attempt->level, "%s/#%016" PRIx64,
             opened->replay.document->kind->name, hash_bytes(0, text_string(&text), text.length));
    text_free(&text);
}

static LevelEvent conclude(const Sim *sim, Attempt *attempt, Records *records, Notice *notice) {
    bool won = sim->core->status == STATUS_WON;
    attempt->has_ended = true;
    attempt->result_wait = RESULT_DELAY;
    attempt->counts = !attempt->was_rewound && !sim->core->assisted;
    attempt->is_best = false;
    Error error;
    if (won && attempt->counts &&
        !records_add(records, attempt->level, sim->verdict, &attempt->is_best, &error)) {
        notice_error(notice, &error);
    }
    return attempt->is_best ? LEVEL_RECORD : won ? LEVEL_WON : LEVEL_LOST;
}

LevelEvent level_follow(Session *session, const Library *library, Records *records, bool running,
                        double seconds, Notice *notice) {
    const Sim *sim = session->timeline.sim;
    Attempt *attempt = &session->attempt;
    attempt->was_rewound = attempt->was_rewound || session_is_replaying(session);
    if (sim->core->status == STATUS_PLAYING) {
        attempt->has_ended = false;
        attempt->result_wait = 0;
    } else if (running && !attempt->has_ended) {
        name_level(&session->opened, library, attempt);
        return conclude(sim, attempt, records, notice);
    } else if (running && attempt->result_wait > 0) {
        attempt->result_wait -= seconds;
        return attempt->result_wait <= 0 ? LEVEL_RESULT_DUE : LEVEL_NOTHING;
    }
    return LEVEL_NOTHING;
}
