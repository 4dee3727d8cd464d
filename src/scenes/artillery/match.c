#include "scenes/artillery/match.h"

int match_people(const Match *match) {
    int people = 0;
    for (int i = 0; i < match->tank_count; i++) {
        people += match->tanks[i].player == PLAYER_PERSON;
    }
    return people;
}

Tank *match_commanded(Match *match) {
    bool alone = match_people(match) == 1;
    for (int i = 0; i < match->tank_count; i++) {
        Tank *tank = &match->tanks[i];
        bool has_turn = i == match->battle.tank && match->battle.phase == PHASE_AIMING;
        if (tank->player == PLAYER_PERSON && tank->health > 0 && (alone || has_turn)) {
            return tank;
        }
    }
    return NULL;
}
