#include "scenes/artillery/weapons.h"

#include "scenes/artillery/blocks.h"
#include "scenes/artillery/pieces.h"

enum {
    MOST_FLIGHT_TICKS = 30 * TICKS_PER_SECOND,
    ROLL_TICKS = 5 * TICKS_PER_SECOND,
    DRILL_TICKS = 40,
    BOMBLETS_A_SIDE = 2,
    LEAPS = 2
};

#define BOMBLET_SPREAD 6.0 // m/s from one to the next
#define LEAP_SHARE 0.3     // of its speed along the level, that a leaper keeps at first
#define LEAP_SPEED 17.0    // upward
#define STRIKE_HEIGHT 90.0
#define STRIKE_GAP 6.5 // between its bombs
#define STRIKE_SPEED 30.0
#define HEAP_HEIGHT 11.0
#define DRILL_SPEED 33.0
#define ROLL_SHARE 0.4 // of its speed along the ground, that a roller keeps on landing
#define ROLL_PULL 40.0 // m/s², as is the next
#define ROLL_FRICTION 4.0
#define ROLLER_RADIUS 1.0
#define LOUDEST_ROLL 30.0 // m/s

// A cluster's fall is the middle of its bomblets'.
static void note_fall(const Sim *sim, const Shell *shell) {
    Match *match = ((const Artillery *)sim->scene)->match;
    Sighting *seen = &match->tanks[match->battle.tank].seen;
    match->battle.landings = int_min(match->battle.landings + 1, MOST_TURNS);
    Vec2 fall = vec2_lerp(seen->fall, shell_position(shell), 1.0 / match->battle.landings);
    *seen = (Sighting){point_in_range(fall),
                       scalar_clamp(shell->time, TICK_SECONDS, MOST_FLIGHT_TICKS * TICK_SECONDS),
                       ((const ArtillerySettings *)sim->settings)->wind};
}

// Unit, toward +x, and smoothed over the roller's width.
static Vec2 ground_tangent(const Terrain *terrain, double x) {
    return vec2_unit(vec2(2 * ROLLER_RADIUS, terrain_height(terrain, x + ROLLER_RADIUS) -
                                                 terrain_height(terrain, x - ROLLER_RADIUS)));
}

static void start_crawl(Sim *sim, const Shell *shell) {
    const Artillery *scene = sim->scene;
    Battle *battle = &scene->match->battle;
    battle->phase = PHASE_CRAWLING;
    battle->ticks = 0;
    battle->pos = scene->match_picture->crawler_before = shell->impact.point;
    Vec2 vel = vec2_limit(shell_velocity(shell), TANK_TOP_POWER);
    if (battle->weapon == WEAPON_DRILL) {
        battle->vel = vec2_scale(vec2_unit(vel), DRILL_SPEED);
    } else {
        Vec2 tangent = ground_tangent(&scene->terrain, battle->pos.x);
        double speed = ROLL_SHARE * vec2_dot(vel, tangent);
        bool uphill = speed * tangent.y > 0.15 * fabs(speed);
        battle->vel = vec2_scale(tangent, uphill ? 0 : speed);
    }
    sim_cue(sim, (Cue){.type = CUE_IMPACT,
                       .pos = battle->pos,
                       .direction = shell->impact.normal,
                       .size = 6,
                       .strength = 0.7});
}

// One more shell, which flies as `parent` did. `vel` leaves out the wind that carries a parabola.
static void send_on(const Artillery *scene, const Shell *parent, Vec2 pos, Vec2 vel) {
    if (scene->state->shot_count < MAX_SHOTS) {
        Shell shell = *parent;
        shell.fate = SHELL_FLYING;
        pos = point_in_range(pos);
        shell_resume(&shell, parent->ticks, pos, vel, pos.y);
        scene->shots[scene->state->shot_count++] = (Shot){shell, pos, scene->state->fired++};
    }
}

