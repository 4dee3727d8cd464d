// A running scene. The window and `carom run` drive it through the same two calls, sim_act and
// sim_step. A Sim owns its store, and borrows a document that must not change while it lives.
#pragma once

#include "base/random.h"
#include "base/store.h"
#include "sim/action.h"
#include "sim/cue.h"
#include "sim/document.h"

typedef enum Status {
    STATUS_PLAYING,
    STATUS_WON,
    STATUS_LOST
} Status;

NO_PADDING_BEGIN
typedef struct SimCore {
    int64_t tick;
    Random random;
    int32_t status;
    int32_t stars;
    int32_t assisted; // something has helped the player, so the run sets no record
    int32_t removed;  // objects that have flown out of range
    double score;
} SimCore;
NO_PADDING_END

// How a level ended.
typedef struct Verdict {
    Status status;
    int stars; // 1 to 3 for a win
    double score;
    bool lower_is_better; // as for a time, or a count of shots
    char score_text[32];  // "41.27 s", "3 shots"
    char summary[160];    // what happened, and what the next star takes
    bool keeps_score;     // an endless run is always lost, and its score may still be a record
} Verdict;

typedef struct Sim {
    const SceneKind *kind;
    const Document *document;
    Corrections corrections;
    Store *store;
    SimCore *core;
    void *settings; // the kind's settings record as it now stands; state
    Cues *cues;
    Verdict *verdict;    // picture; its figures are in the core too
    void *scene;         // what the kind's `start` gave
    struct Trial *trial; // NULL without a lesson
} Sim;

// NULL, with the cause, when memory runs out.
Sim *sim_create(const Document *document, Error *error);
void sim_destroy(Sim *sim);

// Applies an action now, whatever its tick. A refused one changes nothing.
bool sim_act(Sim *sim, const Action *action, Error *error);
void sim_step(Sim *sim);

static inline double sim_time(const Sim *sim) {
    return (double)sim->core->tick / TICKS_PER_SECOND;
}

// The world as it stands, as a document that the caller owns; NULL when memory runs out.
Document *sim_capture(const Sim *sim);

void sim_cue(Sim *sim, Cue cue);

// Tells the player something for a few seconds.
void sim_notice(Sim *sim, const char *format, ...) PRINTF_LIKE(2);

// Ends a level, if it has not ended yet. The scene runs on behind the result.
void sim_conclude(Sim *sim, const Verdict *verdict);

// Takes the verdict back, for another try within the same run.
void sim_reopen(Sim *sim);
