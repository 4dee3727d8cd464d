#include "scenes/orbit/controls.h"

#include "parts/carousel.h"
#include "scenes/orbit/fields.h"

#define SPEED_NOTCH 10.0
#define REACH_NOTCHES 20.0 // in a wheel's radius
#define GRAB_POINTS (CAROUSEL_HUB_POINTS + 8)
#define CENTER_POINTS_PER_SECOND 220.0

const Control orbit_controls[ORBIT_CONTROL_COUNT] = {
    [ORBIT_LET_GO] = {"release", "Let go", {KEY_SPACE, KEY_MOUSE_LEFT}, "Let go", {KEY_PAD_A}},
    [ORBIT_TURN_BACK] = {"reverse",
                         "Reverse your ring",
                         {KEY_A, KEY_LEFT, KEY_MOUSE_RIGHT},
                         "Reverse",
                         {KEY_PAD_X}},
    [ORBIT_GIVE_UP] =
        {"recall", "Give up a flight", {KEY_S, KEY_DOWN}, "Give up a flight", {KEY_PAD_Y}},
    [ORBIT_PENS] = {"pens", "Change the number of pens", {KEY_SPACE}, "Pens", {KEY_PAD_A}},
    [ORBIT_FEWER_TEETH] =
        {"fewer_teeth", "A smaller wheel", {KEY_A, KEY_LEFT}, "Wheel", {KEY_PAD_LEFT}},
    [ORBIT_MORE_TEETH] =
        {"more_teeth", "A larger wheel", {KEY_D, KEY_RIGHT}, "Wheel", {KEY_PAD_RIGHT}},
    [ORBIT_PEN_IN] = {"pen_in", "Move the pens in", {KEY_Q}, "Reach", {KEY_PAD_X}},
    [ORBIT_PEN_OUT] = {"pen_out", "Move the pens out", {KEY_E}, "Reach", {KEY_PAD_Y}},
    [ORBIT_SWITCH] = {"method", "Switch method", {KEY_SPACE}, "Method", {KEY_PAD_A}},
    [ORBIT_FORWARD] =
        {"step_forward", "Step counter-clockwise", {KEY_A, KEY_LEFT}, "Step", {KEY_PAD_LEFT}},
    [ORBIT_BACK] = {"step_back", "Step clockwise", {KEY_D, KEY_RIGHT}, "Step", {KEY_PAD_RIGHT}},
    [ORBIT_FASTER] = {"speed_up", "Raise the speed", {KEY_W, KEY_UP}, "Speed", {KEY_PAD_UP}},
    [ORBIT_SLOWER] = {"speed_down", "Lower the speed", {KEY_S, KEY_DOWN}, "Speed", {KEY_PAD_DOWN}},
    [ORBIT_GRAB] = {"grab", "Drag the centre", {KEY_MOUSE_LEFT}, "Drag the centre"},
    [ORBIT_CENTER_UP] = {"center_up", "Move the centre up", {KEY_I}, NULL, {KEY_STICK_UP}},
    [ORBIT_CENTER_LEFT] = {"center_left", "Move the centre left", {KEY_J}, NULL, {KEY_STICK_LEFT}},
    [ORBIT_CENTER_DOWN] = {"center_down", "Move the centre down", {KEY_K}, NULL, {KEY_STICK_DOWN}},
    [ORBIT_CENTER_RIGHT] =
        {"center_right", "Move the centre right", {KEY_L}, NULL, {KEY_STICK_RIGHT}},
    [ORBIT_FEWER_DIGITS] =
        {"fewer_digits", "X-ray: round to fewer digits", {KEY_Q}, NULL, {KEY_PAD_X}},
    [ORBIT_MORE_DIGITS] =
        {"more_digits", "X-ray: round to more digits", {KEY_E}, NULL, {KEY_PAD_Y}},
};

// The three sets share keys, so a scene offers one: the rider's, the spirograph's or the balls'.
bool orbit_offers_control(const Sim *sim, int control) {
    const Orbit *orbit = sim->scene;
    bool is_riders = control <= ORBIT_GIVE_UP;
    if (orbit->ride || is_riders) {
        return orbit->ride && is_riders;
    }
    if (control == ORBIT_FASTER || control == ORBIT_SLOWER) {
        return orbit->rolled || orbit_shows_balls(sim);
    }
    return control <= ORBIT_PEN_OUT ? orbit->rolled != NULL
                                    : !orbit->rolled && orbit_shows_balls(sim);
}

bool orbit_offers_slider(const Sim *sim, const Field *setting) {
    bool has_wheels = orbit_spirographs(sim)->count > 0;
    switch (setting->offset) {
    case offsetof(OrbitSettings, speed):
        return has_wheels || orbit_shows_balls(sim);
    case offsetof(OrbitSettings, wheel_teeth):
    case offsetof(OrbitSettings, pen_reach):
    case offsetof(OrbitSettings, pens):
        return has_wheels;
    default:
        return orbit_shows_balls(sim);
    }
}

Box orbit_button(const Orbit *orbit, int button) {
    double side = box_size(orbit->home).x;
    double left = box_center(orbit->home).x + side * (button == 0 ? -0.36 : 0.02);
    return box_at(left, orbit->home.min.y - side * 0.11, side * 0.34, side * 0.09);
}

static int taps(const Controls *controls, int negative, int positive) {
    return controls->of[positive].repeated - controls->of[negative].repeated;
}

static void set_number(Intent *intent, const char *name, double from, double to) {
    const Field *field = field_find(&orbit_settings_table, name);
    to = scalar_clamp(to, field->min, field->max);
    if (to != from) {
        intent_add(intent, action_set(&orbit_settings_table, name, to));
    }
}

