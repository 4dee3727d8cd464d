#include "scenes/laser/waves.h"

#include "scenes/laser/endless.h"
#include "scenes/laser/fight.h"

#define LULL_TICKS 100
#define POINTS_PER_SECOND 50
#define PLACING_TRIES 8
#define ARRIVAL_GAP_TICKS 19 // between enemies, so that they do not shoot as one
// In radii of the ship.
#define MINE_SIZE 0.8
#define POD_SIZE 1.1
#define SAFE_GAP 10.0

// Just outside an edge, so that it drifts into view and does not wrap first.
static Vec2 edge_point(Box stage, double radius, Random *random) {
    Box edge = box_grow(stage, 0.95 * radius);
    Vec2 size = box_size(stage);
    double along = random_between(random, 0, size.x + size.y);
    bool is_low = random_below(random, 2) == 0;
    Vec2 point = along < size.x
                     ? vec2(stage.min.x + along, is_low ? edge.min.y : edge.max.y)
                     : vec2(is_low ? edge.min.x : edge.max.x, stage.min.y + along - size.x);
    return point_in_range(point);
}

// How far the place is from the newcomers, which start at `first`, or from being too near the ship.
static double room_at(const Laser *laser, Vec2 pos, int first) {
    const Ship *ship = &laser->state->ship;
    double room = vec2_distance(pos, ship->pos) - SAFE_GAP * ship->radius;
    for (int i = first, count = laser_asteroid_count(laser); i < count; i++) {
        Ball ball = world_ball(laser->world, i);
        room = scalar_min(room, vec2_distance(pos, ball.pos) - ball.radius);
    }
    return room;
}

static void send_in(const Laser *laser, Asteroid asteroid, double speed, int first,
                    Random *random) {
    Box stage = laser->content->wrap;
    double most_room = -INFINITY;
    for (int i = 0; i < PLACING_TRIES; i++) {
        Vec2 pos = edge_point(stage, asteroid.radius, random);
        double room = room_at(laser, pos, first);
        if (room > most_room) {
            most_room = room;
            asteroid.pos = pos;
        }
    }
    double course = trig_angle(vec2_sub(box_center(stage), asteroid.pos));
    course += random_between(random, -28, 28);
    asteroid.vel = vec2_scale(trig_direction(course), speed * random_between(random, 0.75, 1.25));
    laser_add_asteroid(laser, &asteroid);
}

// Enemies warp in just inside the edges, where there is most room.
static void warp_in(const Laser *laser, Enemy enemy, Random *random) {
    Box stage = laser->content->wrap;
    double radius = enemy_traits[enemy.type].radius, most_room = -INFINITY;
    for (int i = 0; i < PLACING_TRIES; i++) {
        Vec2 pos = box_clamp(box_grow(stage, -1 - radius), edge_point(stage, radius, random));
        double room = room_at(laser, pos, 0);
        if (room > most_room) {
            most_room = room;
            enemy.pos = pos;
        }
    }
    fight_add_enemy(laser, &enemy);
}

static Wave wave_at(const Sim *sim, int number) {
    const List *listed = &((const Laser *)sim->scene)->goal->waves;
    return number < listed->count ? *(const Wave *)list_at(listed, number, sizeof(Wave))
                                  : endless_wave(sim->document->head.seed, number - listed->count);
}

// About the worst enemy that this wave is the first to bring, or NULL.
static const char *advice_for(const Sim *sim, const Wave *wave, int number) {
    for (int type = ENEMY_TYPE_COUNT - 1; type >= 0 && number < MOST_WAVES; type--) {
        bool is_new = wave->enemies[type] > 0;
        for (int i = 0; is_new && i < number; i++) {
            is_new = wave_at(sim, i).enemies[type] == 0;
        }
        if (is_new) {
            return enemy_traits[type].advice;
        }
    }
    return NULL;
}

