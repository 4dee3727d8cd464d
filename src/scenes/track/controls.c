#include "scenes/track/controls.h"

// For driving with the mouse.
#define FULL_LOCK_DEGREES 22.0
#define STEERING_LAG 0.12 // seconds

const Control track_controls[TRACK_CONTROL_COUNT] = {
    [CONTROL_ACCELERATE] =
        {"accelerate", "Accelerate", {KEY_W, KEY_UP}, "Drive", {KEY_PAD_RIGHT_TRIGGER, KEY_PAD_A}},
    [CONTROL_BRAKE] = {"brake",
                       "Brake, then reverse",
                       {KEY_S, KEY_DOWN},
                       "Drive",
                       {KEY_PAD_LEFT_TRIGGER, KEY_PAD_X}},
    [CONTROL_LEFT] =
        {"steer_left", "Steer left", {KEY_A, KEY_LEFT}, "Steer", {KEY_STICK_LEFT, KEY_PAD_LEFT}},
    [CONTROL_RIGHT] = {"steer_right",
                       "Steer right",
                       {KEY_D, KEY_RIGHT},
                       "Steer",
                       {KEY_STICK_RIGHT, KEY_PAD_RIGHT}},
    [CONTROL_RESET] =
        {"reset", "Reset the car, or mend a shortcut", {KEY_SPACE}, "Reset", {KEY_PAD_B}},
    [CONTROL_AUTOPILOT] = {"autopilot", "Autopilot on or off", {KEY_E}, "Autopilot", {KEY_PAD_Y}},
    [CONTROL_DRAG] = {"drag",
                      "Drive to the pointer, or drag the car",
                      {KEY_MOUSE_LEFT},
                      .hud = NULL},
    [CONTROL_MOUSE_BRAKE] = {"mouse_brake",
                             "Brake, steering to the pointer",
                             {KEY_MOUSE_RIGHT},
                             .hud = NULL},
    [CONTROL_RESET_MODE] =
        {"reset_mode", "Projected or waypoint reset", {KEY_Q}, NULL, {KEY_PAD_RIGHT_BUMPER}},
    [CONTROL_HANDBRAKE] = {"handbrake",
                           "Handbrake: hold in a bend, let go for a boost",
                           {KEY_SPACE},
                           "Drift",
                           {KEY_PAD_RIGHT_BUMPER}},
    [CONTROL_RECOVER] =
        {"recover", "Back on the road, or mend a shortcut", {KEY_F}, "Reset", {KEY_PAD_B}},
    [CONTROL_FIRST_SEAT + SEAT_ACCELERATE] = {"amber_accelerate",
                                              "Amber: accelerate",
                                              {KEY_W},
                                              "Amber",
                                              {KEY_PAD_RIGHT_TRIGGER, KEY_PAD_A},
                                              1},
    [CONTROL_FIRST_SEAT + SEAT_BRAKE] =
        {"amber_brake", "Amber: brake", {KEY_S}, "Amber", {KEY_PAD_LEFT_TRIGGER, KEY_PAD_X}, 1},
    [CONTROL_FIRST_SEAT + SEAT_LEFT] =
        {"amber_left", "Amber: steer left", {KEY_A}, "Amber", {KEY_STICK_LEFT, KEY_PAD_LEFT}, 1},
    [CONTROL_FIRST_SEAT + SEAT_RIGHT] = {"amber_right",
                                         "Amber: steer right",
                                         {KEY_D},
                                         "Amber",
                                         {KEY_STICK_RIGHT, KEY_PAD_RIGHT},
                                         1},
    [CONTROL_FIRST_SEAT + SEAT_HANDBRAKE] =
        {"amber_drift", "Amber: handbrake", {KEY_SPACE}, "Drift", {KEY_PAD_RIGHT_BUMPER}, 1},
    [CONTROL_FIRST_SEAT +
        SEAT_RESET] = {"amber_reset", "Amber: reset", {KEY_F}, NULL, {KEY_PAD_B}, 1},
    [CONTROL_SECOND_SEAT + SEAT_ACCELERATE] = {"sky_accelerate",
                                               "Sky: accelerate",
                                               {KEY_UP},
                                               "Sky",
                                               {KEY_PAD_RIGHT_TRIGGER, KEY_PAD_A},
                                               2},
    [CONTROL_SECOND_SEAT + SEAT_BRAKE] =
        {"sky_brake", "Sky: brake", {KEY_DOWN}, "Sky", {KEY_PAD_LEFT_TRIGGER, KEY_PAD_X}, 2},
    [CONTROL_SECOND_SEAT + SEAT_LEFT] =
        {"sky_left", "Sky: steer left", {KEY_LEFT}, "Sky", {KEY_STICK_LEFT, KEY_PAD_LEFT}, 2},
    [CONTROL_SECOND_SEAT + SEAT_RIGHT] =
        {"sky_right", "Sky: steer right", {KEY_RIGHT}, "Sky", {KEY_STICK_RIGHT, KEY_PAD_RIGHT}, 2},
    [CONTROL_SECOND_SEAT + SEAT_HANDBRAKE] =
        {"sky_drift", "Sky: handbrake", {KEY_L}, "Drift", {KEY_PAD_RIGHT_BUMPER}, 2},
    [CONTROL_SECOND_SEAT + SEAT_RESET] = {"sky_reset", "Sky: reset", {KEY_K}, NULL, {KEY_PAD_B}, 2},
};

