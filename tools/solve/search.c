// Local search. Most nudges are tiny, since a change to the physics seldom moves a solution far.
#include "solvers.h"

#define TICK_BUDGET 15e6 // for all tries together

// From `smallest` up to 256 times that, with every doubling as likely as the next.
static double nudge_size(Random *random, double smallest) {
    double reach = smallest * (1 << random_below(random, 9));
    return random_between(random, -reach, reach);
}

static void nudge_numbers(const SceneKind *kind, Action *action, Random *random) {
    for (int i = 0, at = 0; at < action->count; i++) {
        const Field *parameter = action_parameter(kind, action, i);
        bool is_length = parameter->type == FIELD_POINT || parameter->type == FIELD_VECTOR;
        bool is_real = is_length || (parameter->type == FIELD_NUMBER && !parameter->whole);
        for (int end = at + field_number_count(parameter); at < end; at++) {
            if (is_real && random_below(random, 2) == 0) {
                double nudged = action->numbers[at] + nudge_size(random, is_length ? 0.005 : 0.05);
                action->numbers[at] = round(100 * nudged) / 100;
            }
        }
    }
}

// Moves the actions from `first` up to `end`, no further than their neighbours.
static void nudge_ticks(Plan *plan, int first, int end, Random *random) {
    int64_t shift = (int64_t)round(nudge_size(random, 0.5));
    int64_t earliest = first > 0 ? plan_action(plan, first - 1)->tick : 0;
    int64_t latest = end < plan->actions.count ? plan_action(plan, end)->tick : LONGEST_PLAN;
    for (int i = first; i < end; i++) {
        int64_t tick = plan_action(plan, i)->tick + shift;
        plan_action(plan, i)->tick = tick < earliest ? earliest : tick > latest ? latest : tick;
    }
}

static void nudge(const SceneKind *kind, Plan *plan, Random *random) {
    do {
        int index = random_below(random, plan->actions.count), way = random_below(random, 6);
        if (way < 2) {
            nudge_ticks(plan, index, way == 0 ? index + 1 : plan->actions.count, random);
        } else {
            nudge_numbers(kind, plan_action(plan, index), random);
        }
    } while (random_below(random, 2) == 0);
}

bool search_solve(const Document *level, Plan *plan) {
    Random random = random_seeded(1);
    int64_t limit = plan->ticks + plan->ticks / 2 + (int64_t)2 * TICKS_PER_SECOND;
    int tries = plan->actions.count > 0 ? (int)(TICK_BUDGET / (double)limit) : 0;
    int best = plan_play(plan, level, limit);
    Plan trial = {0}, first = {0};
    plan_copy(&first, plan);
    for (int i = 0; best < 3 && i < tries; i++) {
        // A lesser win may lie far from the best one, so half the tries set out from the start.
        plan_copy(&trial, i % 2 == 0 ? &first : plan);
        nudge(level->kind, &trial, &random);
        // It drifts among equal wins, but not among failures, which would lead it anywhere.
        int stars = plan_play(&trial, level, limit);
        if (stars > 0 && stars >= best) {
            best = stars;
            plan_copy(plan, &trial);
        }
    }
    list_free(&trial.actions);
    list_free(&first.actions);
    return best == 3;
}
