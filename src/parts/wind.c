#include "parts/wind.h"

#include "base/random.h"
#include "physics/shell/motion.h"

enum {
    STREAKS = 36
};

static Vec2 after_a_tick(const Air *air, Vec2 vel) {
    ShellMotion motion = {.vel = fixed_vec_from(vel)};
    for (Fixed left = FIXED_TICK; left > 0;) {
        Fixed safe = motion_safe_step(air, motion), step = safe < left ? safe : left;
        motion = motion_drag(air, motion, step);
        left -= step;
    }
    return fixed_vec_value(motion.vel);
}

// As a force through the tick, so that joints and friction can hold against it.
static void blow_bodies(const Machine *machine, const Air *air, double wind) {
    for (int id = machine_first(machine); id >= 0; id = machine_next(machine, id)) {
        Body body = body_get(machine->world, id);
        if (!body.fixed && !body.gone && !(body.asleep && wind == 0)) {
            Vec2 gain = vec2_sub(after_a_tick(air, body.vel), body.vel);
            body_apply_force(machine->world, id, vec2_scale(gain, body.mass * TICKS_PER_SECOND),
                             body.center);
        }
    }
}

void wind_blow(const Machine *machine, double wind, double drag) {
    World *world = machine->balls;
    Air air = air_from(vec2(0, 0), wind, drag);
    if (drag > 0) {
        blow_bodies(machine, &air, wind);
    }
    for (int i = 0, count = drag > 0 ? world_counts(world).balls : 0; i < count; i++) {
        Ball ball = world_ball(world, i);
        if (!ball.fixed && !(ball.asleep && wind == 0) && machine_ball_body(machine, ball.id) < 0) {
            Vec2 vel = vec2_limit(after_a_tick(&air, ball.vel), LIMIT_SPEED - 1);
            world_set_ball_velocity(world, i, vel, ball.spin);
        }
    }
}

void wind_draw(double wind, double blown, Box area, const Canvas *canvas) {
    Random random = random_seeded(0);
    double width = box_size(area).x, length = scalar_min(0.12 * fabs(wind), width / 8);
    for (int i = 0; i < STREAKS && wind != 0; i++) {
        double y = random_between(&random, area.min.y, area.max.y);
        double pace = random_between(&random, 0.7, 1.3);
        double share = scalar_wrap(random_between(&random, 0, 1) + pace * blown / width, 1);
        double x = area.min.x + share * (width - length);
        canvas_line(canvas, vec2(x, y), vec2(x + length, y), 1.2,
                    color_fade(canvas_ink(canvas, INK_MUTED), share * (1 - share)));
    }
}
