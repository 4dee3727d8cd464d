#include "scenes/artillery/battle.h"

#include "scenes/artillery/banter.h"
#include "scenes/artillery/blocks.h"
#include "scenes/artillery/computer.h"
#include "scenes/artillery/driving.h"
#include "scenes/artillery/framing.h"
#include "scenes/artillery/pieces.h"
#include "scenes/artillery/rounds.h"
#include "scenes/artillery/shop.h"
#include "scenes/artillery/shots.h"
#include "scenes/artillery/verdict.h"
#include "scenes/artillery/weapons.h"

#include <string.h>

enum {
    REST_TICKS = 30,
    SETTLING_TICKS = 4 * TICKS_PER_SECOND, // the longest wait for rubble
    CHEERING_TICKS = 150
};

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

static void next_turn(Sim *sim, Match *match) {
    Battle *battle = &match->battle;
    for (int i = 0; i < match->tank_count; i++) {
        battle->tank = (battle->tank + 1) % match->tank_count;
        if (match->tanks[battle->tank].health > 0) {
            break;
        }
    }
    battle->turns = int_min(battle->turns + 1, MOST_TURNS);
    battle_enter(battle, PHASE_AIMING);
    MatchExtras *extras = ((const Artillery *)sim->scene)->extras;
    extras->kits[battle->tank].fuel_used = extras->run.throttle = 0;
    Random luck = artillery_luck(sim, battle->turns);
    change_wind(sim, &luck);
    if (match->tanks[battle->tank].player == PLAYER_PERSON) {
        sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
    } else {
        computer_plan(sim, &luck);
    }
}

// Each round is opened by the next tank.
static void open_fire(Sim *sim, Match *match) {
    Battle *battle = &match->battle;
    battle->tank = ((const Artillery *)sim->scene)->extras->run.round % match->tank_count;
    battle_enter(battle, PHASE_AIMING);
    banter_greet(sim);
    if (match->tanks[battle->tank].player != PLAYER_PERSON) {
        Random luck = artillery_luck(sim, battle->turns);
        computer_plan(sim, &luck);
    }
}

// Lets the tanks from `first` on into the shop, and waits at the first that is a person's.
static void serve(Sim *sim, Match *match, int first) {
    for (int i = first; artillery_goal(sim)->shop && i < match->tank_count; i++) {
        Tank *tank = &match->tanks[i];
        if (tank->player == PLAYER_PERSON) {
            match->battle.tank = i;
            battle_enter(&match->battle, PHASE_SHOPPING);
            return;
        }
        shop_for_computer(tank, artillery_kit(sim->scene, tank));
    }
    open_fire(sim, match);
}

static uint64_t hash_extras(uint64_t hash, const void *extras) {
    static const unsigned char unused[sizeof(MatchExtras)];
    return memcmp(extras, unused, sizeof unused) == 0 ? hash
                                                      : hash_bytes(hash, extras, sizeof unused);
}

void battle_start(Sim *sim, Store *store) {
    Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    Match *match = scene->match = store_state(store, sizeof *match);
    scene->match_picture = store_picture(store, sizeof *scene->match_picture);
    scene->targets = store_state_list(store, MAX_TARGETS, sizeof(Target), &match->target_count);
    scene->outline = scene->first_outline = scene->terrain;
    if (content->first_terrain.count > 0) {
        scene->first_outline =
            terrain_create(store, content->first_terrain.items, content->first_terrain.count);
    }
    scene->terrain = terrain_create_in_state(store, EARTH_POINTS);
    scene->extras = store_picture(store, sizeof *scene->extras);
    store_hash_with(store, hash_extras, scene->extras);
    for (; match->tank_count < content->tanks.count; match->tank_count++) {
        const TankRecord *record = list_at(&content->tanks, match->tank_count, sizeof *record);
        match->tanks[match->tank_count] = record->tank;
        match->tanks[match->tank_count].cannon.angle = trig_wrap(record->tank.cannon.angle);
        scene->extras->kits[match->tank_count] = record->kit;
    }
    for (; match->target_count < content->targets.count; match->target_count++) {
        scene->targets[match->target_count] =
            ((const Target *)content->targets.items)[match->target_count];
    }
    earth_lay(&scene->terrain, &scene->outline);
    blocks_start(sim, store);
    rounds_lay_first(sim);
    scene->after_hills = sim->core->random;
    if (content->has_battle) {
        match->battle = content->battle.battle;
        scene->extras->run = content->battle.extras;
        scene->match_picture->crawler_before = match->battle.pos;
    } else {
        serve(sim, match, 0);
    }
    if (content->goal.won) {
        battle_judge(sim);
    }
}

