#include "scenes/artillery/verdict.h"

#include "scenes/artillery/battle_fields.h"
#include "scenes/artillery/blocks.h"

#include <stdio.h>

static bool has_hit_house(const Artillery *scene) {
    for (int i = 0; i < scene->match->target_count; i++) {
        if (scene->targets[i].type == TARGET_HOUSE &&
            scene->targets[i].condition == CONDITION_GONE) {
            return true;
        }
    }
    return false;
}

int battle_targets_left(const Sim *sim) {
    const Artillery *scene = sim->scene;
    int count = blocks_crates_left(scene);
    for (int i = 0; i < scene->match->target_count; i++) {
        count +=
            target_is_wanted(&scene->targets[i]) && scene->targets[i].condition != CONDITION_GONE;
    }
    return count;
}

const char *battle_tank_name(const Artillery *scene, int index) {
    int player = scene->match->tanks[index].player;
    int character = scene->extras->kits[index].character;
    if (character != CHARACTER_NONE) {
        return characters[character].name;
    }
    return player == PLAYER_PERSON ? tank_names[index] : player_names[player];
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
                 battle_tank_name(sim->scene, (int)(winner - match->tanks)),
                 winner->team > 0 ? "'s team" : "", winner->health);
    }
    Verdict verdict = goal_win(marks, counters, COUNTER_SHOTS, deed);
    sim_conclude(sim, &verdict);
}

// Of those who have won enough rounds, a person before the computer. NULL if nobody has.
static const Tank *find_champion(const Sim *sim) {
    const Artillery *scene = sim->scene;
    const Tank *champion = NULL;
    for (int i = 0; i < scene->match->tank_count; i++) {
        if (scene->extras->kits[i].wins >= artillery_goal(sim)->rounds &&
            (!champion || champion->player != PLAYER_PERSON)) {
            champion = &scene->match->tanks[i];
        }
    }
    return champion;
}

static void judge_match(Sim *sim, const Marks *marks) {
    const Artillery *scene = sim->scene;
    const Tank *champion = find_champion(sim);
    if (!champion) {
        return;
    }
    char deed[64];
    int rounds = scene->extras->run.round + 1;
    snprintf(deed, sizeof deed, "%s takes the match, in %d round%s.",
             battle_tank_name(scene, (int)(champion - scene->match->tanks)), rounds,
             rounds == 1 ? "" : "s");
    Counters counters = {{[COUNTER_SHOTS] = champion->shots}};
    if (champion->player != PLAYER_PERSON) {
        lose(sim, deed);
    } else if (goal_broken_mark(marks, &counters)) {
        lose(sim, goal_shortfall(marks).text);
    } else {
        Verdict verdict = goal_win(marks, &counters, COUNTER_SHOTS, deed);
        sim_conclude(sim, &verdict);
    }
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
    if (artillery_goal(sim)->rounds > 0) {
        judge_match(sim, &marks);
    } else if (has_hit_house(sim->scene)) {
        lose(sim, "A house was hit. Keep blasts well away from them.");
    } else if (!leader) {
        lose(sim, match_people(match) > 1 ? "Every player's tank is destroyed."
                                          : "Your tank is destroyed.");
    } else if (goal_broken_mark(&marks, &counters)) {
        lose(sim, goal_shortfall(&marks).text);
    } else if (!match_has_foe(match, leader) && battle_targets_left(sim) == 0) {
        win(sim, leader, &marks, &counters);
    } else if (limit > 0 && fewest_shots >= limit) {
        lose(sim, "Out of shots. Correct each one from where the last fell.");
    }
}
