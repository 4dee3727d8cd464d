// The keys as the player has bound them: a copy of the shortcuts' rows and of each kind's.
#pragma once

#include "app/files/preferences.h"
#include "sim/kind.h"
#include "ui/shortcut.h"

// Scopes from 0 are the kinds, in the registry's order.
enum {
    SCOPE_SHORTCUTS = SHORTCUT_TABS,
    SCOPE_COUNT,
    SCOPE_MAX_ROWS = 48
};

typedef struct Keyboard {
    struct Scope {
        const char *name;
        const Control *usual;
        Control rows[SCOPE_MAX_ROWS];
        int count;
    } scopes[SCOPE_COUNT];
} Keyboard;

// The usual keys, but for those in the preferences. Entries that name nothing are passed over.
void keyboard_load(Keyboard *keyboard, const Preferences *preferences);

// Writes what differs from the usual keys into the preferences. False when memory runs out.
bool keyboard_store(const Keyboard *keyboard, Preferences *preferences);

// Makes `key` the row's first key, or its gamepad's. Whatever else would answer to it gets the
// row's old key, so nothing is bound twice or left without a key.
void keyboard_rebind(Keyboard *keyboard, int scope, int row, Key key);

// The shortcut that an event's key stands for, or SHORTCUT_NONE.
Shortcut keyboard_shortcut(const Keyboard *keyboard, const InputEvent *event);

// A kind's controls, as they are bound.
const Control *keyboard_controls(const Keyboard *keyboard, const SceneKind *kind);
