// The settings menu, and the one that rebinds keys.
#include "app/pages/page.h"

#include "scenes/registry.h"
#include "ui/keycap.h"

#include <ctype.h>
#include <stdio.h>

static void fill_settings(const PageContext *context, const PageState *state, Menu *menu) {
    (void)state;
    menu_begin(menu, "Settings");
    for (int i = 0; i < preferences_table.count; i++) {
        const Field *field = &preferences_table.rows[i];
        if (!field->help) {
            continue;
        }
        double value = 0;
        char text[32];
        field_get(field, &context->settings->preferences, &value);
        if (field->type == FIELD_NUMBER) {
            snprintf(text, sizeof text, "%.0f%%", 100 * value);
        } else {
            snprintf(text, sizeof text, "%s",
                     field->choices ? field->choices[(int)value]
                     : value != 0   ? "on"
                                    : "off");
            text[0] = (char)toupper(text[0]);
        }
        menu_add_stepper(menu, field->help, text, REQUEST_STEP_SETTING, i);
    }
    menu_add(menu, "Change the keys", "", REQUEST_PAGE, PAGE_KEYS);
    menu_add(menu, "Back", "", REQUEST_BACK, 0);
}

const Page page_settings = {fill_settings};

static void add_scope(const PageContext *context, const PageState *state, Menu *menu, int scope,
                      const char *heading) {
    menu_add(menu, heading, "", REQUEST_NONE, 0);
    for (int row = 0; row < context->settings->keyboard.scopes[scope].count; row++) {
        const Control *control = &context->settings->keyboard.scopes[scope].rows[row];
        const Key keys[] = {control->keys[0], control->keys[1], control->keys[2], control->pad[0]};
        Text names = {0};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            if (keys[i] != KEY_NONE) {
                text_format(&names, "%s%s", names.length > 0 ? "  ·  " : "",
                            keycap_name(&context->keymap, keys[i]).text);
            }
        }
        int binding = scope * SCOPE_MAX_ROWS + row;
        bool awaited = state->awaits_key && state->binding == binding;
        if (names.length > 0 && keys[0] != KEY_ESCAPE && keys[3] != KEY_PAD_START) {
            menu_add(menu, control->label, awaited ? "Press a key or button" : names.bytes,
                     REQUEST_AWAIT_KEY, binding);
        }
        text_free(&names);
    }
}

static void fill_keys(const PageContext *context, const PageState *state, Menu *menu) {
    const SceneKind *kind = session_kind(context->workspace->shown);
    menu_begin(menu, "Keys");
    menu_explain(menu, "Choose a control, then press its new key or button. If that is in use, the "
                       "two swap. Open another kind of scene to change its keys.");
    menu->is_wide = true;
    add_scope(context, state, menu, registry_index(&scene_registry, kind), kind->label);
    add_scope(context, state, menu, SCOPE_SHORTCUTS, "Everywhere");
    menu_add(menu, "Put back all the usual keys", "", REQUEST_RESET_KEYS, 0);
    menu_add(menu, "Back", "", REQUEST_BACK, 0);
}

const Page page_keys = {fill_keys};