static void call_strike(Sim *sim, const Shell *flare) {
    Vec2 mark = flare->impact.point;
    double wind = shell_velocity(flare).x - fixed_vec_value(flare->now.vel).x;
    for (int i = -BOMBLETS_A_SIDE; i <= BOMBLETS_A_SIDE; i++) {
        send_on(sim->scene, flare,
                vec2_add(mark, vec2(i * STRIKE_GAP, STRIKE_HEIGHT + i * STRIKE_GAP)),
                vec2(-wind, -STRIKE_SPEED));
    }
    artillery_effect(sim, (Effect){EFFECT_FLARE, mark, .size = 3});
    sim_cue(sim, (Cue){CUE_WHISTLE, mark, .strength = 1});
}

static void heap_dirt(Sim *sim, Vec2 pos) {
    const Artillery *scene = sim->scene;
    double reach = wares[WEAPON_DIRT].blast.radius;
    earth_heap(&scene->terrain, pos.x, reach, HEAP_HEIGHT);
    blocks_blast(sim, pos, (Blast){reach, 0}); // it wakes those that are buried
    artillery_effect(sim, (Effect){EFFECT_CLODS,
                                   {pos.x, terrain_height(&scene->terrain, pos.x)},
                                   .size = HEAP_HEIGHT});
    sim_cue(sim, (Cue){CUE_CRUMBLE, pos, .size = 2 * reach, .strength = 1});
}

static void burst(Sim *sim, const Shell *shell) {
    const Artillery *scene = sim->scene;
    int weapon = scene->match->battle.weapon;
    int32_t *leaps = &scene->extras->run.leaps;
    if (weapon == WEAPON_STRIKE && *leaps == 0) {
        *leaps = 1;
        call_strike(sim, shell);
        return;
    }
    pieces_blast(sim, shell->impact.point, wares[weapon].blast);
    if (weapon == WEAPON_LEAPER && *leaps < LEAPS) {
        double speed = fixed_vec_value(shell->now.vel).x * (*leaps == 0 ? LEAP_SHARE : 1);
        ++*leaps;
        send_on(scene, shell, vec2_add(shell->impact.point, vec2(0, 0.5)), vec2(speed, LEAP_SPEED));
    }
}

void weapons_collide(Sim *sim, Shell *shell, Vec2 before) {
    const Artillery *scene = sim->scene;
    const Battle *battle = &scene->match->battle;
    bool is_ram = battle->weapon == WEAPON_RAM;
    Vec2 after = shell_position(shell);
    bool sinks = sea_covers(sim, after) && !sea_covers(sim, before);
    double dry = sinks ? (before.y - artillery_goal(sim)->sea) / (before.y - after.y) : 1;
    double share = pieces_sweep(sim, before, vec2_lerp(before, after, dry), is_ram);
    bool strikes = share <= 1;
    if (shell->fate != SHELL_REMOVED && (strikes || sinks || shell->ticks >= MOST_FLIGHT_TICKS)) {
        shell_stop(shell, before, dry * scalar_min(share, 1));
    }
    if (is_ram) {
        blocks_plough(sim, before, shell_position(shell));
    }
    if (shell->fate == SHELL_FLYING) {
        return;
    }
    if (scene->extras->run.leaps == 0) {
        note_fall(sim, shell);
    }
    bool crawls = battle->weapon == WEAPON_ROLLER || battle->weapon == WEAPON_DRILL;
    if (shell->fate == SHELL_BURST && battle->weapon == WEAPON_DIRT) {
        heap_dirt(sim, shell->impact.point);
    } else if (sinks && !strikes) {
        sea_splash(sim, shell->impact.point.x);
    } else if (shell->fate == SHELL_BURST && crawls && !strikes) {
        start_crawl(sim, shell);
    } else if (shell->fate == SHELL_BURST) {
        burst(sim, shell);
    }
}

