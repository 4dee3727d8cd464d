#include "scenes/laser/powers.h"

#include "scenes/laser/damage.h"
#include "scenes/laser/fight.h"
#include "scenes/laser/game.h"

#define MAGNET_REACH 3.5
#define MAGNET_SPEED 9.0
#define POWER_UP_POINTS 100

static const char *const effects[POWER_TYPE_COUNT] = {
    [POWER_SHIELD] = "Shield: it takes the next blow for you.",
    [POWER_SPREAD] = "Spread: three beams at once. The outer two spare pods.",
    [POWER_RAPID] = "Rapid fire: hold the trigger, the gun stays cool.",
    [POWER_NOVA] = "Nova!",
    [POWER_LIFE] = "One more life.",
};

static void set_off_nova(Sim *sim) {
    Laser *laser = sim->scene;
    Vec2 center = laser->state->ship.pos;
    laser->fight->state->bolt_count = 0;
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Ball ball = world_ball(laser->world, i);
        if (laser_is_target(ball.tag.role) &&
            vec2_distance(ball.pos, center) <= NOVA_REACH + ball.radius) {
            damage_blast(sim, i);
        }
    }
    damage_sweep(laser);
    laser_show_blast(sim, center, NOVA_REACH, INK_BEAM);
    sim_cue(sim, (Cue){CUE_BURST, center, .size = NOVA_REACH, .strength = 1});
}

static void take(Sim *sim, const PowerUp *power_up) {
    const Laser *laser = sim->scene;
    Powers *powers = &laser->fight->state->powers;
    switch (power_up->type) {
    case POWER_SHIELD:
        powers->shield = 1;
        break;
    case POWER_SPREAD:
        powers->spread = POWER_TICKS;
        break;
    case POWER_RAPID:
        powers->rapid = POWER_TICKS;
        laser->state->progress.heat = 0;
        laser->state->progress.jam = 0;
        break;
    case POWER_NOVA:
        set_off_nova(sim);
        break;
    default:
        tally_add(&powers->lives, 1);
    }
    game_award(sim, POWER_UP_POINTS, power_up->pos);
    sim_notice(sim, "%s", effects[power_up->type]);
    sim_cue(sim, (Cue){CUE_POWER, power_up->pos, .size = 4 * POWER_UP_RADIUS, .strength = 1});
}

// False once it has been taken, or has faded.
static bool drift(Sim *sim, PowerUp *power_up) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    Vec2 to_ship = vec2_sub(ship->pos, power_up->pos), vel = power_up->vel;
    double gap =
        sim->core->status == STATUS_PLAYING ? vec2_length(to_ship) - ship->radius : INFINITY;
    if (gap <= POWER_UP_RADIUS) {
        take(sim, power_up);
        return false;
    }
    if (gap < MAGNET_REACH) {
        vel = vec2_along(vel, vec2_unit(to_ship), MAGNET_SPEED * (1 - gap / MAGNET_REACH));
    }
    Vec2 pos = vec2_along(power_up->pos, vel, TICK_SECONDS);
    power_up->pos =
        laser->content->has_wrap ? laser_wrap_into(laser->content->wrap, pos) : point_in_range(pos);
    return power_up->ticks == 0 || --power_up->ticks > 0;
}

void powers_step(Sim *sim) {
    const Fight *fight = ((const Laser *)sim->scene)->fight;
    FightState *state = fight->state;
    state->powers.spread -= state->powers.spread > 0;
    state->powers.rapid -= state->powers.rapid > 0;
    int kept = 0;
    // A nova may drop more, which join the end of the list.
    for (int i = 0; i < state->power_up_count; i++) {
        if (drift(sim, &fight->power_ups[i])) {
            fight->power_ups[kept++] = fight->power_ups[i];
        }
    }
    state->power_up_count = kept;
}
