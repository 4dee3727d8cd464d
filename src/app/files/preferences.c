#include "app/files/preferences.h"

static const char *const themes[] = {"dark", "light", NULL};

static const Field rebinding_rows[] = {
    {KEY(Rebinding, control), .type = FIELD_TEXT},
    {KEY(Rebinding, keys), .type = FIELD_TEXT},
};
const FieldTable rebinding_table = {"key", TABLE_OF(Rebinding, rebinding_rows)};

// A row with `help` is an item of the settings menu, under that label.
static const Field rows[] = {
    {KEY(Preferences, version), AS_INT(1, 1), .initial = {1}, .essential = true},
    {KEY(Preferences, volume), AS_NUMBER(0, 1, NULL), .initial = {0.7}, .essential = true,
     .slider = {0, 1, 0.1}, .help = "Volume"},
    {KEY(Preferences, mute), .type = FIELD_BOOL, .essential = true, .help = "Mute"},
    {KEY(Preferences, full_screen), .type = FIELD_BOOL, .essential = true, .help = "Full screen"},
    {KEY(Preferences, interface_scale), AS_NUMBER(0.5, 3, NULL), .initial = {1}, .essential = true,
     .slider = {0.7, 1.5, 0.1}, .help = "Interface scale"},
    {KEY(Preferences, theme), AS_CHOICE(themes), .essential = true, .help = "Theme"},
    {KEY(Preferences, reduced_motion), .type = FIELD_BOOL, .essential = true,
     .help = "Reduced motion"},
    {KEY(Preferences, site), .type = FIELD_TEXT},
    {KEY(Preferences, keys), AS_LIST(rebinding_table, 1000)},
};
const FieldTable preferences_table = {"settings", TABLE_OF(Preferences, rows)};
