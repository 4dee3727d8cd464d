#include "physics/shell/exact.h"

#include "base/trig.h"

enum {
    FINER = 4 // steps for each of the shell's
};

Vec2 exact_classic(const Launch *launch, double lift, double steps) {
    Vec2 aimed = vec2_scale(trig_direction(launch->angle), launch->power);
    return vec2_along(launch->from, vec2_add(aimed, vec2(launch->wind, lift - steps)), steps);
}

Exact exact_start(const Shell *shell) {
    return (Exact){shell_position(shell), fixed_vec_value(shell->now.vel), shell->time};
}

static Vec2 acceleration(const Air *air, Vec2 vel) {
    Vec2 through_air = vec2(vel.x - fixed_value(air->wind), vel.y);
    return vec2_along(fixed_vec_value(air->gravity), through_air,
                      -fixed_value(air->drag) * vec2_length(through_air));
}

static void drag_step(Exact *exact, const Air *air, double seconds) {
    static const double reaches[] = {0, 0.5, 0.5, 1};
    static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    Vec2 start = exact->vel;
    Vec2 slope = {0, 0};
    for (int stage = 0; stage < COUNT_OF(reaches); stage++) {
        Vec2 vel = vec2_along(start, slope, reaches[stage] * seconds);
        slope = acceleration(air, vel);
        exact->pos = vec2_along(exact->pos, vel, weights[stage] * seconds);
        exact->vel = vec2_along(exact->vel, slope, weights[stage] * seconds);
    }
}

static void follow_drag(Exact *exact, const Air *air, double seconds) {
    while (seconds > 0) {
        Fixed safe = motion_safe_step(air, (ShellMotion){.vel = fixed_vec_from(exact->vel)});
        double span = scalar_min(seconds, fixed_value(safe));
        for (int i = 0; i < FINER; i++) {
            drag_step(exact, air, span / FINER);
        }
        seconds -= span;
    }
}

void exact_follow(Exact *exact, const Shell *shell) {
    double seconds = shell->time - exact->time;
    exact->time = shell->time;
    if (shell->launch.model == MODEL_CLASSIC) {
        double steps = shell->time * TICKS_PER_SECOND / shell->launch.pace;
        exact->pos = exact_classic(&shell->launch, (double)shell->classic.lift, steps);
    } else if (shell->launch.model == MODEL_DRAG) {
        follow_drag(exact, &shell->air, seconds);
    } else {
        Vec2 gravity = fixed_vec_value(shell->air.gravity);
        Vec2 carried = vec2(exact->vel.x + fixed_value(shell->air.wind), exact->vel.y);
        exact->pos = vec2_along(exact->pos, vec2_along(carried, gravity, seconds / 2), seconds);
        exact->vel = vec2_along(exact->vel, gravity, seconds);
    }
}
