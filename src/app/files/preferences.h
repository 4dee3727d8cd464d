// The player's settings, kept in settings.json. Preferences owns its text and its list of keys.
#pragma once

#include "sim/field.h"

typedef enum Theme {
    THEME_DARK,
    THEME_LIGHT
} Theme;

// A control whose keys are not the usual ones.
typedef struct Rebinding {
    char *control; // such as "laser.fire" or "all.pause"
    char *keys;    // the names of its keys, then of its gamepad's, with | between them
} Rebinding;

typedef struct Preferences {
    int32_t version;
    double volume;
    bool mute, full_screen;
    double interface_scale;
    int32_t theme;
    bool reduced_motion;
    char *site; // that serves Carom, for links; may be NULL
    List keys;  // of Rebinding
} Preferences;

extern const FieldTable preferences_table;
extern const FieldTable rebinding_table;
