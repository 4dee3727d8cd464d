#include "scenes/artillery/battle.h"

#include "physics/shell/earth.h"
#include "scenes/artillery/pieces.h"
#include "scenes/artillery/shots.h"
#include "scenes/artillery/verdict.h"
#include "scenes/artillery/weapons.h"

enum {
    REST_TICKS = 30,
    THINKING_TICKS = 55
};

#define TURN_RATE 2.5  // of the computer's barrel, in degrees or m/s a tick
#define NEAR_MISS 22.0 // metres: close enough for the computer to spend a better weapon
#define SHELF_REACH 4.5

static void enter(Battle *battle, Phase phase) {
    battle->phase = (int32_t)phase;
    battle->ticks = 0;
}

// A turn's luck follows from the seed and its number, so a saved battle has the same.
static Random turn_luck(const Sim *sim, const Battle *battle) {
    uint64_t seed = hash_mix((uint64_t)(int64_t)sim->document->head.seed);
    return random_seeded(seed + (uint64_t)battle->turns);
}

static void change_wind(const Sim *sim, Random *luck) {
    const ArtilleryGoal *goal = artillery_goal(sim);
    ArtillerySettings *settings = sim->settings;
    if (goal->gusts > 0) {
        int change = 1 + random_below(luck, goal->gusts);
        change = random_below(luck, 2) == 0 ? change : -change;
        change = fabs(settings->wind + change) > goal->top_wind ? -change : change;
        settings->wind = scalar_clamp(settings->wind + change, -goal->top_wind, goal->top_wind);
    }
}

// The nearest foe. A computer that has none left holds its fire.
static const Tank *choose_foe(const Match *match, const Tank *tank) {
    const Tank *nearest = NULL;
    double least = INFINITY;
    for (int i = 0; i < match->tank_count; i++) {
        const Tank *other = &match->tanks[i];
        double distance = fabs(other->cannon.pos.x - tank->cannon.pos.x);
        if (other->health > 0 && tanks_are_foes(tank, other) && distance < least) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

static void plan_shot(const Sim *sim, Match *match, Random *luck) {
    Tank *tank = &match->tanks[match->battle.tank];
    const Tank *foe = choose_foe(match, tank);
    if (!foe) {
        enter(&match->battle, PHASE_RESTING);
        return;
    }
    double wind = ((const ArtillerySettings *)sim->settings)->wind;
    Cannon aim = gunner_aim((Player)tank->player, tank->cannon, &tank->seen, foe->cannon.pos, wind,
                            TANK_TOP_POWER, luck);
    match->battle.angle = aim.angle;
    match->battle.power = aim.power;
    bool close = tank->seen.seconds > 0 && fabs(tank->seen.fall.x - foe->cannon.pos.x) < NEAR_MISS;
    int weapon = random_below(luck, WEAPON_COUNT);
    tank->weapon = close && tank_has(tank, weapon) ? weapon : WEAPON_SHELL;
}

static void next_turn(Sim *sim, Match *match) {
    Battle *battle = &match->battle;
    for (int i = 0; i < match->tank_count; i++) {
        battle->tank = (battle->tank + 1) % match->tank_count;
        if (match->tanks[battle->tank].health > 0) {
            break;
        }
    }
    battle->turns = int_min(battle->turns + 1, MOST_TURNS);
    enter(battle, PHASE_AIMING);
    Random luck = turn_luck(sim, battle);
    change_wind(sim, &luck);
    if (match->tanks[battle->tank].player == PLAYER_PERSON) {
        sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
    } else {
        plan_shot(sim, match, &luck);
    }
}

static void shape_land(Sim *sim) {
    Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    earth_lay(&scene->terrain, &scene->outline);
    if (content->has_hills) {
        earth_add_hills(&scene->terrain, content->hills.height, content->hills.width,
                        &sim->core->random);
        for (int i = 0; i < scene->match->tank_count; i++) {
            earth_add_shelf(&scene->terrain, scene->match->tanks[i].cannon.pos.x, SHELF_REACH);
        }
    }
    pieces_place(sim, content->has_battle);
}

void battle_start(Sim *sim, Store *store) {
    Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    Match *match = scene->match = store_state(store, sizeof *match);
    scene->match_picture = store_picture(store, sizeof *scene->match_picture);
    scene->targets = store_state_list(store, MAX_TARGETS, sizeof(Target), &match->target_count);
    scene->outline = scene->terrain;
    scene->terrain = terrain_create_in_state(store, EARTH_POINTS);
    for (; match->tank_count < content->tanks.count; match->tank_count++) {
        Tank *tank = &match->tanks[match->tank_count];
        *tank = ((const Tank *)content->tanks.items)[match->tank_count];
        tank->cannon.angle = trig_wrap(tank->cannon.angle);
    }
    for (; match->target_count < content->targets.count; match->target_count++) {
        scene->targets[match->target_count] =
            ((const Target *)content->targets.items)[match->target_count];
    }
    shape_land(sim);
    scene->after_hills = sim->core->random;
    if (content->has_battle) {
        match->battle = content->battle;
        scene->match_picture->crawler_before = match->battle.pos;
    } else if (match->tanks[0].player != PLAYER_PERSON) {
        Random luck = turn_luck(sim, &match->battle);
        plan_shot(sim, match, &luck);
    }
    if (content->goal.won) {
        battle_judge(sim);
    }
}

static void fire(Sim *sim, Match *match) {
    Battle *battle = &match->battle;
    Tank *tank = &match->tanks[battle->tank];
    shots_fire(sim, &tank->cannon);
    battle->weapon = tank->weapon;
    battle->landings = 0;
    enter(battle, PHASE_FLYING);
    tank->shots = int_min(tank->shots + 1, MOST_TURNS);
    if (tank->weapon != WEAPON_SHELL && --tank->stock[tank->weapon - 1] == 0) {
        tank->weapon = WEAPON_SHELL;
    }
}

static void deny(Sim *sim, const char *reason) {
    sim_notice(sim, "%s", reason);
    sim_cue(sim, (Cue){.type = CUE_DENIED, .strength = 0.6});
}

bool battle_can_reshape(const Sim *sim) {
    const Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    return content->has_hills && scene->state->fired == 0;
}

static void reshape(Sim *sim, const Match *match) {
    if (!battle_can_reshape(sim)) {
        deny(sim, "Only random hills can be changed, and only before the first shot");
        return;
    }
    shape_land(sim);
    sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
    if (match_people(match) == 1) {
        sim->core->assisted = true;
        sim_notice(sim, "New hills: this battle sets no record");
    }
}

bool battle_can_reseat(const Sim *sim) {
    const Match *match = ((const Artillery *)sim->scene)->match;
    return match->tank_count > 1 && match->battle.turns == 0 && match->battle.phase == PHASE_AIMING;
}

// A seat that the level meant for a person goes to a computer: the later the seat, the better.
static void reseat(Sim *sim, Match *match, int people) {
    if (!battle_can_reseat(sim) || people > match->tank_count) {
        deny(sim, "Each person needs a tank, and must join before the first shot");
        return;
    }
    const Tank *written = ((const ArtilleryContent *)sim->document->content)->tanks.items;
    for (int i = 0; i < match->tank_count; i++) {
        int computer = written[i].player == PLAYER_PERSON ? i : written[i].player;
        match->tanks[i].player = i < people ? PLAYER_PERSON : computer;
        sim->core->assisted = sim->core->assisted || match->tanks[i].player != written[i].player;
    }
    sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
    sim_notice(sim, "%d %s at the keyboard", people, people == 1 ? "person" : "people");
}

static void choose_weapon(Sim *sim, Tank *tank, int weapon) {
    if (tank_has(tank, weapon)) {
        tank->weapon = weapon;
        sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.25});
    } else {
        deny(sim, "This tank has none of those");
    }
}