static void announce(Sim *sim, const Wave *wave, int number) {
    const Laser *laser = sim->scene;
    const char *advice = advice_for(sim, wave, number);
    if (advice) {
        sim_notice(sim, "Wave %d. %s", number + 1, advice);
    } else if (laser->goal->endless) {
        sim_notice(sim, "Wave %d", number + 1);
    } else {
        sim_notice(sim, "Wave %d of %d", number + 1, laser->goal->waves.count);
    }
    sim_cue(sim, (Cue){wave->enemies[ENEMY_BOSS] > 0 ? CUE_ALARM : CUE_BEEP, laser->state->ship.pos,
                       .strength = 1});
}

// Each wave has a generator of its own, so a saved level meets the same ones.
static void launch(Sim *sim) {
    const Laser *laser = sim->scene;
    Progress *progress = &laser->state->progress;
    int number = progress->wave;
    const Wave wave = wave_at(sim, number);
    tally_add(&progress->wave, 1);
    Random random = random_seeded((uint64_t)(int64_t)sim->document->head.seed * MOST_WAVES +
                                  (uint64_t)progress->wave);
    int first = laser_asteroid_count(laser);
    Asteroid mine = laser_prop(laser, TYPE_MINE, MINE_SIZE);
    Asteroid pod = laser_prop(laser, TYPE_POD, POD_SIZE);
    Asteroid rock = {.radius = wave.radius, .health = wave.radius * laser->goal->toughness};
    for (int i = 0; i < wave.rocks + wave.mines + wave.pods; i++) {
        Asteroid next = i < wave.rocks ? rock : i < wave.rocks + wave.mines ? mine : pod;
        send_in(laser, next, wave.speed, first, &random);
    }
    for (int type = 0, delay = 0; type < ENEMY_TYPE_COUNT; type++) {
        for (int i = 0; i < wave.enemies[type]; i++) {
            int wait = (type == ENEMY_BOSS ? 2 : 1) * WARP_TICKS + delay;
            delay += type == ENEMY_HUNTER ? ARRIVAL_GAP_TICKS / 3 : ARRIVAL_GAP_TICKS;
            warp_in(laser, (Enemy){.type = type, .age = -wait}, &random);
        }
    }
    progress->clock = (int32_t)floor(wave.seconds * TICKS_PER_SECOND);
    progress->lull = 0;
    if (number > 0) {
        announce(sim, &wave, number);
    }
}

static void reward_clearing(Sim *sim) {
    const Laser *laser = sim->scene;
    Progress *progress = &laser->state->progress;
    const Ship *ship = &laser->state->ship;
    int seconds = progress->clock / TICKS_PER_SECOND;
    sim_cue(sim, (Cue){CUE_REWARD, ship->pos, .size = ship->radius * 5, .strength = 1});
    if (game_keeps_score(sim) && seconds > 0) {
        tally_add(&progress->score, seconds * POINTS_PER_SECOND);
        sim_notice(sim, "Wave %d cleared with %d s to spare: +%d", progress->wave, seconds,
                   seconds * POINTS_PER_SECOND);
    }
}

static bool has_more_waves(const Laser *laser) {
    return laser->goal->endless || laser->state->progress.wave < laser->goal->waves.count;
}

bool waves_are_cleared(const Laser *laser) {
    return !has_more_waves(laser) && laser_count_targets(laser) == 0;
}

bool waves_step(Sim *sim) {
    const Laser *laser = sim->scene;
    Progress *progress = &laser->state->progress;
    if (progress->wave > 0 && progress->lull == 0 && laser_count_targets(laser) == 0) {
        reward_clearing(sim);
        progress->lull = 1;
    } else if (progress->lull > 0) {
        tally_add(&progress->lull, 1);
    } else {
        progress->clock -= progress->clock > 0;
    }
    bool is_due = progress->lull > 0 ? progress->lull > LULL_TICKS : progress->clock == 0;
    if (is_due && has_more_waves(laser)) {
        launch(sim);
        return false;
    }
    return waves_are_cleared(laser);
}