bool track_offers_control(const Sim *sim, int control) {
    const TrackContent *content = sim->document->content;
    if (control >= CONTROL_FIRST_SEAT) {
        return content->has_duel &&
               (content->drifting ||
                (control - CONTROL_FIRST_SEAT) % SEAT_CONTROLS != SEAT_HANDBRAKE);
    }
    if (content->has_duel) {
        return false;
    }
    switch (control) {
    case CONTROL_RESET:
        return !content->drifting;
    case CONTROL_RESET_MODE:
        return !content->drifting && !content->has_goal;
    case CONTROL_HANDBRAKE:
    case CONTROL_RECOVER:
        return content->drifting;
    default:
        return true;
    }
}

// A stick is gentle near its middle, for small corrections. Keys still give full lock.
static Pedals pedals_from_keys(const Controls *controls, int seat) {
    double stick = controls_axis(controls, seat + SEAT_RIGHT, seat + SEAT_LEFT);
    return (Pedals){controls_axis(controls, seat + SEAT_BRAKE, seat + SEAT_ACCELERATE),
                    stick * (1 + fabs(stick)) / 2};
}

// The car accelerates toward the pointer, and steers to it under braking too.
static Pedals pedals_from_mouse(const Car *car, const Controls *controls, bool braking) {
    Vec2 local = vec2_unrotate(vec2_sub(controls->pointer, car->pos), trig_rotation(car->angle));
    // By the time the wheels have straightened, the car has turned further.
    double error = trig_angle(local) - STEERING_LAG * car->spin;
    return (Pedals){braking ? -1 : 1, scalar_clamp(error / FULL_LOCK_DEGREES, -1, 1)};
}

static void send_changes(const Track *track, int index, Pedals pedals, bool handbrake,
                         Intent *intent) {
    const Pedals *held = &track->racers[index].held;
    bool is_first = index == PLAYER;
    double throttle = scalar_round(pedals.throttle, 20), steer = scalar_round(pedals.steer, 20);
    if (throttle != held->throttle) {
        intent_add(intent,
                   action_with(is_first ? TRACK_THROTTLE : TRACK_SECOND_THROTTLE, throttle));
    }
    if (steer != held->steer) {
        intent_add(intent, action_with(is_first ? TRACK_STEER : TRACK_SECOND_STEER, steer));
    }
    if (handbrake != track->entrants[index].handbrake) {
        intent_add(intent,
                   action_with(is_first ? TRACK_HANDBRAKE : TRACK_SECOND_HANDBRAKE, handbrake));
    }
}

static void use_seat(const Track *track, int index, const Controls *controls, Intent *intent) {
    int seat = index == PLAYER ? CONTROL_FIRST_SEAT : CONTROL_SECOND_SEAT;
    send_changes(track, index, pedals_from_keys(controls, seat),
                 controls->of[seat + SEAT_HANDBRAKE].amount > 0, intent);
    if (controls->of[seat + SEAT_RESET].pressed) {
        intent_add(intent, action_plain(index == PLAYER ? TRACK_RESET : TRACK_SECOND_RESET));
    }
}

