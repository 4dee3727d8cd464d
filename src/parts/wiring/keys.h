// The keys that a scene binds, as controls and as the `key` action.
#pragma once

#include "parts/wiring/drives.h"

// clang-format off
#define SCENE_KEY_VERB                                                                             \
    {"key", "Presses or lets go of a key that the scene binds. It stays so until it is changed.",  \
     {{.name = "key", AS_CHOICE(scene_key_names), .help = "As in the scene file."},                \
      {.name = "amount", AS_NUMBER(0, 1, NULL), .help = "1 is pressed, and 0 is let go."}}}

// In the order of SceneKey.
#define SCENE_KEY_CONTROLS                                                                         \
    {"key_left", "The scene's left key", {KEY_LEFT, KEY_A}, NULL, {KEY_STICK_LEFT, KEY_PAD_LEFT}}, \
    {"key_right", "The scene's right key", {KEY_RIGHT, KEY_D}, NULL,                               \
     {KEY_STICK_RIGHT, KEY_PAD_RIGHT}},                                                            \
    {"key_up", "The scene's up key", {KEY_UP, KEY_W}, NULL, {KEY_STICK_UP, KEY_PAD_UP}},           \
    {"key_down", "The scene's down key", {KEY_DOWN, KEY_S}, NULL, {KEY_STICK_DOWN, KEY_PAD_DOWN}}, \
    {"key_space", "The scene's space key", {KEY_SPACE}, NULL, {KEY_PAD_A}},                        \
    {"key_q", "The scene's Q key", {KEY_Q}, NULL, {KEY_PAD_LEFT_TRIGGER}},                         \
    {"key_e", "The scene's E key", {KEY_E}, NULL, {KEY_PAD_RIGHT_TRIGGER}},                        \
    {"key_z", "The scene's Z key", {KEY_Z}, NULL, {KEY_PAD_X}},                                    \
    {"key_c", "The scene's C key", {KEY_C}, NULL, {KEY_PAD_RIGHT_BUMPER}},                         \
    {"key_v", "The scene's V key", {KEY_V}, NULL, {KEY_PAD_Y}}
// clang-format on

// What the controls remember between frames. It is not state, and starts zeroed.
typedef struct Keypad {
    int64_t pressed_at[SCENE_KEY_COUNT]; // 1 more than the tick, or 0
} Keypad;

// Whether a key that the scene binds, among `rows` as SCENE_KEY_CONTROLS gives them, would also
// work this other control.
bool scene_keys_take(const Drives *drives, const Control *rows, const Control *other);

// `states` are those of the same rows. Sends `verb` for each key that has changed.
void scene_keys_control(Keypad *keypad, const Drives *drives, const ControlState *states, int verb,
                        Intent *intent);
