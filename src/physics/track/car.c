#include "physics/track/car.h"

#include "base/units.h"

#define ACCELERATION 12.0
#define REVERSE_ACCELERATION 7.0
#define REVERSE_TOP_SPEED 12.0
#define BOOST_ACCELERATION 16.0
#define COASTING 2.0 // deceleration with no throttle
#define BRAKE_SHARE 1.3
#define TURNING_RADIUS 4.2

// Full lock asks for a little more than the tyres have, so that holding a key slides the tail out.
#define OVERSTEER 1.25

// Rates, each per second.
#define WHEEL_TURN 4.5
#define WHEEL_RETURN 9.0
#define YAW_RESPONSE 14.0
#define STRAIGHTENING 1.1 // turns the nose into a slide, so that it never becomes a spin

double car_full_lock(const CarModel *model, double speed) {
    double gripped = speed * speed / (OVERSTEER * model->grip * model->scale);
    return 1 / scalar_max(TURNING_RADIUS * model->scale, gripped);
}

double car_braking(const CarModel *model) {
    return BRAKE_SHARE * model->grip * model->scale;
}

void car_boost(Car *car, const CarModel *model, double throttle) {
    double push = scalar_max(throttle, 0) * BOOST_ACCELERATION * model->scale;
    car->vel = vec2_along(car->vel, trig_direction(car->angle), push * TICK_SECONDS);
}

double car_next_speed(double speed, const CarModel *model, double throttle, double traction) {
    if (throttle == 0) {
        return scalar_approach(speed, 0, COASTING * model->scale * TICK_SECONDS);
    }
    if (throttle * speed < 0) {
        double braking = fabs(throttle) * car_braking(model) * traction;
        return scalar_approach(speed, 0, braking * TICK_SECONDS);
    }
    double share = speed / (model->scale * (throttle > 0 ? model->top_speed : REVERSE_TOP_SPEED));
    double push = throttle * (throttle > 0 ? ACCELERATION : REVERSE_ACCELERATION) * model->scale;
    return speed + push * scalar_max(1 - share * share, -1) * TICK_SECONDS;
}

static void turn(Car *car, const CarModel *model, double steer, Vec2 local) {
    bool returning = (steer - car->wheel) * car->wheel < 0;
    car->wheel =
        scalar_approach(car->wheel, steer, (returning ? WHEEL_RETURN : WHEEL_TURN) * TICK_SECONDS);
    double speed = vec2_length(local);
    double slide = local.y / (speed + 3 * model->scale) * (local.x < 0 ? -1 : 1);
    double wanted = car->wheel * local.x * car_full_lock(model, speed) + STRAIGHTENING * slide;
    car->spin = scalar_lerp(car->spin, wanted * DEGREES_PER_RADIAN, YAW_RESPONSE * TICK_SECONDS);
    if (wanted == 0 && fabs(car->spin) < 1e-3) {
        car->spin = 0;
    } else {
        car->angle = trig_wrap(trig_wrap(car->angle) + car->spin * TICK_SECONDS);
    }
}

double car_drive(Car *car, const CarModel *model, Pedals pedals, Surface surface) {
    turn(car, model, pedals.steer, vec2_unrotate(car->vel, trig_rotation(car->angle)));

    // Along and across the car.
    Rotation heading = trig_rotation(car->angle);
    Vec2 local = vec2_unrotate(car->vel, heading);
    Traction traction = surface_traction(surface);
    double grip = model->grip * model->scale * traction.grip;
    double demand = fabs(local.y) * traction.damping;
    bool locked = pedals.throttle * local.x < 0 && fabs(local.x) > 8 * model->scale;
    local.x = car_next_speed(local.x, model, pedals.throttle, traction.grip);
    local.y = scalar_approach(local.y, 0, scalar_min(demand + grip / 100, grip) * TICK_SECONDS);
    local = vec2_scale(local, 1 - traction.drag * TICK_SECONDS);
    car->vel = vec2_limit(vec2_rotate(local, heading), LIMIT_SPEED);

    double braking = locked ? 3 * fabs(pedals.throttle) - 2.4 : 0;
    return scalar_clamp(scalar_max(demand / grip - 1, braking), 0, 1);
}
