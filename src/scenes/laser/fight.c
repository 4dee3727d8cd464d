#include "scenes/laser/fight.h"

// Light, so that their engines do not stir up the rocks and pods.
#define ENEMY_DENSITY 0.15
#define WARDEN_OPEN_TICKS 30 // after its shot

const EnemyTraits enemy_traits[ENEMY_TYPE_COUNT] = {
    [ENEMY_HUNTER] = {0.62, 50, .speed = 5.5, .acceleration = 6, .turn_rate = 300, .period = 120,
                      .points = 150, .ink = INK_BALLOON,
                      .advice = "Hunters ram you. One hit stops them."},
    [ENEMY_GUNNER] = {0.85, 100, .speed = 3, .acceleration = 4, .turn_rate = 200, .range = 9,
                      .bolt_speed = 8, .period = 130, .points = 250, .ink = INK_ORANGE,
                      .advice = "Gunners circle and shoot. Dodge their bolts, or shoot them down."},
    [ENEMY_SNIPER] = {0.75, 100, .speed = 2.4, .acceleration = 5, .turn_rate = 160, .range = 15,
                      .bolt_speed = 42, .period = 200, .points = 300, .ink = INK_YELLOW,
                      .advice = "A sniper fires along its line. Move when the line turns solid."},
    [ENEMY_WARDEN] = {0.95, 100, .speed = 2, .acceleration = 3, .turn_rate = 55, .range = 4,
                      .bolt_speed = 6.5, .period = 260, .points = 400, .ink = INK_RED,
                      .advice = "Wardens are armoured. Hit them from behind, or as they fire."},
    [ENEMY_BOSS] = {2.6, 2400, .speed = 1.7, .acceleration = 2, .turn_rate = 32, .range = 11,
                    .bolt_speed = 6.5, .period = 120, .points = 3000, .ink = INK_BALLOON,
                    .advice = "A mothership! Shoot through the gaps in its armour."},
};

bool fight_is_wanted(const LaserContent *content) {
    bool is_wanted = content->enemies.count > 0 || content->bolts.count > 0 ||
                     content->power_ups.count > 0 || content->has_powers || content->goal.endless;
    for (int i = 0; i < content->goal.waves.count; i++) {
        is_wanted = is_wanted || wave_enemies(list_at(&content->goal.waves, i, sizeof(Wave))) > 0;
    }
    return is_wanted;
}

void fight_start(Laser *laser, Store *store) {
    const LaserContent *content = laser->content;
    Fight *fight = laser->fight = store_scratch(store, 1, sizeof *fight);
    FightState *state = fight->state = store_state(store, sizeof *state);
    fight->pilots = store_state_list(store, MOST_ENEMIES, sizeof(Pilot), &state->pilot_count);
    fight->bolts = store_state_list(store, MOST_BOLTS, sizeof(Bolt), &state->bolt_count);
    fight->power_ups =
        store_state_list(store, MOST_POWER_UPS, sizeof(PowerUp), &state->power_up_count);
    state->powers = content->powers;
    for (int i = 0; i < content->enemies.count; i++) {
        fight_add_enemy(laser, list_at(&content->enemies, i, sizeof(Enemy)));
    }
    for (int i = 0; i < content->bolts.count; i++) {
        fight_add_bolt(laser, *(const Bolt *)list_at(&content->bolts, i, sizeof(Bolt)));
    }
    for (; state->power_up_count < content->power_ups.count; state->power_up_count++) {
        fight->power_ups[state->power_up_count] =
            *(const PowerUp *)list_at(&content->power_ups, state->power_up_count, sizeof(PowerUp));
    }
}

static bool capture_list(List *list, const void *items, int count, size_t size) {
    list->count = 0;
    for (int i = 0; i < count; i++) {
        if (!list_append(list, (const char *)items + (size_t)i * size, size)) {
            return false;
        }
    }
    return true;
}

bool fight_capture(const Laser *laser, LaserContent *content) {
    const Fight *fight = laser->fight;
    const FightState *state = fight->state;
    Enemy enemies[MOST_ENEMIES];
    for (int i = 0; i < state->pilot_count; i++) {
        const Pilot *pilot = &fight->pilots[i];
        Ball ball = pilot_ball(laser, pilot);
        enemies[i] = (Enemy){ball.pos,
                             ball.vel,
                             ball.tag.value,
                             pilot->facing,
                             pilot->type,
                             pilot->age,
                             ball.tag.value != enemy_traits[pilot->type].health,
                             true};
    }
    content->powers = state->powers;
    content->has_powers = true;
    return capture_list(&content->enemies, enemies, state->pilot_count, sizeof(Enemy)) &&
           capture_list(&content->bolts, fight->bolts, state->bolt_count, sizeof(Bolt)) &&
           capture_list(&content->power_ups, fight->power_ups, state->power_up_count,
                        sizeof(PowerUp));
}

