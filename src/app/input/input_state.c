#include "app/input/input_state.h"

#include <string.h>

#define THROW_SECONDS 0.1

void key_state_take(KeyState *key, InputType type, double amount) {
    key->amount = amount;
    if (type == INPUT_PRESS) {
        key->held = key->pressed = key->repeated = true;
    } else if (type == INPUT_REPEAT) {
        key->repeated = key->held;
    } else if (type == INPUT_RELEASE) {
        key->released = key->released || key->held;
        key->held = false;
    }
}

static void take_seat(KeyState *key, double amount) {
    key_state_take(key,
                   amount == 0 ? INPUT_RELEASE
                   : key->held ? INPUT_AMOUNT
                               : INPUT_PRESS,
                   amount);
}

void input_state_take_key(InputState *state, const InputEvent *event) {
    if (key_is_on_pad(event->key) && event->key <= KEY_AIM_RIGHT && event->type != INPUT_REPEAT) {
        double alone = event->type == INPUT_RELEASE ? 0 : 1 - event->slack;
        take_seat(&state->seats[0][event->key - KEY_PAD_A],
                  event->second_pad > 0 ? event->other_pads : alone);
        take_seat(&state->seats[1][event->key - KEY_PAD_A], event->second_pad);
    }
    key_state_take(&state->keys[event->key], event->type, 1 - event->slack);
    if (event->type == INPUT_PRESS && event->key >= KEY_MOUSE_LEFT) {
        state->press_point = event->pointer;
    }
}

void input_state_move(InputState *state, Vec2 pixel, bool over_scene) {
    state->moved = state->moved || !vec2_equal(pixel, state->pointer);
    state->pointer = pixel;
    state->over_scene = over_scene;
}

void input_state_release_all(InputState *state) {
    for (int key = 0; key < KEY_COUNT; key++) {
        input_state_take_key(state,
                             &(InputEvent){INPUT_RELEASE, (Key)key, .pointer = state->pointer});
    }
    for (int i = 0; i < MAX_CONTROLS; i++) {
        key_state_take(&state->buttons[i], INPUT_RELEASE, 0);
    }
    state->shift = false;
}

void input_state_pass_time(InputState *state, double seconds) {
    state->now += seconds;
    memmove(&state->samples[1], &state->samples[0],
            sizeof state->samples - sizeof state->samples[0]);
    state->samples[0] = (struct PointerSample){state->pointer, state->now};
}

static bool holds_from(const InputState *state, int first) {
    for (int key = first; key < KEY_COUNT; key++) {
        if (state->keys[key].held) {
            return true;
        }
    }
    return false;
}

bool input_state_holds_button(const InputState *state) {
    return holds_from(state, KEY_MOUSE_LEFT);
}

bool input_state_holds_any(const InputState *state) {
    return holds_from(state, KEY_NONE + 1);
}

static Vec2 pointer_velocity(const InputState *state, const Camera *camera) {
    int oldest = 0;
    while (oldest + 1 < POINTER_SAMPLES &&
           state->now - state->samples[oldest].time < THROW_SECONDS) {
        oldest++;
    }
    double seconds = state->now - state->samples[oldest].time;
    Vec2 travel = vec2_sub(camera_to_world(camera, state->pointer),
                           camera_to_world(camera, state->samples[oldest].pixel));
    return seconds > 0 ? vec2_limit(vec2_scale(travel, 1 / seconds), LIMIT_SPEED) : vec2(0, 0);
}

static void add_key(const KeyState *key, ControlState *control) {
    control->amount = scalar_max(control->amount, key->held ? key->amount : 0);
    control->pressed = control->pressed || key->pressed;
    control->repeated = control->repeated || key->repeated;
    control->released = control->released || key->released;
}

static void add_keys(const InputState *state, const Key *keys, int count, int seat,
                     ControlState *control) {
    for (int i = 0; i < count && keys[i] != KEY_NONE; i++) {
        bool is_seated = seat > 0 && key_is_on_pad(keys[i]) && keys[i] <= KEY_AIM_RIGHT;
        add_key(is_seated ? &state->seats[seat - 1][keys[i] - KEY_PAD_A] : &state->keys[keys[i]],
                control);
    }
}

static void keep_only_holds(KeyState *keys, int count) {
    for (int i = 0; i < count; i++) {
        keys[i] = (KeyState){keys[i].held, .amount = keys[i].amount};
    }
}

Controls input_state_read(InputState *state, const Sim *sim, const Control *rows,
                          const Camera *camera, double unit, double seconds) {
    Controls controls = {
        .shift = state->shift,
        .has_pointer = state->over_scene,
        .pointer_moved = state->moved,
        .pointer = point_in_range(camera_to_world(camera, state->pointer)),
        .pointer_velocity = pointer_velocity(state, camera),
        .press_point = point_in_range(camera_to_world(camera, state->press_point)),
        .metres_per_point = unit / camera->scale,
        .seconds = seconds,
    };
    for (int i = 0; i < sim->kind->control_count; i++) {
        const Control *control = &rows[i];
        if (kind_offers_control(sim, i)) {
            int seat = sim->kind->controls[i].seat;
            add_keys(state, control->keys, CONTROL_MAX_KEYS, seat, &controls.of[i]);
            add_keys(state, control->pad, CONTROL_MAX_PAD_KEYS, seat, &controls.of[i]);
            add_key(&state->buttons[i], &controls.of[i]);
        }
    }
    keep_only_holds(state->keys, KEY_COUNT);
    keep_only_holds(state->buttons, MAX_CONTROLS);
    keep_only_holds(state->seats[0], PAD_KEY_COUNT);
    keep_only_holds(state->seats[1], PAD_KEY_COUNT);
    state->moved = false;
    return controls;
}
