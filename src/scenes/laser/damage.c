#include "scenes/laser/damage.h"

#include "scenes/laser/fight.h"
#include "scenes/laser/game.h"

#define PIECE_SHARE 0.6 // of the radius
#define PIECE_OFFSET 0.62
#define PARTING_SPEED 2.2 // in radii of the ship a second
#define CRYSTAL_SIZE 0.8
#define CRYSTAL_CHARGES 6
#define BLAST_DAMAGE 250.0
// Further mines wait a tick, so that a tick's cost stays in proportion to the field.
#define MOST_BLASTS 8
// Only the first few of a batch get sparks, which leaves room for other cues.
#define MOST_SHOWN 12

// The pieces part at right angles to the beam, with equal and opposite kicks.
static void split(const Laser *laser, const Ball *rock, Vec2 beam) {
    for (int side = -1; side <= 1; side += 2) {
        Vec2 way = vec2_scale(vec2_left(beam), side);
        Vec2 pos = vec2_along(rock->pos, way, PIECE_OFFSET * rock->radius);
        Vec2 vel = vec2_along(rock->vel, way, PARTING_SPEED * laser->state->ship.radius);
        double radius = PIECE_SHARE * rock->radius;
        laser_add_asteroid(laser, &(Asteroid){point_in_range(pos), vec2_limit(vel, LIMIT_SPEED),
                                              radius, .health = radius * laser->goal->toughness});
    }
}

static void break_rock(Sim *sim, const Ball *rock, Vec2 beam) {
    const Laser *laser = sim->scene;
    const LaserGoal *goal = laser->goal;
    Progress *progress = &laser->state->progress;
    tally_add(&laser->state->destroyed, 1);
    game_note_rock(sim, rock->pos);
    if (goal && goal->has_split && rock->radius > goal->split && !vec2_equal(beam, vec2(0, 0))) {
        split(laser, rock, beam);
    } else if (goal && goal->has_drop_every && ++progress->dust >= goal->drop_every) {
        Asteroid crystal = laser_prop(laser, TYPE_CRYSTAL, CRYSTAL_SIZE);
        crystal.pos = rock->pos;
        crystal.vel = vec2_scale(rock->vel, 0.4);
        laser_add_asteroid(laser, &crystal);
        progress->dust = 0;
    }
}

static void defeat(Sim *sim, const Ball *enemy) {
    const Laser *laser = sim->scene;
    FightState *state = laser->fight->state;
    int type = fight_pilot(laser, enemy->id)->type;
    int every = laser->goal ? laser->goal->power_every : 0;
    tally_add(&state->powers.kills, 1);
    game_award(sim, enemy_traits[type].points * progress_multiplier(&laser->state->progress),
               enemy->pos);
    if (type == ENEMY_BOSS) {
        state->bolt_count = 0;
        fight_add_power_up(laser, POWER_LIFE, enemy->pos);
    } else if (every > 0 && state->powers.kills % every == 0) {
        fight_drop_power_up(sim, enemy->pos);
    }
}

static void collect(Sim *sim) {
    const Laser *laser = sim->scene;
    bool is_puzzle = laser->goal && laser->goal->has_shots;
    tally_add(&laser->state->progress.charges, is_puzzle ? 1 : CRYSTAL_CHARGES);
    if (is_puzzle) {
        sim_notice(sim, "Your next shot pierces.");
    }
}

static void show_end(Sim *sim, const Ball *ball) {
    const Laser *laser = sim->scene;
    int type = ball->tag.role;
    double size = ball->radius * (type == TYPE_LIT_MINE ? BLAST_RADII : type == TYPE_ROCK ? 2 : 4);
    sim_cue(sim, (Cue){type == TYPE_CRYSTAL ? CUE_REWARD : CUE_BURST, ball->pos, .size = size,
                       .strength = type == TYPE_CRYSTAL ? 0.6 : 1});
    if (type == TYPE_ENEMY) {
        laser_show_blast(sim, ball->pos, size,
                         enemy_traits[fight_pilot(laser, ball->id)->type].ink);
    } else if (type == TYPE_LIT_MINE) {
        laser_show_blast(sim, ball->pos, size, INK_DANGER);
    } else if (type != TYPE_CRYSTAL) {
        wrecks_add(&laser->picture->wrecks,
                   (Wreck){ball->pos, ball->vel, ball->radius, ball->id, sim->core->tick});
    }
}

static void doom(Sim *sim, int index, const Ball *ball) {
    Laser *laser = sim->scene;
    laser->doomed[index] = true;
    if (laser->doomed_count++ < MOST_SHOWN) {
        show_end(sim, ball);
    }
}

void damage_spend(Sim *sim, int index) {
    Ball ball = world_ball(((const Laser *)sim->scene)->world, index);
    doom(sim, index, &ball);
}

