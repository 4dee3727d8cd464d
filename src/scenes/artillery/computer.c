#include "scenes/artillery/computer.h"

#include "scenes/artillery/driving.h"

enum {
    THINKING_TICKS = 55,
    DODGE_TICKS = 60
};

#define TURN_RATE 2.5  // of the barrel, in degrees or m/s a tick
#define NEAR_MISS 22.0 // metres: close enough to spend a better weapon, or to dodge

// The lower, the better. Distance breaks ties.
static double foe_rank(const Kit *kit, const Tank *tank, const Tank *foe, int index) {
    double distance = fabs(foe->cannon.pos.x - tank->cannon.pos.x);
    const double liking[] = {[PREY_NEAREST] = 0,
                             [PREY_WEAKEST] = -foe->health,
                             [PREY_STRONGEST] = foe->health,
                             [PREY_ATTACKER] = kit->grudge == index + 1};
    return distance - LIMIT_COORDINATE * liking[characters[kit->character].prey];
}

static const Tank *choose_foe(const Artillery *scene, const Tank *tank) {
    const Tank *best = NULL;
    double least = INFINITY;
    for (int i = 0; i < scene->match->tank_count; i++) {
        const Tank *other = &scene->match->tanks[i];
        double rank = foe_rank(artillery_kit(scene, tank), tank, other, i);
        if (other->health > 0 && tanks_are_foes(tank, other) && rank < least) {
            best = other;
            least = rank;
        }
    }
    return best;
}

static int choose_weapon(const Tank *tank, const Kit *kit, bool has_range, Random *luck) {
    const Character *character = &characters[kit->character];
    int drawn = random_below(luck, WEAPON_BOMB);
    // Even an eager one sights in with a shell.
    bool is_keen = has_range || (character->is_eager && tank->seen.seconds > 0);
    if (kit->character != CHARACTER_NONE && is_keen &&
        tank_has(tank, kit, (int)character->favourite)) {
        return (int)character->favourite;
    }
    for (int weapon = WEAPON_BOMB; has_range && weapon < WEAPON_DIRT; weapon++) {
        if (tank_has(tank, kit, weapon)) {
            return weapon;
        }
    }
    return has_range && tank_has(tank, kit, drawn) ? drawn : WEAPON_SHELL;
}

// A computer that has no foe left holds its fire.
static void plan_shot(const Sim *sim, Random *luck) {
    const Artillery *scene = sim->scene;
    Battle *battle = &scene->match->battle;
    Tank *tank = &scene->match->tanks[battle->tank];
    const Tank *foe = choose_foe(scene, tank);
    if (!foe) {
        battle_enter(battle, PHASE_RESTING);
        return;
    }
    double wind = ((const ArtillerySettings *)sim->settings)->wind;
    Cannon aim = gunner_aim((Player)tank->player, tank->cannon, &tank->seen, foe->cannon.pos, wind,
                            TANK_TOP_POWER, luck);
    battle->angle = aim.angle;
    battle->power = aim.power;
    bool has_range =
        tank->seen.seconds > 0 && fabs(tank->seen.fall.x - foe->cannon.pos.x) < NEAR_MISS;
    tank->weapon = choose_weapon(tank, artillery_kit(scene, tank), has_range, luck);
}

// Away from a foe's near miss, unless that leads too far from where it began. 0 to stay.
static double dodge_way(const Artillery *scene, const Tank *tank) {
    const Kit *kit = artillery_kit(scene, tank);
    for (int i = 0; characters[kit->character].is_nimble && i < scene->match->tank_count; i++) {
        const Tank *other = &scene->match->tanks[i];
        double miss = tank->cannon.pos.x - other->seen.fall.x;
        if (other->health > 0 && tanks_are_foes(tank, other) && other->seen.seconds > 0 &&
            fabs(miss) < NEAR_MISS) {
            return copysign(1, fabs(kit->driven) > NEAR_MISS / 2 ? -kit->driven : miss);
        }
    }
    return 0;
}

void computer_plan(const Sim *sim, Random *luck) {
    const Artillery *scene = sim->scene;
    scene->extras->run.throttle = dodge_way(scene, &scene->match->tanks[scene->match->battle.tank]);
    if (scene->extras->run.throttle == 0) {
        plan_shot(sim, luck);
    }
}

// The barrel is seen to turn, and then the computer takes a breath.
bool computer_step(Sim *sim) {
    const Artillery *scene = sim->scene;
    Battle *battle = &scene->match->battle;
    double *throttle = &scene->extras->run.throttle;
    if (*throttle != 0) {
        if (battle->ticks > DODGE_TICKS || !driving_step(sim, *throttle)) {
            Random luck = artillery_luck(sim, -battle->turns);
            *throttle = 0;
            battle->ticks = THINKING_TICKS / 2;
            plan_shot(sim, &luck);
        }
        return false;
    }
    Cannon *cannon = &scene->match->tanks[battle->tank].cannon;
    cannon->angle = scalar_approach(cannon->angle, battle->angle, TURN_RATE);
    cannon->power = scalar_approach(cannon->power, battle->power, TURN_RATE);
    return battle->ticks >= THINKING_TICKS && cannon->angle == battle->angle &&
           cannon->power == battle->power;
}
