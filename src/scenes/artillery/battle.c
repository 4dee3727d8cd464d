// Whose turn it is, and what may be done in it.
#include "physics/shell/earth.h"
#include "scenes/artillery/scene.h"

enum {
    REST_TICKS = 30,
    THINKING_TICKS = 55
};

#define TURN_RATE 2.5  // of the computer's barrel, in degrees or m/s a tick
#define NEAR_MISS 22.0 // metres: close enough for the computer to spend a better weapon
#define SHELF_REACH 4.5

int war_people(const War *war) {
    int people = 0;
    for (int i = 0; i < war->tank_count; i++) {
        people += war->tanks[i].player == PLAYER_PERSON;
    }
    return people;
}

Tank *war_commanded(War *war) {
    bool alone = war_people(war) == 1;
    for (int i = 0; i < war->tank_count; i++) {
        Tank *tank = &war->tanks[i];
        bool has_turn = i == war->battle.tank && war->battle.phase == PHASE_AIMING;
        if (tank->player == PLAYER_PERSON && tank->health > 0 && (alone || has_turn)) {
            return tank;
        }
    }
    return NULL;
}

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
    const Goal *goal = artillery_goal(sim);
    ArtillerySettings *settings = sim->settings;
    if (goal->gusts > 0) {
        int change = 1 + random_below(luck, goal->gusts);
        change = random_below(luck, 2) == 0 ? change : -change;
        change = fabs(settings->wind + change) > goal->top_wind ? -change : change;
        settings->wind = scalar_clamp(settings->wind + change, -goal->top_wind, goal->top_wind);
    }
}

