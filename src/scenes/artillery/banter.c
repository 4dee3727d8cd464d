#include "scenes/artillery/banter.h"

// False for a tank that has nothing to say. No line comes twice running.
static bool say(Sim *sim, int tank, Remark remark) {
    const Artillery *scene = sim->scene;
    int character = scene->extras->kits[tank].character;
    if (character == CHARACTER_NONE) {
        return false;
    }
    MatchPicture *picture = scene->match_picture;
    uint8_t *said = &picture->said[tank][remark];
    picture->speech = (Speech){sim->core->tick, tank, remark, *said, true};
    *said = (uint8_t)((*said + 1) % LINES_A_REMARK);
    if (sim->core->tick > 0) {
        sim_cue(sim, (Cue){CUE_VOICE, scene->match->tanks[tank].cannon.pos,
                           .size = 3 + 1.5 * character, .strength = 0.7});
    }
    return true;
}

// The first character that is still there, counting on from this tank.
static void someone_says(Sim *sim, int first, Remark remark) {
    const Match *match = ((const Artillery *)sim->scene)->match;
    for (int i = 0; i < match->tank_count; i++) {
        int tank = (first + i) % match->tank_count;
        if (match->tanks[tank].health > 0 && say(sim, tank, remark)) {
            return;
        }
    }
}

void banter_greet(Sim *sim) {
    someone_says(sim, 1 + ((const Artillery *)sim->scene)->extras->run.round, REMARK_GREETING);
}

void banter_react(Sim *sim) {
    const Artillery *scene = sim->scene;
    const Match *match = scene->match;
    int shooter = match->battle.tank;
    bool has_hit = false;
    for (int i = 0; i < match->tank_count; i++) {
        const Hurt *hurt = &scene->match_picture->hurts[i];
        if (hurt->amount > 0 && hurt->tick >= scene->picture->fired_tick) {
            if (say(sim, i, match->tanks[i].health > 0 ? REMARK_OUCH : REMARK_FAREWELL)) {
                return;
            }
            has_hit = true;
        }
    }
    if (match->tanks[shooter].player != PLAYER_PERSON) {
        say(sim, shooter, has_hit ? REMARK_GLOAT : REMARK_EXCUSE);
    } else if (!has_hit) {
        someone_says(sim, match->battle.turns % MAX_TANKS, REMARK_JEER);
    }
}
