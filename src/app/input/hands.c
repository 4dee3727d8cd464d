#include "app/input/hands.h"

#include <string.h>

#define THROW_SECONDS 0.1

void hands_take_key(Hands *hands, const InputEvent *event) {
    KeyState *key = &hands->keys[event->key];
    key->amount = 1 - event->slack;
    if (event->type == INPUT_PRESS) {
        key->held = key->pressed = key->repeated = true;
        hands->press_point = event->key >= KEY_MOUSE_LEFT ? event->pointer : hands->press_point;
    } else if (event->type == INPUT_REPEAT) {
        key->repeated = key->held;
    } else if (event->type == INPUT_RELEASE) {
        key->released = key->released || key->held;
        key->held = false;
    }
}

void hands_move(Hands *hands, Vec2 pixel, bool over_scene) {
    hands->moved = hands->moved || !vec2_equal(pixel, hands->pointer);
    hands->pointer = pixel;
    hands->over_scene = over_scene;
}

void hands_let_go(Hands *hands) {
    for (int key = 0; key < KEY_COUNT; key++) {
        hands_take_key(hands, &(InputEvent){INPUT_RELEASE, (Key)key, .pointer = hands->pointer});
    }
    hands->shift = false;
}

void hands_pass_time(Hands *hands, double seconds) {
    hands->now += seconds;
    memmove(&hands->samples[1], &hands->samples[0],
            sizeof hands->samples - sizeof hands->samples[0]);
    hands->samples[0] = (struct PointerSample){hands->pointer, hands->now};
}

static bool holds_from(const Hands *hands, int first) {
    for (int key = first; key < KEY_COUNT; key++) {
        if (hands->keys[key].held) {
            return true;
        }
    }
    return false;
}

bool hands_hold_button(const Hands *hands) {
    return holds_from(hands, KEY_MOUSE_LEFT);
}

bool hands_hold_any(const Hands *hands) {
    return holds_from(hands, KEY_NONE + 1);
}

static Vec2 pointer_velocity(const Hands *hands, const Camera *camera) {
    int oldest = 0;
    while (oldest + 1 < POINTER_SAMPLES &&
           hands->now - hands->samples[oldest].time < THROW_SECONDS) {
        oldest++;
    }
    double seconds = hands->now - hands->samples[oldest].time;
    Vec2 travel = vec2_sub(camera_to_world(camera, hands->pointer),
                           camera_to_world(camera, hands->samples[oldest].pixel));
    return seconds > 0 ? vec2_limit(vec2_scale(travel, 1 / seconds), LIMIT_SPEED) : vec2(0, 0);
}

static void add_keys(const Hands *hands, const Key *keys, int count, ControlState *state) {
    for (int i = 0; i < count && keys[i] != KEY_NONE; i++) {
        const KeyState *key = &hands->keys[keys[i]];
        state->amount = scalar_max(state->amount, key->held ? key->amount : 0);
        state->pressed = state->pressed || key->pressed;
        state->repeated = state->repeated || key->repeated;
        state->released = state->released || key->released;
    }
}

Controls hands_read(Hands *hands, const Sim *sim, const Control *rows, const Camera *camera,
                    double unit, double seconds) {
    Box range = box_around(vec2(0, 0), LIMIT_COORDINATE);
    Controls controls = {
        .shift = hands->shift,
        .has_pointer = hands->over_scene,
        .pointer_moved = hands->moved,
        .pointer = box_clamp(range, camera_to_world(camera, hands->pointer)),
        .pointer_velocity = pointer_velocity(hands, camera),
        .press_point = box_clamp(range, camera_to_world(camera, hands->press_point)),
        .metres_per_point = unit / camera->scale,
        .seconds = seconds,
    };
    for (int i = 0; i < sim->kind->control_count; i++) {
        const Control *control = &rows[i];
        if (kind_offers_control(sim, i)) {
            add_keys(hands, control->keys, CONTROL_MAX_KEYS, &controls.of[i]);
            add_keys(hands, control->pad, CONTROL_MAX_PAD_KEYS, &controls.of[i]);
        }
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        hands->keys[key] = (KeyState){hands->keys[key].held, .amount = hands->keys[key].amount};
    }
    hands->moved = false;
    return controls;
}