void damage_destroy(Sim *sim, int index, Vec2 beam) {
    Laser *laser = sim->scene;
    Ball ball = world_ball(laser->world, index);
    if (laser->doomed[index]) {
        return;
    }
    if (ball.tag.role == TYPE_MINE) {
        world_set_ball_tag(laser->world, index,
                           (BallTag){.role = TYPE_LIT_MINE, .value = FUSE_TICKS});
        return;
    }
    doom(sim, index, &ball);
    if (ball.tag.role == TYPE_ROCK) {
        break_rock(sim, &ball, beam);
    } else if (ball.tag.role == TYPE_CRYSTAL) {
        collect(sim);
    } else if (ball.tag.role == TYPE_POD) {
        game_lose_life(sim, "You destroyed a pod.");
    } else if (ball.tag.role == TYPE_ENEMY) {
        defeat(sim, &ball);
    }
}

// A boss loses a plate of armour, and drops a power-up, as it enters each new phase.
static void wound(Sim *sim, int index, double damage) {
    const Laser *laser = sim->scene;
    Ball ball = world_ball(laser->world, index);
    const Pilot *pilot = fight_pilot(laser, ball.id);
    if (pilot->age < 0) {
        return;
    }
    int phase = pilot_phase(pilot, ball.tag.value);
    ball.tag.value -= damage;
    world_set_ball_tag(laser->world, index, ball.tag);
    laser->picture->wounded = ball.id;
    laser->picture->wounded_tick = sim->core->tick;
    if (ball.tag.value < 1) {
        damage_destroy(sim, index, vec2(0, 0));
    } else if (pilot->type == ENEMY_BOSS && pilot_phase(pilot, ball.tag.value) > phase) {
        fight_drop_power_up(sim, vec2_lerp(ball.pos, laser->state->ship.pos, 0.5));
        laser_show_blast(sim, ball.pos, 2.5 * ball.radius, INK_STEEL);
        sim_cue(sim, (Cue){CUE_ALARM, ball.pos, .strength = 1});
    }
}

void damage_blast(Sim *sim, int index) {
    if (world_ball(((const Laser *)sim->scene)->world, index).tag.role == TYPE_ENEMY) {
        wound(sim, index, BLAST_DAMAGE);
    } else {
        damage_destroy(sim, index, vec2(0, 0));
    }
}

void damage_strike(Sim *sim, int index, Vec2 beam) {
    const Laser *laser = sim->scene;
    BallTag tag = world_ball(laser->world, index).tag;
    if (tag.role == TYPE_ENEMY) {
        wound(sim, index, ((const LaserSettings *)sim->settings)->damage);
        return;
    }
    if (tag.role == TYPE_ROCK) {
        tag.value -= ((const LaserSettings *)sim->settings)->damage;
        world_set_ball_tag(laser->world, index, tag);
    }
    if (tag.role == TYPE_ROCK ? tag.value <= 0 : tag.role != TYPE_LIT_MINE) {
        damage_destroy(sim, index, beam);
    }
}

// Things are doomed in any order, and the world wants them in the order of its list.
void damage_sweep(Laser *laser) {
    for (int i = 0, found = 0; found < laser->doomed_count; i++) {
        if (laser->doomed[i]) {
            laser->doomed[i] = false;
            laser->removals[found++] = i;
        }
    }
    if (laser->doomed_count > 0) {
        world_remove_balls(laser->world, laser->removals, laser->doomed_count);
        fight_sweep(laser);
    }
    laser->doomed_count = 0;
}

static void explode(Sim *sim, int index, int count) {
    const Laser *laser = sim->scene;
    Ball mine = world_ball(laser->world, index);
    damage_destroy(sim, index, vec2(0, 0));
    for (int i = 0; i < count; i++) {
        Ball ball = world_ball(laser->world, i);
        if (ball.tag.role != TYPE_LIT_MINE &&
            vec2_distance(ball.pos, mine.pos) <= BLAST_RADII * mine.radius + ball.radius) {
            damage_blast(sim, i);
        }
    }
}

void damage_burn_fuses(Sim *sim) {
    Laser *laser = sim->scene;
    int count = laser_asteroid_count(laser), due[MOST_BLASTS], due_count = 0;
    for (int i = 0; i < count; i++) {
        BallTag tag = world_ball(laser->world, i).tag;
        if (tag.role == TYPE_LIT_MINE) {
            tag.value = scalar_max(tag.value - 1, 0);
            world_set_ball_tag(laser->world, i, tag);
            if (tag.value == 0 && due_count < MOST_BLASTS) {
                due[due_count++] = i;
            }
        }
    }
    for (int i = 0; i < due_count; i++) {
        explode(sim, due[i], count);
    }
    damage_sweep(laser);
}
