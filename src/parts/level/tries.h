// Tries at a level. The player's plan is the lines that are drawn and the tilt of each loose slope.
// A try starts from a checkpoint of the arena and the kind's machines, with the plan applied, so a
// part needs no code to be retried, and the same plan always gives the same bits. The memory
// belongs to the Store.
#pragma once

#include "parts/level/lines.h"

enum {
    WAITING = -1
};

NO_PADDING_BEGIN
typedef struct Try {
    int32_t number;
    int32_t ticks;       // since `go`, or WAITING
    int32_t home_ticks;  // for how long the goal has been met
    int32_t stuck_ticks; // and for how long the try has looked hopeless
} Try;
NO_PADDING_END

// Adds a kind's own part of the plan to a world that has just been rolled back.
typedef struct PlanBuilder {
    void (*build)(const void *context); // may be NULL
    const void *context;
} PlanBuilder;

typedef struct Tries {
    const Arena *arena;
    Lines lines;
    // NULL where balls and spinners are put back one by one: in a replay of physics 1, and in a
    // scene without machines that was saved during a try, whose balls give their `start`.
    const Checkpoint *checkpoint;
    PlanBuilder builder;
    bool resumes;  // the checkpoint was saved during a try
    double *spins; // of each ball, as it waits
    Try *now;      // state, like the one below
    Line *homes;   // where each slope was at `go`
} Tries;

// Call once the arena and its machines have all their state.
Tries tries_create(Store *store, const Arena *arena, const LevelGoal *goal, bool has_machines);

static inline bool tries_are_waiting(const Tries *tries) {
    return tries->now->ticks == WAITING;
}

bool tries_can_retry(const Tries *tries);
void tries_retry(const Tries *tries);

// These are for while the balls wait. A tilt lifts no ball, and a rebuild needs a checkpoint.
void tries_rebuild(const Tries *tries);
void tries_go(const Tries *tries);
void tries_tilt(const Tries *tries, int slope, double degrees);
