// The player's preferences in effect: the keys and the palette that they give, and their file.
// Each change is made to the file as it then stands, so that changes made elsewhere are kept.
#pragma once

#include "app/files/library.h"
#include "app/files/user_file.h"
#include "app/input/keyboard.h"
#include "app/session/notice.h"

typedef struct Settings {
    const Library *library; // borrowed
    Preferences preferences;
    UserFile file;
    Keyboard keyboard;
    Palette palette;
} Settings;

// A bad file is noticed, and gives the defaults. False when there is no palette. Free it either
// way.
bool settings_load(Settings *settings, const Library *library, Notice *notice, Error *error);
void settings_free(Settings *settings);

// Reads the file again, if it has changed.
void settings_refresh(Settings *settings, Notice *notice);

// Moves a row of preferences_table down (-1), up (1), or up and round to the bottom (0).
void settings_step(Settings *settings, const Field *field, int way, Notice *notice);

// As keyboard_rebind.
void settings_rebind(Settings *settings, int scope, int row, Key key, Notice *notice);
void settings_reset_keys(Settings *settings, Notice *notice);