static void fire(Sim *sim, Match *match) {
    const Artillery *scene = sim->scene;
    Battle *battle = &match->battle;
    Tank *tank = &match->tanks[battle->tank];
    shots_fire(sim, &tank->cannon);
    artillery_effect(sim, (Effect){EFFECT_MUZZLE, tank->cannon.pos,
                                   trig_direction(tank->cannon.angle), .size = TANK_BARREL});
    battle->weapon = tank->weapon;
    battle->landings = scene->extras->run.leaps = 0;
    scene->extras->run.throttle = 0;
    battle_enter(battle, PHASE_FLYING);
    tank->shots = int_min(tank->shots + 1, MOST_TURNS);
    tank_spend(tank, artillery_kit(scene, tank));
}

static void deny(Sim *sim, const char *reason) {
    sim_notice(sim, "%s", reason);
    sim_cue(sim, (Cue){.type = CUE_DENIED, .strength = 0.6});
}

bool battle_can_reshape(const Sim *sim) {
    const Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    return artillery_deals_hills(content) && scene->state->fired == 0;
}

static void reshape(Sim *sim, const Match *match) {
    if (!battle_can_reshape(sim)) {
        deny(sim, "Only random hills can be changed, and only before the first shot");
        return;
    }
    rounds_lay_first(sim);
    framing_follow_land(sim);
    sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
    if (match_people(match) == 1) {
        sim->core->assisted = true;
        sim_notice(sim, "New hills: this battle sets no record");
    }
}

bool battle_can_reseat(const Sim *sim) {
    const Match *match = ((const Artillery *)sim->scene)->match;
    return match->tank_count > 1 && match->battle.turns == 0 &&
           (match->battle.phase == PHASE_AIMING || match->battle.phase == PHASE_SHOPPING);
}

// A seat that the level meant for a person goes to a computer: the later the seat, the better.
static void reseat(Sim *sim, Match *match, int people) {
    if (!battle_can_reseat(sim) || people > match->tank_count) {
        deny(sim, "Each person needs a tank, and must join before the first shot");
        return;
    }
    const TankRecord *written = ((const ArtilleryContent *)sim->document->content)->tanks.items;
    for (int i = 0; i < match->tank_count; i++) {
        int computer = written[i].tank.player == PLAYER_PERSON ? i : written[i].tank.player;
        match->tanks[i].player = i < people ? PLAYER_PERSON : computer;
        sim->core->assisted =
            sim->core->assisted || match->tanks[i].player != written[i].tank.player;
    }
    sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
    sim_notice(sim, "%d %s at the keyboard", people, people == 1 ? "person" : "people");
}

static void choose_weapon(Sim *sim, Tank *tank, int weapon) {
    const Artillery *scene = sim->scene;
    if (tank_has(tank, artillery_kit(scene, tank), weapon)) {
        tank->weapon = weapon;
        scene->match_picture->loaded_tick = sim->core->tick + 1;
        sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.25});
    } else {
        deny(sim, "This tank has none of those");
    }
}

static void drive(Sim *sim, const Tank *tank, double throttle) {
    const Artillery *scene = sim->scene;
    if (artillery_kit(scene, tank)->fuel > 0) {
        scene->extras->run.throttle = throttle;
    } else if (throttle != 0) {
        deny(sim, "This tank has no fuel");
    }
}