static void use_pedals(const Track *track, const Controls *controls, const TrackController *hand,
                       Intent *intent) {
    const Racer *racer = &track->racers[PLAYER];
    Pedals pedals = pedals_from_keys(controls, CONTROL_ACCELERATE);
    bool braking = controls->of[CONTROL_MOUSE_BRAKE].amount > 0;
    bool leading = controls->of[CONTROL_DRAG].amount > 0 && !hand->dragging;
    if (controls->has_pointer && (braking || leading) && !racer->autopilot) {
        pedals = pedals_from_mouse(&racer->car, controls, braking);
    }
    send_changes(track, PLAYER, pedals, controls->of[CONTROL_HANDBRAKE].amount > 0, intent);
    bool takes_over = false;
    for (int control = CONTROL_ACCELERATE; control <= CONTROL_RIGHT; control++) {
        takes_over = takes_over || controls->of[control].pressed;
    }
    if (controls->of[CONTROL_AUTOPILOT].pressed || (racer->autopilot && takes_over)) {
        intent_add(intent, action_with(TRACK_AUTOPILOT, !racer->autopilot));
    }
}

static void drag_car(const Track *track, const Controls *controls, TrackController *hand,
                     Intent *intent) {
    const Car *car = &track->racers[PLAYER].car;
    const ControlState *drag = &controls->of[CONTROL_DRAG];
    double scale = track->course.scale;
    double reach = scalar_max(0.7 * CAR_LENGTH * scale, 14 * controls->metres_per_point);
    if (drag->pressed) {
        hand->grip = vec2_sub(car->pos, controls->press_point);
        hand->dragging = controls->has_pointer && vec2_length(hand->grip) <= reach;
        hand->moved = false;
    }
    // A click alone only selects the car, and costs the run nothing.
    hand->moved = hand->moved || vec2_distance(controls->pointer, controls->press_point) >
                                     4 * controls->metres_per_point;
    bool held = hand->dragging && hand->moved;
    if (held != (track->state->held != 0)) {
        intent_add(intent, action_with(TRACK_HOLD, held));
    }
    if (held && controls->has_pointer) {
        double per_metre = scale < 0.1 ? 100000 : 100;
        Vec2 to = vec2_add(controls->pointer, hand->grip);
        to = point_in_range(vec2(scalar_round(to.x, per_metre), scalar_round(to.y, per_metre)));
        if (!vec2_equal(to, car->pos)) {
            intent_add(intent, action_at(TRACK_PLACE, to));
        }
    }
    hand->dragging = hand->dragging && drag->amount > 0;
    if (hand->dragging ||
        (controls->has_pointer && vec2_distance(controls->pointer, car->pos) <= reach)) {
        intent->cursor = CURSOR_HAND;
    }
}

static void keep_laps(const Track *track, TrackController *controller) {
    const Racer *racer = &track->racers[PLAYER];
    ghost_keep(&track->ghost, track->state->record, &controller->any_lap);
    if (racer->laps == 1 && racer->lap.rounds <= 1) {
        ghost_keep(&track->ghost, track->state->record, &controller->first_lap);
    }
}

void track_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    const Track *track = track_of(sim);
    const TrackSettings *settings = sim->settings;
    const Racer *racer = &track->racers[PLAYER];
    if (track->content->has_duel) {
        use_seat(track, PLAYER, controls, intent);
        use_seat(track, SECOND_PLAYER, controls, intent);
        return;
    }
    if (track_has_ghost(track)) {
        keep_laps(track, controller);
    }
    drag_car(track, controls, controller, intent);
    use_pedals(track, controls, controller, intent);
    if (controls->of[CONTROL_RESET].pressed || controls->of[CONTROL_RECOVER].pressed) {
        intent_add(intent, action_plain(racer->lap.cut ? TRACK_REJOIN : TRACK_RESET));
    }
    if (controls->of[CONTROL_RESET_MODE].pressed) {
        intent_add(intent, action_set(&track_settings_table, "reset", !settings->reset));
    }
}
