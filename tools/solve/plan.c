#include "plan.h"

#include <stdio.h>
#include <stdlib.h>

static void *needed(void *memory) {
    if (!memory) {
        fputs("solve: there is not enough memory\n", stderr);
        abort();
    }
    return memory;
}

void plan_add(Plan *plan, Action action) {
    *(Action *)needed(list_push(&plan->actions, sizeof action)) = action;
}

void plan_copy(Plan *to, const Plan *from) {
    to->ticks = from->ticks;
    to->actions.count = 0;
    for (int i = 0; i < from->actions.count; i++) {
        plan_add(to, *plan_action(from, i));
    }
}

void plan_perform(Plan *plan, Sim *sim, Action action) {
    Error error;
    action.tick = sim->core->tick;
    if (sim_act(sim, &action, &error) && plan) {
        plan_add(plan, action);
    }
}

int plan_play(Plan *plan, const Document *level, int64_t limit) {
    Sim *sim = level_begin(level);
    Error error;
    bool refused = false;
    int next = 0;
    for (;; sim_step(sim)) {
        for (; next < plan->actions.count && plan_action(plan, next)->tick <= sim->core->tick;
             next++) {
            refused = refused || !sim_act(sim, plan_action(plan, next), &error);
        }
        if (refused || sim->core->status != STATUS_PLAYING || sim->core->tick >= limit) {
            break;
        }
    }
    int stars = refused ? 0 : level_stars(sim);
    if (stars > 0) {
        plan->ticks = sim->core->tick;
    }
    sim_destroy(sim);
    return stars;
}

Sim *level_begin(const Document *level) {
    Error error;
    return needed(sim_create(level, &error));
}

int level_stars(const Sim *sim) {
    return sim->core->status == STATUS_WON && !sim->core->assisted ? sim->core->stars : 0;
}

void *level_snapshot(const Sim *sim) {
    void *snapshot = needed(malloc(store_snapshot_size(sim->store)));
    store_save(sim->store, snapshot);
    return snapshot;
}