// The nearest foe. A computer that has none left holds its fire.
static const Tank *choose_foe(const War *war, const Tank *tank) {
    const Tank *nearest = NULL;
    double least = INFINITY;
    for (int i = 0; i < war->tank_count; i++) {
        const Tank *other = &war->tanks[i];
        double distance = fabs(other->cannon.pos.x - tank->cannon.pos.x);
        if (other->health > 0 && tanks_are_foes(tank, other) && distance < least) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

static void plan_shot(const Sim *sim, War *war, Random *luck) {
    Tank *tank = &war->tanks[war->battle.tank];
    const Tank *foe = choose_foe(war, tank);
    if (!foe) {
        enter(&war->battle, PHASE_RESTING);
        return;
    }
    double wind = ((const ArtillerySettings *)sim->settings)->wind;
    Cannon aim = gunner_aim((Player)tank->player, tank->cannon, &tank->seen, foe->cannon.pos, wind,
                            TANK_TOP_POWER, luck);
    war->battle.angle = aim.angle;
    war->battle.power = aim.power;
    bool close = tank->seen.seconds > 0 && fabs(tank->seen.fall.x - foe->cannon.pos.x) < NEAR_MISS;
    int weapon = random_below(luck, WEAPON_COUNT);
    tank->weapon = close && tank_has(tank, weapon) ? weapon : WEAPON_SHELL;
}

static void next_turn(Sim *sim, War *war) {
    Battle *battle = &war->battle;
    for (int i = 0; i < war->tank_count; i++) {
        battle->tank = (battle->tank + 1) % war->tank_count;
        if (war->tanks[battle->tank].health > 0) {
            break;
        }
    }
    battle->turns = int_min(battle->turns + 1, MOST_TURNS);
    enter(battle, PHASE_AIMING);
    Random luck = turn_luck(sim, battle);
    change_wind(sim, &luck);
    if (war->tanks[battle->tank].player == PLAYER_PERSON) {
        sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
    } else {
        plan_shot(sim, war, &luck);
    }
}

static void shape_land(Sim *sim) {
    Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    earth_lay(&scene->terrain, &scene->outline);
    if (content->has_hills) {
        earth_add_hills(&scene->terrain, content->hills.height, content->hills.width,
                        &sim->core->random);
        for (int i = 0; i < scene->war->tank_count; i++) {
            earth_add_shelf(&scene->terrain, scene->war->tanks[i].cannon.pos.x, SHELF_REACH);
        }
    }
    pieces_place(sim, content->has_battle);
}

void battle_start(Sim *sim, Store *store) {
    Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    War *war = scene->war = store_state(store, sizeof *war);
    scene->war_picture = store_picture(store, sizeof *scene->war_picture);
    scene->targets = store_state_list(store, MAX_TARGETS, sizeof(Target), &war->target_count);
    scene->outline = scene->terrain;
    scene->terrain = terrain_create_in_state(store, EARTH_POINTS);
    for (; war->tank_count < content->tanks.count; war->tank_count++) {
        Tank *tank = &war->tanks[war->tank_count];
        *tank = ((const Tank *)content->tanks.items)[war->tank_count];
        tank->cannon.angle = trig_wrap(tank->cannon.angle);
    }
    for (; war->target_count < content->targets.count; war->target_count++) {
        scene->targets[war->target_count] =
            ((const Target *)content->targets.items)[war->target_count];
    }
    shape_land(sim);
    if (content->has_battle) {
        war->battle = content->battle;
        scene->war_picture->crawler_before = war->battle.pos;
    } else if (war->tanks[0].player != PLAYER_PERSON) {
        Random luck = turn_luck(sim, &war->battle);
        plan_shot(sim, war, &luck);
    }
}

static void fire(Sim *sim, War *war) {
    Battle *battle = &war->battle;
    Tank *tank = &war->tanks[battle->tank];
    artillery_fire(sim, &tank->cannon);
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

static void reshape(Sim *sim, const War *war) {
    if (!battle_can_reshape(sim)) {
        deny(sim, "Only random hills can be changed, and only before the first shot");
        return;
    }
    shape_land(sim);
    sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
    if (war_people(war) == 1) {
        sim->core->assisted = true;
        sim_notice(sim, "New hills: this battle sets no record");
    }
}

bool battle_can_reseat(const Sim *sim) {
    const War *war = ((const Artillery *)sim->scene)->war;
    return war->tank_count > 1 && war->battle.turns == 0 && war->battle.phase == PHASE_AIMING;
}

// A seat that the level meant for a person goes to a computer: the later the seat, the better.
static void reseat(Sim *sim, War *war, int people) {
    if (!battle_can_reseat(sim) || people > war->tank_count) {
        deny(sim, "Each person needs a tank, and must join before the first shot");
        return;
    }
    const Tank *written = ((const ArtilleryContent *)sim->document->content)->tanks.items;
    for (int i = 0; i < war->tank_count; i++) {
        int computer = written[i].player == PLAYER_PERSON ? i : written[i].player;
        war->tanks[i].player = i < people ? PLAYER_PERSON : computer;
        sim->core->assisted = sim->core->assisted || war->tanks[i].player != written[i].player;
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
    War *war = ((Artillery *)sim->scene)->war;
    Tank *tank = war_commanded(war);
    bool has_turn = tank == &war->tanks[war->battle.tank] && war->battle.phase == PHASE_AIMING;
    if (sim->core->status != STATUS_PLAYING) {
        return;
    }
    if (action->verb == ARTILLERY_CANNON || action->verb == ARTILLERY_CLEAR) {
        deny(sim, "A level does not allow that");
    } else if (action->verb == ARTILLERY_HILLS) {
        reshape(sim, war);
    } else if (action->verb == ARTILLERY_PEOPLE) {
        reseat(sim, war, (int)action->numbers[0]);
    } else if (!tank || (action->verb == ARTILLERY_FIRE && !has_turn)) {
        deny(sim, war->tank_count > 1 ? "Wait for your turn" : "One shot at a time");
    } else if (action->verb == ARTILLERY_AIM) {
        tank->cannon.angle = trig_wrap(action->numbers[0]);
    } else if (action->verb == ARTILLERY_POWER) {
        tank->cannon.power = scalar_min(action->numbers[0], TANK_TOP_POWER);
    } else if (action->verb == ARTILLERY_WEAPON) {
        choose_weapon(sim, tank, (int)action->numbers[0]);
    } else {
        fire(sim, war);
    }
}

// The barrel is seen to turn, and then the computer takes a breath.
static void play_computer(Sim *sim, War *war) {
    const Battle *battle = &war->battle;
    Cannon *cannon = &war->tanks[battle->tank].cannon;
    cannon->angle = scalar_approach(cannon->angle, battle->angle, TURN_RATE);
    cannon->power = scalar_approach(cannon->power, battle->power, TURN_RATE);
    if (battle->ticks >= THINKING_TICKS && cannon->angle == battle->angle &&
        cannon->power == battle->power) {
        fire(sim, war);
    }
}

void battle_step(Sim *sim) {
    const Artillery *scene = sim->scene;
    War *war = scene->war;
    Battle *battle = &war->battle;
    battle->ticks = int_min(battle->ticks + 1, MOST_TURNS);
    weapons_step(sim);
    bool busy = pieces_step(sim) || scene->state->shot_count > 0 || battle->phase == PHASE_CRAWLING;
    if (busy || sim->core->status != STATUS_PLAYING) {
        return;
    }
    const Tank *tank = &war->tanks[battle->tank];
    if (battle->phase == PHASE_RESTING) {
        battle_judge(sim);
        bool rested = battle->ticks >= REST_TICKS || war->tank_count == 1;
        if (sim->core->status == STATUS_PLAYING && rested) {
            next_turn(sim, war);
        }
    } else if (battle->phase != PHASE_AIMING || tank->health == 0) {
        enter(battle, PHASE_RESTING);
    } else if (tank->player != PLAYER_PERSON) {
        play_computer(sim, war);
    }
}
