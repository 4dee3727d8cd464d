#include "physics/track/drift.h"

#include "base/units.h"

// For a full-size car.
#define SLOWEST 7.0        // below this speed the handbrake only brakes
#define TIGHTEST 4.0       // the radius of a drift
#define HANDBRAKE_DRAG 1.8 // m/s²

// Degrees between the nose and the path.
#define GRIPPING_SLIP 10.0
#define DRIFTING_SLIP 40.0
#define CHARGING_SLIP 14.0

// A drift turns harder than the tyres alone can, and pays for it with a share of that in speed.
#define CORNERING 1.35
#define SCRUB 0.11
#define WHEELSPIN 0.2 // the share of the engine that is lost

// Rates, each per second.
#define BREAKAWAY 7.0
#define RECOVERY 3.0
#define WHEEL_TURN 6.0
#define SWING 8.0

// The path bends toward the nose, and the nose swings to the angle that the wheel asks for. So
// the keys steer as they always do, and no drift becomes a spin.
static double slide(Drift *drift, Car *car, const CarModel *model, Pedals pedals,
                    Traction traction) {
    double speed = vec2_length(car->vel), path = trig_angle(car->vel);
    double slip = trig_wrap(trig_wrap(car->angle) - path);
    double most_slip = scalar_lerp(GRIPPING_SLIP, DRIFTING_SLIP, drift->amount);
    double grip =
        model->grip * model->scale * traction.grip * scalar_lerp(1, CORNERING, drift->amount);
    double sideways = scalar_clamp(slip / most_slip, -1, 1) *
                      scalar_min(grip, speed * speed / (TIGHTEST * model->scale));
    double turning = sideways / speed * DEGREES_PER_RADIAN;
    car->wheel = scalar_approach(car->wheel, pedals.steer, WHEEL_TURN * TICK_SECONDS);
    car->spin =
        scalar_clamp(turning + SWING * (car->wheel * most_slip - slip), -LIMIT_SPIN, LIMIT_SPIN);
    car->angle = trig_wrap(trig_wrap(car->angle) + car->spin * TICK_SECONDS);

    double throttle = pedals.throttle * (pedals.throttle > 0 ? 1 - WHEELSPIN * drift->amount : 1);
    double loss = (SCRUB * fabs(sideways) + HANDBRAKE_DRAG * model->scale) * drift->amount;
    speed = car_next_speed(speed, model, throttle, traction.grip);
    speed = scalar_clamp(speed - (loss + traction.drag * speed) * TICK_SECONDS, 0, LIMIT_SPEED);
    car->vel =
        vec2_limit(vec2_scale(trig_direction(path + turning * TICK_SECONDS), speed), LIMIT_SPEED);
    return fabs(slip);
}

double drift_drive(Drift *drift, Car *car, const CarModel *model, Pedals pedals, bool handbrake,
                   Surface surface) {
    double speed = vec2_length(car->vel);
    bool can_slide = speed > SLOWEST * model->scale &&
                     vec2_dot(car->vel, trig_direction(car->angle)) > 0.3 * speed;
    drift->amount = scalar_approach(drift->amount, handbrake,
                                    (handbrake ? BREAKAWAY : RECOVERY) * TICK_SECONDS);
    if (!can_slide) {
        *drift = (Drift){0};
        // The engine overcomes it, so that a held key never strands the car.
        if (handbrake && pedals.throttle == 0) {
            car->vel =
                vec2_limit(car->vel, positive_part(speed - car_braking(model) / 2 * TICK_SECONDS));
        }
    }
    if (drift->amount == 0) {
        return car_drive(car, model, pedals, surface);
    }
    double slip = slide(drift, car, model, pedals, surface_traction(surface));
    if (handbrake && slip > CHARGING_SLIP) {
        drift->charge = scalar_min(drift->charge + TICK_SECONDS, DRIFT_LARGE_CHARGE);
    }
    return drift->amount * scalar_min(0.3 + slip / DRIFTING_SLIP, 1);
}

double drift_release(Drift *drift) {
    double charge = drift->charge;
    drift->charge = 0;
    return charge >= DRIFT_LARGE_CHARGE ? 0.9 : charge >= DRIFT_SMALL_CHARGE ? 0.45 : 0;
}
