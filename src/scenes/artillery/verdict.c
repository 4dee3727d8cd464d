#include "scenes/artillery/verdict.h"

#include "scenes/artillery/battle_fields.h"

#include <stdio.h>

static int count_targets(const Sim *sim, bool houses, bool gone) {
    const Artillery *scene = sim->scene;
    int count = 0;
    for (int i = 0; i < scene->match->target_count; i++) {
        const Target *target = &scene->targets[i];
        count += (target->type == TARGET_HOUSE) == houses &&
                 (target->condition == CONDITION_GONE) == gone;
    }
    return count;
}

int battle_targets_left(const Sim *sim) {
    return count_targets(sim, false, false);
}

Marks battle_marks(const ArtilleryGoal *goal) {
    Marks own = {0};
    marks_add(&own, 2, COUNTER_SHOTS, goal->two_stars);
    marks_add(&own, 3, COUNTER_SHOTS, goal->three_stars);
    return goal_marks(&goal->marks, &own);
}

static void lose(Sim *sim, const char *summary) {
    Verdict verdict = {.status = STATUS_LOST, .lower_is_better = true};
    snprintf(verdict.summary, sizeof verdict.summary, "%s", summary);
    sim_conclude(sim, &verdict);
}

static void win(Sim *sim, const Tank *winner, const Marks *marks, const Counters *counters) {
    const Match *match = ((const Artillery *)sim->scene)->match;
    char deed[64] = "Every target is down.";
    if (match->tank_count > 1) {
        snprintf(deed, sizeof deed, "%s%s wins, with %d health left.",
                 tank_names[winner - match->tanks], winner->team > 0 ? "'s team" : "",
                 winner->health);
    }
    Verdict verdict = goal_win(marks, counters, COUNTER_SHOTS, deed);
    sim_conclude(sim, &verdict);
}

static bool has_foe(const Match *match, const Tank *tank) {
    for (int i = 0; i < match->tank_count; i++) {
        if (match->tanks[i].health > 0 && tanks_are_foes(tank, &match->tanks[i])) {
            return true;
        }
    }
    return false;
}

void battle_judge(Sim *sim) {
    const Match *match = ((const Artillery *)sim->scene)->match;
    const Tank *leader = NULL; // of the people left, the first who has fired most
    int fewest_shots = MOST_TURNS;
    for (int i = 0; i < match->tank_count; i++) {
        const Tank *tank = &match->tanks[i];
        if (tank->player == PLAYER_PERSON && tank->health > 0) {
            leader = !leader || tank->shots > leader->shots ? tank : leader;
            fewest_shots = int_min(fewest_shots, tank->shots);
        }
    }
    int limit = artillery_goal(sim)->shots;
    Marks marks = battle_marks(artillery_goal(sim));
    Counters counters = {{[COUNTER_SHOTS] = leader ? leader->shots : 0}};
    if (count_targets(sim, true, true) > 0) {
        lose(sim, "A house was hit. Keep blasts well away from them.");
    } else if (!leader) {
        lose(sim, match_people(match) > 1 ? "Every player's tank is destroyed."
                                          : "Your tank is destroyed.");
    } else if (goal_broken_mark(&marks, &counters)) {
        lose(sim, goal_shortfall(&marks).text);
    } else if (!has_foe(match, leader) && battle_targets_left(sim) == 0) {
        win(sim, leader, &marks, &counters);
    } else if (limit > 0 && fewest_shots >= limit) {
        lose(sim, "Out of shots. Correct each one from where the last fell.");
    }
}