// Rounds to the power of ten just under half a point, so that replays stay tidy at any zoom.
static void move_center(const OrbitSettings *settings, const Controls *controls, Vec2 to,
                        Intent *intent) {
    double per_metre = 1;
    while (per_metre < 1e9 && per_metre * controls->metres_per_point < 2) {
        per_metre *= 10;
    }
    to = point_in_range(vec2(scalar_round(to.x, per_metre), scalar_round(to.y, per_metre)));
    if (!vec2_equal(to, settings->center)) {
        Action action = action_at(VERB_SET, to);
        action.setting =
            (int)(field_find(&orbit_settings_table, "center") - orbit_settings_table.rows);
        intent_add(intent, action);
    }
}

static void use_keys(const OrbitSettings *settings, const Controls *controls, Intent *intent) {
    if (controls->of[ORBIT_SWITCH].pressed) {
        intent_add(intent, action_with(ORBIT_METHOD, (settings->method + 1) % ORBIT_METHOD_COUNT));
    }
    int steps = taps(controls, ORBIT_BACK, ORBIT_FORWARD);
    if (steps != 0) {
        intent_add(intent, action_with(ORBIT_TURN, steps * settings->step));
    }
    int notches = taps(controls, ORBIT_SLOWER, ORBIT_FASTER);
    if (notches != 0) {
        set_number(intent, "speed", settings->speed,
                   (round(settings->speed / SPEED_NOTCH) + notches) * SPEED_NOTCH);
    }
    set_number(intent, "ghost_digits", settings->ghost_digits,
               settings->ghost_digits + taps(controls, ORBIT_FEWER_DIGITS, ORBIT_MORE_DIGITS));
    Vec2 way = {controls_axis(controls, ORBIT_CENTER_LEFT, ORBIT_CENTER_RIGHT),
                controls_axis(controls, ORBIT_CENTER_DOWN, ORBIT_CENTER_UP)};
    if (!vec2_equal(way, vec2(0, 0))) {
        double metres = CENTER_POINTS_PER_SECOND * controls->seconds * controls->metres_per_point;
        move_center(settings, controls, vec2_along(settings->center, way, metres), intent);
    }
}

static void use_buttons(const Sim *sim, const Controls *controls, OrbitController *hand,
                        Intent *intent) {
    const OrbitSettings *settings = sim->settings;
    const ControlState *grab = &controls->of[ORBIT_GRAB];
    for (int button = 0; button < 2; button++) {
        Box box = orbit_button(sim->scene, button);
        bool usable = settings->buttons && controls->has_pointer && !hand->dragging;
        bool hit = usable && box_contains(box, controls->press_point);
        hand->over_button[button] = usable && box_contains(box, controls->pointer);
        hand->holds_button[button] =
            (hit && grab->amount > 0) || controls->of[ORBIT_FORWARD + button].amount > 0;
        if (hit && grab->pressed) {
            intent_add(intent, action_with(ORBIT_TURN, settings->step * (button == 0 ? 1 : -1)));
        }
        if (hand->over_button[button]) {
            intent->cursor = CURSOR_HAND;
        }
    }
}

static void drag_center(const OrbitSettings *settings, const Controls *controls,
                        OrbitController *hand, Intent *intent) {
    const ControlState *grab = &controls->of[ORBIT_GRAB];
    double reach = GRAB_POINTS * controls->metres_per_point;
    if (grab->pressed) {
        hand->grip = vec2_sub(settings->center, controls->press_point);
        hand->dragging = controls->has_pointer && vec2_length(hand->grip) <= reach;
    }
    if (hand->dragging && controls->has_pointer && controls->pointer_moved) {
        move_center(settings, controls, vec2_add(controls->pointer, hand->grip), intent);
    }
    hand->dragging = hand->dragging && grab->amount > 0;
    hand->over_hub =
        hand->dragging ||
        (controls->has_pointer && vec2_distance(controls->pointer, settings->center) <= reach);
    if (hand->over_hub) {
        intent->cursor = CURSOR_MOVE;
    }
}

static void use_wheel_keys(const OrbitSettings *settings, const Controls *controls,
                           Intent *intent) {
    if (controls->of[ORBIT_PENS].pressed) {
        set_number(intent, "pens", settings->pens, settings->pens % SPIROGRAPH_MOST_PENS + 1);
    }
    set_number(intent, "wheel_teeth", settings->wheel_teeth,
               settings->wheel_teeth + taps(controls, ORBIT_FEWER_TEETH, ORBIT_MORE_TEETH));
    int notches = taps(controls, ORBIT_PEN_IN, ORBIT_PEN_OUT);
    if (notches != 0) {
        set_number(intent, "pen_reach", settings->pen_reach,
                   (round(settings->pen_reach * REACH_NOTCHES) + notches) / REACH_NOTCHES);
    }
}

static void use_rider_keys(const Controls *controls, Intent *intent) {
    if (controls->of[ORBIT_TURN_BACK].pressed) {
        intent_add(intent, action_plain(ORBIT_REVERSE));
    }
    if (controls->of[ORBIT_GIVE_UP].pressed) {
        intent_add(intent, action_plain(ORBIT_RECALL));
    }
    if (controls->of[ORBIT_LET_GO].pressed) {
        intent_add(intent, action_plain(ORBIT_RELEASE));
    }
}

void orbit_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    use_rider_keys(controls, intent);
    use_wheel_keys(sim->settings, controls, intent);
    use_keys(sim->settings, controls, intent);
    if (orbit_offers_control(sim, ORBIT_GRAB)) {
        drag_center(sim->settings, controls, controller, intent);
        use_buttons(sim, controls, controller, intent);
    }
}
