#include "app/input/settings.h"

#include "sim/record.h"

void settings_refresh(Settings *settings, Notice *notice) {
    Error error;
    if (!user_file_refresh(&settings->file, &settings->preferences, &error)) {
        notice_error(notice, &error);
    }
    keyboard_load(&settings->keyboard, &settings->preferences);
}

static bool load_palette(Settings *settings, Error *error) {
    return library_palette(settings->library, settings->preferences.theme == THEME_LIGHT,
                           &settings->palette, error);
}

static void save(Settings *settings, Notice *notice) {
    Error error;
    if (!load_palette(settings, &error) ||
        !user_file_save(&settings->file, &settings->preferences, &error)) {
        notice_error(notice, &error);
    }
}

bool settings_load(Settings *settings, const Library *library, Notice *notice, Error *error) {
    *settings = (Settings){library, .file = {"settings.json", &preferences_table}};
    record_init(&preferences_table, &settings->preferences);
    settings_refresh(settings, notice);
    return load_palette(settings, error);
}

void settings_free(Settings *settings) {
    record_free(&preferences_table, &settings->preferences);
}

static int choice_count(const Field *field) {
    int count = field->type == FIELD_BOOL ? 2 : 0;
    while (field->choices && field->choices[count]) {
        count++;
    }
    return count;
}

void settings_step(Settings *settings, const Field *field, int way, Notice *notice) {
    double value = 0;
    field_get(field, &settings->preferences, &value); // the step is from what the player sees
    if (field->type == FIELD_NUMBER) {
        double next = round((value + (way < 0 ? -1 : 1) * field->slider.step) * 100) / 100;
        value = way == 0 && next > field->slider.max
                    ? field->slider.min
                    : scalar_clamp(next, field->slider.min, field->slider.max);
    } else {
        value = scalar_wrap(value + (way < 0 ? -1 : 1), choice_count(field));
    }
    settings_refresh(settings, notice);
    field_set(field, &settings->preferences, &value);
    save(settings, notice);
}

void settings_rebind(Settings *settings, int scope, int row, Key key, Notice *notice) {
    settings_refresh(settings, notice);
    keyboard_rebind(&settings->keyboard, scope, row, key);
    if (keyboard_store(&settings->keyboard, &settings->preferences)) {
        save(settings, notice);
    }
}

void settings_reset_keys(Settings *settings, Notice *notice) {
    settings_refresh(settings, notice);
    record_resize_list(&rebinding_table, &settings->preferences.keys, 0);
    keyboard_load(&settings->keyboard, &settings->preferences);
    save(settings, notice);
}
