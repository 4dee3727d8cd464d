// How the player's keys and a scene's wires work a motor, a thruster or a cannon.
#pragma once

#include "sim/field.h"

// Each is a control of its own, which has a twin on the gamepad and can be rebound.
typedef enum SceneKey {
    SCENE_KEY_LEFT,
    SCENE_KEY_RIGHT,
    SCENE_KEY_UP,
    SCENE_KEY_DOWN,
    SCENE_KEY_SPACE,
    SCENE_KEY_Q,
    SCENE_KEY_E,
    SCENE_KEY_Z,
    SCENE_KEY_C,
    SCENE_KEY_V,
    SCENE_KEY_COUNT
} SceneKey;

// What a motor does while nothing drives it.
typedef enum Idle {
    IDLE_HOLD,
    IDLE_COAST,
    IDLE_RETURN
} Idle;

typedef struct Binding {
    int32_t key, reverse_key, idle;
    int32_t way; // how wires have left it running: 1, 0 or -1
    char *key_label;
    bool stopped;
    bool has_key, has_reverse_key, has_way;
} Binding;

extern const char *const scene_key_names[], *const idle_names[];

// clang-format off
// For a record with the member `Binding binding`.
#define BINDING_KEY(Record, member) .name = #member, .offset = offsetof(Record, binding.member)
#define OPTIONAL_BINDING_KEY(Record, member)                                                       \
    BINDING_KEY(Record, member), .optional = true,                                                 \
    .given_at = offsetof(Record, binding.has_##member)
#define AS_SCENE_KEY AS_CHOICE(scene_key_names), .role = FIELD_ROLE_KEY

#define BINDING_ROWS(Record, usual_key, key_help)                                                  \
    {OPTIONAL_BINDING_KEY(Record, key), AS_SCENE_KEY, .initial = {usual_key}, .help = (key_help)}, \
    {BINDING_KEY(Record, key_label), .type = FIELD_TEXT,                                           \
     .help = "What the row of keys calls it, such as Drive."},                                     \
    {BINDING_KEY(Record, stopped), .type = FIELD_BOOL, .label = "Waits for a wire",                \
     .help = "In a playground, it does not run until a wire starts it."},                          \
    {OPTIONAL_BINDING_KEY(Record, way), AS_INT(-1, 1), .of_run = true,                             \
     .help = "How wires have left it: 1 running, 0 stopped, -1 reversed."}

#define MOTOR_BINDING_ROWS(Record)                                                                 \
    BINDING_ROWS(Record, SCENE_KEY_RIGHT,                                                          \
                 "In a playground, its `motor` runs only while this key is held."),                \
    {OPTIONAL_BINDING_KEY(Record, reverse_key), AS_SCENE_KEY, .initial = {SCENE_KEY_LEFT},         \
     .help = "Runs its `motor` backward."},                                                        \
    {BINDING_KEY(Record, idle), AS_CHOICE(idle_names), .label = "When let go",                     \
     .help = "While no key or wire runs it, it holds still, coasts like a wheel, or returns to "   \
             "its start like a flipper."}
// clang-format on

static inline bool binding_has_keys(const Binding *binding) {
    return binding->has_key || binding->has_reverse_key;
}

static inline bool binding_is_used(const Binding *binding) {
    return binding_has_keys(binding) || binding->stopped || binding->has_way;
}