void fight_report(const Laser *laser, JsonWriter *json) {
    const Fight *fight = laser->fight;
    const FightState *state = fight->state;
    json_open_object(json, "powers");
    json_put_bool(json, "shield", state->powers.shield);
    json_put_number(json, "spread", (double)state->powers.spread / TICKS_PER_SECOND);
    json_put_number(json, "rapid", (double)state->powers.rapid / TICKS_PER_SECOND);
    json_close(json);
    json_put_number(json, "enemies", state->pilot_count);
    json_put_number(json, "kills", state->powers.kills);
    json_open_rows(json, "bolts");
    for (int i = 0; i < state->bolt_count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", fight->bolts[i].pos);
        json_put_vector(json, "vel", fight->bolts[i].vel);
        json_close(json);
    }
    json_close(json);
    json_open_rows(json, "power_ups");
    for (int i = 0; i < state->power_up_count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", fight->power_ups[i].pos);
        json_put_text(json, "type", power_type_names[fight->power_ups[i].type]);
        json_close(json);
    }
    json_close(json);
}

void fight_add_enemy(const Laser *laser, const Enemy *enemy) {
    const Fight *fight = laser->fight;
    const EnemyTraits *traits = &enemy_traits[enemy->type];
    if (fight->state->pilot_count == MOST_ENEMIES) {
        return;
    }
    double density = enemy->type == ENEMY_BOSS ? 1 : ENEMY_DENSITY;
    Ball ball = {
        .pos = point_in_range(enemy->pos),
        .vel = enemy->vel,
        .radius = traits->radius,
        .mass = density * PI * traits->radius * traits->radius,
        .bounce = WORLD_INHERIT,
        .friction = WORLD_INHERIT,
        .tag = {.role = TYPE_ENEMY, .value = enemy->has_health ? enemy->health : traits->health}};
    int index = world_add_ball(laser->world, &ball);
    if (index >= 0) {
        double to_ship = trig_angle(vec2_sub(laser->state->ship.pos, ball.pos));
        // Adding zero turns minus zero, which a file cannot keep, into zero.
        fight->pilots[fight->state->pilot_count++] = (Pilot){
            (enemy->has_facing ? trig_wrap(enemy->facing) : to_ship) + 0.0,
            .id = world_ball_id(laser->world, index), .type = enemy->type, .age = enemy->age};
    }
}

void fight_add_bolt(const Laser *laser, Bolt bolt) {
    const Fight *fight = laser->fight;
    if (fight->state->bolt_count < MOST_BOLTS) {
        bolt.pos = point_in_range(bolt.pos);
        fight->bolts[fight->state->bolt_count++] = bolt;
    }
}

void fight_add_power_up(const Laser *laser, PowerType type, Vec2 pos) {
    const Fight *fight = laser->fight;
    if (laser->content->has_wrap) {
        Box stage = laser->content->wrap;
        pos = vec2_lerp(box_clamp(stage, pos), box_center(stage), 0.1);
    }
    if (fight->state->power_up_count < MOST_POWER_UPS) {
        fight->power_ups[fight->state->power_up_count++] =
            (PowerUp){point_in_range(pos), .type = (int32_t)type, .ticks = POWER_UP_TICKS};
    }
}

void fight_drop_power_up(const Sim *sim, Vec2 pos) {
    const Laser *laser = sim->scene;
    int32_t *drops = &laser->fight->state->powers.drops;
    uint64_t turn = (uint64_t)(int64_t)sim->document->head.seed + (uint64_t)*drops;
    fight_add_power_up(laser, (PowerType)(turn % POWER_LIFE), pos);
    tally_add(drops, 1);
}

void fight_sweep(const Laser *laser) {
    const Fight *fight = laser->fight;
    if (!fight) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < fight->state->pilot_count; i++) {
        if (world_find_ball(laser->world, fight->pilots[i].id) >= 0) {
            fight->pilots[kept++] = fight->pilots[i];
        }
    }
    fight->state->pilot_count = kept;
}

const Pilot *fight_pilot(const Laser *laser, int id) {
    const Pilot *pilot = laser->fight->pilots;
    while (pilot->id != id) {
        pilot++;
    }
    return pilot;
}

Ball pilot_ball(const Laser *laser, const Pilot *pilot) {
    return world_ball(laser->world, world_find_ball(laser->world, pilot->id));
}

int pilot_countdown(const Pilot *pilot) {
    int period = enemy_traits[pilot->type].period;
    return pilot->age <= 0 ? period : (period - pilot->age % period) % period;
}

int pilot_phase(const Pilot *pilot, double health) {
    double lost = 1 - health / enemy_traits[pilot->type].health;
    return scalar_to_int(lost * BOSS_PHASES, 0, BOSS_PHASES - 1);
}

Armour pilot_armour(const Pilot *pilot, double health) {
    static const Armour of_boss[BOSS_PHASES] = {{3, 64}, {2, 84}, {1, 110}};
    if (pilot->type == ENEMY_BOSS) {
        return of_boss[pilot_phase(pilot, health)];
    }
    int period = enemy_traits[pilot->type].period, countdown = pilot_countdown(pilot);
    bool is_open =
        countdown < AIM_TICKS || (pilot->age > period && countdown > period - WARDEN_OPEN_TICKS);
    return (Armour){pilot->type == ENEMY_WARDEN && !is_open, 160};
}

bool fight_is_armoured(const Laser *laser, const Ball *enemy, Vec2 point) {
    const Pilot *pilot = fight_pilot(laser, enemy->id);
    Armour armour = pilot_armour(pilot, enemy->tag.value);
    double bearing = trig_angle(vec2_sub(point, enemy->pos)) - pilot->facing;
    return armour.count > 0 &&
           scalar_wrap(bearing + armour.width / 2, 360.0 / armour.count) <= armour.width;
}
