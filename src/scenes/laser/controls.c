// Keys and the mouse in a laser scene.
#include "scenes/laser/scene.h"

#define REPEAT_TICKS 10
#define ASTERN_THROTTLE 0.6
#define FINE_STEER 0.15
// Steering after the mouse has lain still for this long hands the gun back to the keys.
#define POINTER_IDLE_SECONDS 3.0
// Nearer to the ship than this, the pointer gives no steady direction.
#define DEAD_ZONE_POINTS 4.0

const Control laser_controls[LASER_CONTROL_COUNT] = {
    [LASER_SHOOT] = {"fire", "Fire; hold to repeat", {KEY_SPACE}, "Fire"},
    [LASER_SHOOT_AT] = {"fire_at", "Fire at the pointer", {KEY_MOUSE_LEFT}, "Fire"},
    [LASER_AHEAD] = {"thrust", "Thrust", {KEY_W, KEY_UP}, "Thrust"},
    [LASER_ASTERN] = {"reverse", "Reverse thrust", {KEY_S, KEY_DOWN}, "Thrust"},
    [LASER_LEFT] = {"turn_left", "Turn left; finely with Shift", {KEY_A, KEY_LEFT}, "Turn"},
    [LASER_RIGHT] = {"turn_right", "Turn right; finely with Shift", {KEY_D, KEY_RIGHT}, "Turn"},
    [LASER_SWITCH] = {"beam", "Stopping or piercing beam", {KEY_B, KEY_MOUSE_RIGHT}, "Beam"},
};

static double hundredths(double value) {
    return round(value * 100) / 100;
}

static void send_if_changed(Intent *intent, LaserVerb verb, double present, double wanted) {
    if (wanted != present) {
        intent_add(intent, action_with((int)verb, wanted));
    }
}

static void fly(const Ship *ship, const Controls *controls, Intent *intent) {
    double throttle = controls_axis(controls, LASER_ASTERN, LASER_AHEAD);
    double steer = controls_axis(controls, LASER_RIGHT, LASER_LEFT);
    send_if_changed(intent, LASER_THROTTLE, ship->throttle,
                    hundredths(throttle * (throttle < 0 ? ASTERN_THROTTLE : 1)));
    send_if_changed(intent, LASER_STEER, ship->steer,
                    hundredths(steer * (controls->shift ? FINE_STEER : 1)));
}

static void aim(const Sim *sim, const Controls *controls, LaserController *hand, Intent *intent) {
    const Ship *ship = &((const Laser *)sim->scene)->state->ship;
    bool clicked = controls->of[LASER_SHOOT_AT].pressed || controls->of[LASER_SHOOT_AT].amount > 0;
    hand->pointer_idle += controls->seconds;
    // A mouse that merely lies where the scene opens has not moved.
    bool used =
        controls->has_pointer && (clicked || (controls->pointer_moved && hand->saw_pointer));
    hand->saw_pointer = hand->saw_pointer || controls->has_pointer;
    if (used) {
        hand->follows_pointer = true;
        hand->pointer_idle = 0;
    }
    bool steering = controls_axis(controls, LASER_RIGHT, LASER_LEFT) != 0;
    if (hand->follows_pointer && steering &&
        (!controls->has_pointer || hand->pointer_idle > POINTER_IDLE_SECONDS)) {
        hand->follows_pointer = false;
        send_if_changed(intent, LASER_AIM, ship->angle, ship->heading);
    }
    // A still mouse aims only as time moves on, so that rewinding adds no action.
    bool due = used || controls->of[LASER_SHOOT].pressed || sim->core->tick > hand->seen_tick;
    hand->seen_tick = sim->core->tick;
    Vec2 toward = vec2_sub(controls->pointer, ship->pos);
    if (hand->follows_pointer && controls->has_pointer && due &&
        vec2_length(toward) > DEAD_ZONE_POINTS * controls->metres_per_point) {
        send_if_changed(intent, LASER_AIM, ship->angle, hundredths(trig_angle(toward)));
    }
}

void laser_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    const LaserState *state = ((const Laser *)sim->scene)->state;
    intent->cursor = CURSOR_CROSSHAIR;
    fly(&state->ship, controls, intent);
    aim(sim, controls, controller, intent);
    if (controls->of[LASER_SWITCH].pressed) {
        bool pierces = ((const LaserSettings *)sim->settings)->beam == BEAM_PIERCE;
        intent_add(intent, action_with(LASER_BEAM, pierces ? BEAM_FIRST : BEAM_PIERCE));
    }
    const ControlState *key = &controls->of[LASER_SHOOT], *button = &controls->of[LASER_SHOOT_AT];
    bool held = key->amount > 0 || button->amount > 0;
    if (key->pressed || button->pressed ||
        (held && sim->core->tick - state->shot.tick >= REPEAT_TICKS)) {
        intent_add(intent, action_plain(LASER_FIRE));
    }
}
