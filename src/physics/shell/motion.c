#include "physics/shell/motion.h"

enum {
    // Steps in the time that drag needs to change the speed by its own size. Heavy drag makes that
    // time far shorter than a tick, and a longer step would blow up.
    STEPS_PER_DECAY = 16
};

Air air_from(Vec2 gravity, double wind, double drag) {
    return (Air){fixed_vec_from(gravity), fixed_from(wind), fixed_from(drag)};
}

bool air_equal(const Air *a, const Air *b) {
    return a->gravity.x == b->gravity.x && a->gravity.y == b->gravity.y && a->wind == b->wind &&
           a->drag == b->drag;
}

// v t + g t^2 / 2 with t = ticks / 60, over one denominator.
static Fixed distance_coasted(Fixed speed, Fixed gravity, int64_t ticks) {
    const FixedWide rate = TICKS_PER_SECOND;
    return fixed_quotient((2 * rate * speed + (FixedWide)gravity * ticks) * ticks, 2 * rate * rate);
}

ShellMotion motion_coast(const Air *air, ShellMotion start, int64_t ticks) {
    FixedVec moved = {distance_coasted(start.vel.x + air->wind, air->gravity.x, ticks),
                      distance_coasted(start.vel.y, air->gravity.y, ticks)};
    FixedVec gained = fixed_vec_ratio(air->gravity, ticks, TICKS_PER_SECOND);
    return (ShellMotion){fixed_vec_add(start.pos, moved), fixed_vec_add(start.vel, gained)};
}

static FixedVec airspeed(const Air *air, FixedVec vel) {
    return (FixedVec){vel.x - air->wind, vel.y};
}

Fixed motion_safe_step(const Air *air, ShellMotion motion) {
    // The rate of decay at the present speed, plus that at the terminal speed, to which gravity may
    // bring a slow shell within the step.
    Fixed flown = fixed_mul(fixed_length(airspeed(air, motion.vel)), FIXED_TICK);
    Fixed terminal_rate = fixed_sqrt(fixed_mul(air->drag, fixed_length(air->gravity)));
    Fixed decays = fixed_mul(air->drag, flown) + fixed_mul(terminal_rate, FIXED_TICK);
    Fixed steps = decays * STEPS_PER_DECAY;
    return steps <= FIXED_ONE ? FIXED_TICK : fixed_ratio(FIXED_TICK, FIXED_ONE, steps);
}

// The change of velocity over a step. The acceleration itself can be too large to hold.
static FixedVec kick(const Air *air, FixedVec vel, Fixed seconds) {
    FixedVec through_air = airspeed(air, vel);
    Fixed share_lost = fixed_mul(air->drag, fixed_mul(fixed_length(through_air), seconds));
    return fixed_vec_sub(fixed_vec_scale(air->gravity, seconds),
                         fixed_vec_scale(through_air, share_lost));
}

ShellMotion motion_drag(const Air *air, ShellMotion start, Fixed seconds) {
    FixedVec first = kick(air, start.vel, seconds);
    FixedVec second = kick(air, fixed_vec_add(start.vel, fixed_vec_ratio(first, 1, 2)), seconds);
    FixedVec third = kick(air, fixed_vec_add(start.vel, fixed_vec_ratio(second, 1, 2)), seconds);
    FixedVec fourth = kick(air, fixed_vec_add(start.vel, third), seconds);

    FixedVec early = fixed_vec_add(first, fixed_vec_add(second, third));
    FixedVec late = fixed_vec_add(fourth, fixed_vec_add(second, third));
    FixedVec mean_vel = fixed_vec_add(start.vel, fixed_vec_ratio(early, 1, 6));
    return (ShellMotion){
        fixed_vec_add(start.pos, fixed_vec_scale(mean_vel, seconds)),
        fixed_vec_add(start.vel, fixed_vec_ratio(fixed_vec_add(early, late), 1, 6))};
}