static void act_in_shop(Sim *sim, Match *match, const Action *action) {
    Tank *tank = &match->tanks[match->battle.tank];
    Kit *kit = artillery_kit(sim->scene, tank);
    if (action->verb == ARTILLERY_READY) {
        sim_cue(sim, (Cue){.type = CUE_BEEP, .strength = 0.5});
        serve(sim, match, match->battle.tank + 1);
        return;
    }
    if (action->verb != ARTILLERY_BUY) {
        deny(sim, "Leave the shop first");
        return;
    }
    int ware = FIRST_WARE + (int)action->numbers[0];
    const char *refusal = shop_refusal(tank, kit, ware);
    if (refusal) {
        deny(sim, refusal);
    } else {
        shop_buy(tank, kit, ware);
        sim_cue(sim, (Cue){CUE_COIN, tank->cannon.pos, .strength = 0.7});
    }
}

static void act_in_field(Sim *sim, Match *match, const Action *action) {
    Tank *tank = match_commanded(match);
    bool needs_turn = action->verb == ARTILLERY_FIRE || action->verb == ARTILLERY_DRIVE;
    if (action->verb == ARTILLERY_BUY || action->verb == ARTILLERY_READY) {
        deny(sim, "The shop is not open");
    } else if (!tank || (needs_turn && !match_is_turn_of(match, tank))) {
        deny(sim, match->tank_count > 1 ? "Wait for your turn" : "One shot at a time");
    } else if (action->verb == ARTILLERY_AIM) {
        tank->cannon.angle = trig_wrap(action->numbers[0]);
    } else if (action->verb == ARTILLERY_POWER) {
        tank->cannon.power = scalar_min(action->numbers[0], TANK_TOP_POWER);
    } else if (action->verb == ARTILLERY_WEAPON) {
        choose_weapon(sim, tank, (int)action->numbers[0]);
    } else if (action->verb == ARTILLERY_DRIVE) {
        drive(sim, tank, action->numbers[0]);
    } else {
        fire(sim, match);
    }
}

void battle_act(Sim *sim, const Action *action) {
    Match *match = ((Artillery *)sim->scene)->match;
    if (sim->core->status != STATUS_PLAYING) {
        return;
    }
    if (action->verb == ARTILLERY_CANNON || action->verb == ARTILLERY_CLEAR) {
        deny(sim, "A level does not allow that");
    } else if (action->verb == ARTILLERY_HILLS) {
        reshape(sim, match);
    } else if (action->verb == ARTILLERY_PEOPLE) {
        reseat(sim, match, (int)action->numbers[0]);
    } else if (match->battle.phase == PHASE_SHOPPING) {
        act_in_shop(sim, match, action);
    } else {
        act_in_field(sim, match, action);
    }
}

static void rest(Sim *sim, Match *match) {
    Battle *battle = &match->battle;
    if (battle->ticks < SETTLING_TICKS && blocks_are_moving(sim->scene)) {
        return;
    }
    if (rounds_settle(sim)) {
        battle_enter(battle, PHASE_CHEERING);
        return;
    }
    battle_judge(sim);
    if (sim->core->status == STATUS_PLAYING &&
        (battle->ticks >= REST_TICKS || match->tank_count == 1)) {
        next_turn(sim, match);
    }
}

static void cheer(Sim *sim, Match *match) {
    battle_judge(sim);
    if (sim->core->status == STATUS_PLAYING && match->battle.ticks >= CHEERING_TICKS) {
        match->battle.turns = int_min(match->battle.turns + 1, MOST_TURNS);
        rounds_lay_next(sim);
        framing_follow_land(sim);
        serve(sim, match, 0);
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
        rest(sim, match);
    } else if (battle->phase == PHASE_CHEERING && artillery_goal(sim)->rounds > 0) {
        cheer(sim, match);
    } else if (battle->phase == PHASE_SHOPPING) {
        if (tank->player != PLAYER_PERSON) {
            serve(sim, match, battle->tank);
        }
    } else if (battle->phase != PHASE_AIMING || tank->health == 0) {
        battle_enter(battle, PHASE_RESTING);
        banter_react(sim);
    } else if (tank->player == PLAYER_PERSON) {
        driving_step(sim, scene->extras->run.throttle);
    } else if (computer_step(sim)) {
        fire(sim, match);
    }
}
