// Watches a level for its end: keeps the record, and brings up the result.
#include "app/game.h"

#include <inttypes.h>
#include <stdio.h>

// Long enough to see what happened.
#define RESULT_DELAY 1.1

// Any level but an untouched shipped one is known by its text, so an edit starts a new record.
static void name_level(const Game *game, Attempt *attempt) {
    const Opened *opened = &game->session->opened;
    if (opened->shipped >= 0 && !opened->is_altered) {
        snprintf(attempt->level, sizeof attempt->level, "%s",
                 library_scene(game->library, opened->shipped)->name);
        return;
    }
    Text text = {0};
    scene_write(opened->replay.document, &text);
    snprintf(attempt->level, sizeof attempt->level, "%s/#%016" PRIx64,
             opened->replay.document->kind->name, hash_bytes(0, text_string(&text), text.length));
    text_free(&text);
}

static void conclude(Game *game, Attempt *attempt) {
    const Sim *sim = game->session->timeline.sim;
    bool won = sim->core->status == STATUS_WON;
    name_level(game, attempt);
    attempt->has_ended = true;
    attempt->result_wait = RESULT_DELAY;
    attempt->counts = !attempt->was_rewound && !sim->core->assisted;
    attempt->is_best = false;
    Error error;
    if (won && attempt->counts &&
        !records_add(&game->records, attempt->level, sim->verdict, &attempt->is_best, &error)) {
        game_complain(game, &error);
    }
    game_chime(game, attempt->is_best ? CHIME_RECORD : won ? CHIME_WIN : CHIME_LOSE);
}

void game_follow_level(Game *game, double seconds) {
    Session *session = game->session;
    Attempt *attempt = &session->attempt;
    attempt->was_rewound = attempt->was_rewound || session_is_replaying(session);
    if (session->timeline.sim->core->status == STATUS_PLAYING) {
        attempt->has_ended = false;
        attempt->result_wait = 0;
    } else if (game_is_running(game) && !attempt->has_ended) {
        conclude(game, attempt);
    } else if (game_is_running(game) && attempt->result_wait > 0) {
        attempt->result_wait -= seconds;
        if (attempt->result_wait <= 0 && game->pages.depth == 0) {
            pages_open(game, &page_result);
        }
    }
}
