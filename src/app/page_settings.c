// The settings menu, and the one that rebinds keys.
#include "app/game.h"

#include "scenes/registry.h"
#include "ui/keycap.h"

#include <ctype.h>
#include <stdio.h>

static int choice_count(const Field *field) {
    int count = field->type == FIELD_BOOL ? 2 : 0;
    while (field->choices && field->choices[count]) {
        count++;
    }
    return count;
}

static void step_setting(Game *game, MenuChoice choice) {
    const Field *field = &preferences_table.rows[choice.number];
    double value = 0;
    field_get(field, &game->preferences, &value);
    if (field->type == FIELD_NUMBER) {
        // Choosing the item steps upward, and from the top goes round to the bottom.
        double next = round((value + (choice.way < 0 ? -1 : 1) * field->slider.step) * 100) / 100;
        value = choice.way == 0 && next > field->slider.max
                    ? field->slider.min
                    : scalar_clamp(next, field->slider.min, field->slider.max);
    } else {
        value = scalar_wrap(value + (choice.way < 0 ? -1 : 1), choice_count(field));
    }
    field_set(field, &game->preferences, &value);
    game_change_preferences(game);
}

static void open_keys(Game *game, MenuChoice choice) {
    (void)choice;
    pages_open(game, &page_keys);
}

static void fill_settings(Game *game, Menu *menu) {
    menu_begin(menu, "Settings");
    for (int i = 0; i < preferences_table.count; i++) {
        const Field *field = &preferences_table.rows[i];
        if (!field->help) {
            continue;
        }
        double value = 0;
        char text[32];
        field_get(field, &game->preferences, &value);
        if (field->type == FIELD_NUMBER) {
            snprintf(text, sizeof text, "%.0f%%", 100 * value);
        } else {
            snprintf(text, sizeof text, "%s",
                     field->choices ? field->choices[(int)value]
                     : value != 0   ? "on"
                                    : "off");
            text[0] = (char)toupper(text[0]);
        }
        menu_add_stepper(menu, field->help, text, step_setting, i);
    }
    menu_add(menu, "Change the keys", "", open_keys, 0);
    menu_add(menu, "Back", "", pages_go_back, 0);
}

const Page page_settings = {fill_settings};

static void keep_keys(Game *game) {
    if (keyboard_store(&game->keyboard, &game->preferences)) {
        game_change_preferences(game);
    }
}

void page_keys_take(Game *game, Key key) {
    Pages *pages = &game->pages;
    pages->awaits_key = false;
    // These two stay as they are, so that there is always a way to this menu.
    if (key != KEY_ESCAPE && key != KEY_PAD_START && key != KEY_NONE) {
        keyboard_rebind(&game->keyboard, pages->key_scope, pages->key_row, key);
        keep_keys(game);
    }
}

static void await_key(Game *game, MenuChoice choice) {
    Pages *pages = &game->pages;
    pages->awaits_key = true;
    pages->key_scope = choice.number / SCOPE_MAX_ROWS;
    pages->key_row = choice.number % SCOPE_MAX_ROWS;
}

static void restore_keys(Game *game, MenuChoice choice) {
    (void)choice;
    keyboard_load(&game->keyboard, &(Preferences){0});
    keep_keys(game);
}

static void add_scope(Game *game, Menu *menu, int scope, const char *heading) {
    const Pages *pages = &game->pages;
    menu_add(menu, heading, "", NULL, 0);
    for (int row = 0; row < game->keyboard.scopes[scope].count; row++) {
        const Control *control = &game->keyboard.scopes[scope].rows[row];
        const Key keys[] = {control->keys[0], control->keys[1], control->keys[2], control->pad[0]};
        Text names = {0};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            if (keys[i] != KEY_NONE) {
                text_format(&names, "%s%s", names.length > 0 ? "  ·  " : "",
                            keycap_name(&game->keymap, keys[i]).text);
            }
        }
        bool awaited = pages->awaits_key && pages->key_scope == scope && pages->key_row == row;
        if (names.length > 0 && keys[0] != KEY_ESCAPE && keys[3] != KEY_PAD_START) {
            menu_add(menu, control->label, awaited ? "Press a key or button" : names.bytes,
                     await_key, scope * SCOPE_MAX_ROWS + row);
        }
        text_free(&names);
    }
}

static void fill_keys(Game *game, Menu *menu) {
    const SceneKind *kind = game->session->timeline.sim->kind;
    menu_begin(menu, "Keys");
    menu_explain(menu, "Choose a control, then press its new key or button. If that is in use, the "
                       "two swap. Open another kind of scene to change its keys.");
    menu->is_wide = true;
    add_scope(game, menu, registry_index(&scene_registry, kind), kind->label);
    add_scope(game, menu, SCOPE_SHORTCUTS, "Everywhere");
    menu_add(menu, "Put back all the usual keys", "", restore_keys, 0);
    menu_add(menu, "Back", "", pages_go_back, 0);
}

const Page page_keys = {fill_keys};
