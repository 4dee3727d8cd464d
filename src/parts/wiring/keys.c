#include "parts/wiring/keys.h"

#define AMOUNT_STEPS 8.0 // a stick's tremor would fill a replay

enum {
    TAP_TICKS = 4 // the quickest tap still does something
};

static bool share_a_key(const Key *a, const Key *b, int count) {
    for (int i = 0; i < count * count; i++) {
        if (a[i / count] != KEY_NONE && a[i / count] == b[i % count]) {
            return true;
        }
    }
    return false;
}

bool scene_keys_take(const Drives *drives, const Control *rows, const Control *other) {
    for (int key = 0; key < SCENE_KEY_COUNT; key++) {
        if (drives->key_labels[key] &&
            (share_a_key(rows[key].keys, other->keys, CONTROL_MAX_KEYS) ||
             share_a_key(rows[key].pad, other->pad, CONTROL_MAX_PAD_KEYS))) {
            return true;
        }
    }
    return false;
}

static Action key_action(int verb, int key, double amount) {
    return (Action){.verb = verb, .count = 2, .numbers = {key, amount}};
}

void scene_keys_control(Keypad *keypad, const Drives *drives, const ControlState *states, int verb,
                        Intent *intent) {
    int64_t now = drives->arena->sim->core->tick + 1;
    for (int key = 0; key < SCENE_KEY_COUNT && drives->held; key++) {
        const ControlState *state = &states[key];
        int64_t *pressed_at = &keypad->pressed_at[key];
        double amount = scalar_round(scalar_min(state->amount, 1), AMOUNT_STEPS),
               held = drives->held[key];
        if (state->pressed) {
            *pressed_at = now;
            if (held > 0) { // a second tap, before the first has been let go
                intent_add(intent, key_action(verb, key, held = 0));
            }
            amount = state->amount > 0 ? amount : 1;
        } else if (amount == 0 && *pressed_at > 0 && now >= *pressed_at &&
                   now < *pressed_at + TAP_TICKS) {
            amount = held;
        }
        if (amount != held) {
            intent_add(intent, key_action(verb, key, amount));
        }
    }
}
