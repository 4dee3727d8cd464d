// A plan is the actions of one attempt at a level, in order of their ticks. It owns its list.
// Running out of memory ends the program.
#pragma once

#include "sim/kind.h"

enum {
    LONGEST_PLAN = 10 * 60 * TICKS_PER_SECOND
};

typedef struct Plan {
    List actions;
    int64_t ticks; // by when it should have won
} Plan;

static inline Action *plan_action(const Plan *plan, int index) {
    return list_at(&plan->actions, index, sizeof(Action));
}

void plan_add(Plan *plan, Action action);
void plan_copy(Plan *to, const Plan *from);

// Applies the action now, and adds it to the plan unless that is NULL.
void plan_perform(Plan *plan, Sim *sim, Action action);

// Plays from the start for at most `limit` ticks, and gives the stars that are won without help. A
// win sets `plan->ticks` to its tick.
int plan_play(Plan *plan, const Document *level, int64_t limit);

Sim *level_begin(const Document *level);
int level_stars(const Sim *sim);

// For looking ahead: store_restore goes back to it. The caller frees it.
void *level_snapshot(const Sim *sim);