// At the top of its flight. The shell itself flies on as the middle bomblet.
static void open_cluster(Sim *sim, const Artillery *scene) {
    Shell parent = scene->shots[0].shell;
    Vec2 pos = shell_position(&parent);
    for (int i = -BOMBLETS_A_SIDE; i <= BOMBLETS_A_SIDE; i++) {
        if (i != 0 && scene->state->shot_count < MAX_SHOTS) {
            Shell bomblet = parent;
            shell_nudge(&bomblet, i * BOMBLET_SPREAD);
            scene->shots[scene->state->shot_count++] =
                (Shot){bomblet, scene->shots[0].before, scene->state->fired++};
        }
    }
    scene->match->battle.phase = PHASE_SCATTERED;
    sim_cue(sim, (Cue){.type = CUE_IMPACT, .pos = pos, .size = 8, .strength = 0.8});
}

// Each gives whether it can go on.
static bool roll(Battle *battle, const Terrain *terrain) {
    Vec2 tangent = ground_tangent(terrain, battle->pos.x);
    double before = copysign(vec2_length(battle->vel), battle->vel.x);
    double speed = scalar_approach(before - ROLL_PULL * tangent.y * TICK_SECONDS, 0,
                                   ROLL_FRICTION * TICK_SECONDS);
    battle->vel = vec2_limit(vec2_scale(tangent, speed), TANK_TOP_POWER);
    double x = battle->pos.x + battle->vel.x * TICK_SECONDS;
    battle->pos = vec2(x, terrain_height(terrain, x) + ROLLER_RADIUS);
    return speed != 0 && speed * before >= 0 && battle->ticks < ROLL_TICKS;
}

static bool drill(Battle *battle, const Terrain *terrain, double bedrock) {
    battle->pos = vec2_along(battle->pos, battle->vel, TICK_SECONDS);
    return battle->ticks < DRILL_TICKS && battle->pos.y > bedrock &&
           battle->pos.y < terrain_height(terrain, battle->pos.x);
}

static void crawl(Sim *sim, const Artillery *scene) {
    Battle *battle = &scene->match->battle;
    Vec2 before = scene->match_picture->crawler_before = battle->pos;
    bool rolls = battle->weapon == WEAPON_ROLLER;
    bool goes_on = rolls ? roll(battle, &scene->terrain)
                         : drill(battle, &scene->terrain, artillery_goal(sim)->bedrock);
    battle->pos = point_in_range(battle->pos);
    double share = pieces_sweep(sim, before, battle->pos, false);
    if (rolls && sea_covers(sim, battle->pos)) {
        sea_splash(sim, battle->pos.x);
        battle->phase = PHASE_FLYING;
    } else if (share <= 1 || !goes_on) {
        pieces_blast(sim, vec2_lerp(before, battle->pos, scalar_min(share, 1)),
                     wares[battle->weapon].blast);
        battle->phase = PHASE_FLYING;
    } else if (battle->ticks % 8 == 0) {
        sim_cue(sim, (Cue){.type = CUE_IMPACT, .pos = battle->pos, .size = 3, .strength = 0.15});
    }
}

void weapons_step(Sim *sim) {
    const Artillery *scene = sim->scene;
    const Battle *battle = &scene->match->battle;
    if (battle->phase == PHASE_CRAWLING) {
        crawl(sim, scene);
    } else if (battle->phase == PHASE_FLYING && battle->weapon == WEAPON_CLUSTER &&
               scene->state->shot_count > 0 && shell_velocity(&scene->shots[0].shell).y <= 0) {
        open_cluster(sim, scene);
    }
}

// A tank growls as it drives, a roller rumbles with its speed, and a drill grinds.
Hum weapons_hum(const Sim *sim) {
    const Artillery *scene = sim->scene;
    const Match *match = scene->match;
    if (match && sim->core->tick > 0 && scene->match_picture->drove_tick == sim->core->tick) {
        return (Hum){.engine = 0.6, .revs = 0.1, .thrust = 0.25};
    }
    if (!match || match->battle.phase != PHASE_CRAWLING) {
        return (Hum){0};
    }
    if (match->battle.weapon == WEAPON_DRILL) {
        return (Hum){.engine = 0.7, .revs = 0.9};
    }
    return (Hum){.thrust = scalar_min(vec2_length(match->battle.vel) / LOUDEST_ROLL, 1)};
}
