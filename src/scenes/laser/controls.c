#include "scenes/laser/controls.h"

#define REPEAT_TICKS 10
#define RAPID_TICKS 5
#define ASTERN_THROTTLE 0.6
#define FINE_STEER 0.15
// Steering after the mouse has lain still for this long hands the gun back to the keys.
#define POINTER_IDLE_SECONDS 3.0
// Nearer to the ship than this, the pointer gives no steady direction.
#define DEAD_ZONE_POINTS 4.0
// A stick that is springing back passes through directions that nobody meant.
#define FIRM_STICK 0.6

const Control laser_controls[LASER_CONTROL_COUNT] = {
    [LASER_SHOOT] =
        {"fire", "Fire; hold to repeat", {KEY_SPACE}, "Fire", {KEY_PAD_A, KEY_PAD_RIGHT_TRIGGER}},
    [LASER_SHOOT_AT] = {"fire_at", "Fire at the pointer", {KEY_MOUSE_LEFT}, "Fire"},
    [LASER_AHEAD] =
        {"thrust", "Thrust", {KEY_W, KEY_UP}, "Thrust", {KEY_PAD_LEFT_TRIGGER, KEY_PAD_UP}},
    [LASER_ASTERN] =
        {"reverse", "Reverse thrust", {KEY_S, KEY_DOWN}, "Thrust", {KEY_PAD_X, KEY_PAD_DOWN}},
    [LASER_LEFT] = {"turn_left",
                    "Turn left; finely with Shift",
                    {KEY_A, KEY_LEFT},
                    "Turn",
                    {KEY_STICK_LEFT, KEY_PAD_LEFT}},
    [LASER_RIGHT] = {"turn_right",
                     "Turn right; finely with Shift",
                     {KEY_D, KEY_RIGHT},
                     "Turn",
                     {KEY_STICK_RIGHT, KEY_PAD_RIGHT}},
    [LASER_SWITCH] =
        {"beam", "Stopping or piercing beam", {KEY_B, KEY_MOUSE_RIGHT}, "Beam", {KEY_PAD_Y}},
    [LASER_FINE] = {"fine", "Hold to turn finely", {KEY_F}, NULL, {KEY_PAD_RIGHT_BUMPER}},
    [LASER_GUN_UP] = {"gun_up", "Point the gun up", .pad = {KEY_AIM_UP}},
    [LASER_GUN_DOWN] = {"gun_down", "Point the gun down", .pad = {KEY_AIM_DOWN}},
    [LASER_GUN_LEFT] = {"gun_left", "Point the gun left", .pad = {KEY_AIM_LEFT}},
    [LASER_GUN_RIGHT] = {"gun_right", "Point the gun right", .pad = {KEY_AIM_RIGHT}},
};

static bool can_fly(const Sim *sim) {
    return ((const LaserSettings *)sim->settings)->thrust > 0;
}

bool laser_offers_control(const Sim *sim, int control) {
    if (!((const Laser *)sim->scene)->goal) {
        return true;
    }
    return control == LASER_AHEAD || control == LASER_ASTERN ? can_fly(sim)
                                                             : control != LASER_SWITCH;
}

static void send_if_changed(Intent *intent, LaserVerb verb, double present, double wanted) {
    if (wanted != present) {
        intent_add(intent, action_with((int)verb, wanted));
    }
}

static void fly(const Ship *ship, const Controls *controls, Intent *intent) {
    double throttle = controls_axis(controls, LASER_ASTERN, LASER_AHEAD);
    double steer = controls_axis(controls, LASER_RIGHT, LASER_LEFT);
    bool is_fine = controls->shift || controls->of[LASER_FINE].amount > 0;
    send_if_changed(intent, LASER_THROTTLE, ship->throttle,
                    scalar_round(throttle * (throttle < 0 ? ASTERN_THROTTLE : 1), 100));
    send_if_changed(intent, LASER_STEER, ship->steer,
                    scalar_round(steer * (is_fine ? FINE_STEER : 1), 100));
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
    if (steering && !can_fly(sim)) {
        hand->follows_pointer = false; // turning can only mean aiming, from where the gun is
    } else if (hand->follows_pointer && steering &&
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
        send_if_changed(intent, LASER_AIM, ship->angle, scalar_round(trig_angle(toward), 100));
    }
}

// The right stick points the gun, until the ship flies on without it.
static void aim_by_stick(const Ship *ship, const Controls *controls, LaserController *hand,
                         Intent *intent) {
    Vec2 stick = {controls_axis(controls, LASER_GUN_LEFT, LASER_GUN_RIGHT),
                  controls_axis(controls, LASER_GUN_DOWN, LASER_GUN_UP)};
    hand->stick_idle += controls->seconds;
    if (vec2_length(stick) > FIRM_STICK) {
        hand->follows_pointer = false;
        hand->follows_stick = true;
        hand->stick_idle = 0;
        send_if_changed(intent, LASER_AIM, ship->angle, scalar_round(trig_angle(stick), 100));
    } else if (hand->follows_stick && hand->stick_idle > POINTER_IDLE_SECONDS &&
               controls->of[LASER_AHEAD].amount > 0) {
        hand->follows_stick = false;
        send_if_changed(intent, LASER_AIM, ship->angle, ship->heading);
    }
}

void laser_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    const Laser *laser = sim->scene;
    const LaserState *state = laser->state;
    intent->cursor = CURSOR_CROSSHAIR;
    fly(&state->ship, controls, intent);
    aim(sim, controls, controller, intent);
    aim_by_stick(&state->ship, controls, controller, intent);
    if (controls->of[LASER_SWITCH].pressed) {
        bool pierces = ((const LaserSettings *)sim->settings)->beam == BEAM_PIERCE;
        intent_add(intent, action_with(LASER_BEAM, pierces ? BEAM_FIRST : BEAM_PIERCE));
    }
    const ControlState *key = &controls->of[LASER_SHOOT], *button = &controls->of[LASER_SHOOT_AT];
    // In a puzzle, each shot takes a press of its own.
    bool repeats = state->progress.jam == 0 && !(laser->goal && laser->goal->has_shots);
    bool held = repeats && (key->amount > 0 || button->amount > 0);
    int pause = laser_powers(laser).rapid > 0 ? RAPID_TICKS : REPEAT_TICKS;
    if (key->pressed || button->pressed || (held && sim->core->tick - state->shot.tick >= pause)) {
        intent_add(intent, action_plain(LASER_FIRE));
    }
}