void battle_act(Sim *sim, const Action *action) {
    Match *match = ((Artillery *)sim->scene)->match;
    Tank *tank = match_commanded(match);
    bool has_turn =
        tank == &match->tanks[match->battle.tank] && match->battle.phase == PHASE_AIMING;
    if (sim->core->status != STATUS_PLAYING) {
        return;
    }
    if (action->verb == ARTILLERY_CANNON || action->verb == ARTILLERY_CLEAR) {
        deny(sim, "A level does not allow that");
    } else if (action->verb == ARTILLERY_HILLS) {
        reshape(sim, match);
    } else if (action->verb == ARTILLERY_PEOPLE) {
        reseat(sim, match, (int)action->numbers[0]);
    } else if (!tank || (action->verb == ARTILLERY_FIRE && !has_turn)) {
        deny(sim, match->tank_count > 1 ? "Wait for your turn" : "One shot at a time");
    } else if (action->verb == ARTILLERY_AIM) {
        tank->cannon.angle = trig_wrap(action->numbers[0]);
    } else if (action->verb == ARTILLERY_POWER) {
        tank->cannon.power = scalar_min(action->numbers[0], TANK_TOP_POWER);
    } else if (action->verb == ARTILLERY_WEAPON) {
        choose_weapon(sim, tank, (int)action->numbers[0]);
    } else {
        fire(sim, match);
    }
}

// The barrel is seen to turn, and then the computer takes a breath.
static void play_computer(Sim *sim, Match *match) {
    const Battle *battle = &match->battle;
    Cannon *cannon = &match->tanks[battle->tank].cannon;
    cannon->angle = scalar_approach(cannon->angle, battle->angle, TURN_RATE);
    cannon->power = scalar_approach(cannon->power, battle->power, TURN_RATE);
    if (battle->ticks >= THINKING_TICKS && cannon->angle == battle->angle &&
        cannon->power == battle->power) {
        fire(sim, match);
    }
}

void battle_step(Sim *sim) {
    const Artillery *scene = sim->scene;
    Match *match = scene->match;
    Battle *battle = &match->battle;
    battle->ticks = int_min(battle->ticks + 1, MOST_TURNS);
    weapons_step(sim);
    bool busy = pieces_step(sim) || scene->state->shot_count > 0 || battle->phase == PHASE_CRAWLING;
    if (busy || sim->core->status != STATUS_PLAYING) {
        return;
    }
    const Tank *tank = &match->tanks[battle->tank];
    if (battle->phase == PHASE_RESTING) {
        battle_judge(sim);
        bool rested = battle->ticks >= REST_TICKS || match->tank_count == 1;
        if (sim->core->status == STATUS_PLAYING && rested) {
            next_turn(sim, match);
        }
    } else if (battle->phase != PHASE_AIMING || tank->health == 0) {
        enter(battle, PHASE_RESTING);
    } else if (tank->player != PLAYER_PERSON) {
        play_computer(sim, match);
    }
}
