#include "app/input/keyboard.h"

#include "app/input/bindings.h"
#include "scenes/registry.h"
#include "sim/record.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    SLOTS = CONTROL_MAX_KEYS + CONTROL_MAX_PAD_KEYS
};

static_assert((int)SHORTCUT_COUNT <= (int)SCOPE_MAX_ROWS &&
                  (int)MAX_CONTROLS <= (int)SCOPE_MAX_ROWS,
              "a scope holds any table of controls");

static Key *slot_of(Control *control, int slot) {
    return slot < CONTROL_MAX_KEYS ? &control->keys[slot] : &control->pad[slot - CONTROL_MAX_KEYS];
}

static void fill_scope(struct Scope *scope, const char *name, const Control *usual, int count) {
    *scope = (struct Scope){name, usual, .count = count};
    memcpy(scope->rows, usual, (size_t)count * sizeof *usual);
}

static void write_keys(Control control, Text *out) {
    for (int slot = 0; slot < SLOTS; slot++) {
        if (*slot_of(&control, slot) != KEY_NONE) {
            text_format(out, "%s%s", out->length > 0 ? "|" : "",
                        key_name(*slot_of(&control, slot)).text);
        }
    }
}

static void read_keys(const char *names, Control *control) {
    Control read = {control->name, control->label, .hud = control->hud};
    int keys = 0;
    int pad = 0;
    for (const char *next = names; *next; next += *next == '|') {
        KeyName name;
        size_t length = strcspn(next, "|");
        snprintf(name.text, sizeof name.text, "%.*s", (int)length, next);
        next += length;
        Key key = KEY_NONE;
        if (!key_from_name(name.text, &key)) {
            return;
        }
        if (key_is_on_pad(key) && pad < CONTROL_MAX_PAD_KEYS) {
            read.pad[pad++] = key;
        } else if (!key_is_on_pad(key) && keys < CONTROL_MAX_KEYS) {
            read.keys[keys++] = key;
        }
    }
    *control = read;
}

static void apply(Keyboard *keyboard, const Rebinding *rebinding) {
    for (int s = 0; s < SCOPE_COUNT; s++) {
        struct Scope *scope = &keyboard->scopes[s];
        for (int row = 0; row < scope->count; row++) {
            char name[128];
            snprintf(name, sizeof name, "%s.%s", scope->name, scope->rows[row].name);
            if (rebinding->control && text_same_word(name, rebinding->control)) {
                read_keys(rebinding->keys ? rebinding->keys : "", &scope->rows[row]);
            }
        }
    }
}

// Settings may be older than a shortcut, and have given its key to something else.
static void yield_key(Keyboard *keyboard, Shortcut shortcut) {
    Control *newer = &keyboard->scopes[SCOPE_SHORTCUTS].rows[shortcut];
    for (struct Scope *scope = keyboard->scopes; scope < keyboard->scopes + SCOPE_COUNT; scope++) {
        for (int i = 0; i < scope->count * CONTROL_MAX_KEYS; i++) {
            const Control *other = &scope->rows[i / CONTROL_MAX_KEYS];
            if (other != newer && other->keys[i % CONTROL_MAX_KEYS] == newer->keys[0]) {
                newer->keys[0] = KEY_NONE;
            }
        }
    }
}

void keyboard_load(Keyboard *keyboard, const Preferences *preferences) {
    *keyboard = (Keyboard){0};
    fill_scope(&keyboard->scopes[SCOPE_SHORTCUTS], "all", bindings, SHORTCUT_COUNT);
    for (int i = 0; i < scene_registry.count; i++) {
        const SceneKind *kind = scene_registry.kinds[i];
        fill_scope(&keyboard->scopes[i], kind->name, kind->controls, kind->control_count);
    }
    for (int i = 0; i < preferences->keys.count; i++) {
        apply(keyboard, list_at(&preferences->keys, i, sizeof(Rebinding)));
    }
    yield_key(keyboard, SHORTCUT_TOOLS);
    yield_key(keyboard, SHORTCUT_SAVE_GIF);
}

bool keyboard_store(const Keyboard *keyboard, Preferences *preferences) {
    record_resize_list(&rebinding_table, &preferences->keys, 0);
    for (int s = 0; s < SCOPE_COUNT; s++) {
        const struct Scope *scope = &keyboard->scopes[s];
        for (int row = 0; row < scope->count; row++) {
            const Control *control = &scope->rows[row];
            if (memcmp(control->keys, scope->usual[row].keys, sizeof control->keys) == 0 &&
                memcmp(control->pad, scope->usual[row].pad, sizeof control->pad) == 0) {
                continue;
            }
            Rebinding *rebinding = list_push(&preferences->keys, sizeof *rebinding);
            if (!rebinding) {
                return false;
            }
            Text name = {0};
            Text keys = {0};
            text_format(&name, "%s.%s", scope->name, control->name);
            write_keys(*control, &keys);
            *rebinding = (Rebinding){name.bytes, keys.bytes};
        }
    }
    return true;
}

static void swap_keys(struct Scope *scope, Key a, Key b) {
    for (int row = 0; row < scope->count; row++) {
        for (int slot = 0; slot < SLOTS; slot++) {
            Key *key = slot_of(&scope->rows[row], slot);
            *key = *key == KEY_NONE ? KEY_NONE : *key == a ? b : *key == b ? a : *key;
        }
    }
}

static Shortcut shortcut_of_key(const Keyboard *keyboard, Key key) {
    for (int row = 0; row < SHORTCUT_COUNT && key != KEY_NONE; row++) {
        Control control = keyboard->scopes[SCOPE_SHORTCUTS].rows[row];
        for (int slot = 0; slot < SLOTS; slot++) {
            if (*slot_of(&control, slot) == key) {
                return (Shortcut)row;
            }
        }
    }
    return SHORTCUT_NONE;
}

void keyboard_rebind(Keyboard *keyboard, int scope, int row, Key key) {
    Key *first =
        slot_of(&keyboard->scopes[scope].rows[row], key_is_on_pad(key) ? CONTROL_MAX_KEYS : 0);
    Key old = *first;
    // A shortcut works in every kind, so a change that touches one is made in them all.
    bool everywhere = scope == SCOPE_SHORTCUTS || shortcut_of_key(keyboard, key) != SHORTCUT_NONE;
    for (int s = 0; s < SCOPE_COUNT; s++) {
        if (everywhere || s == scope) {
            swap_keys(&keyboard->scopes[s], key, old);
        }
    }
    *first = key;
}

Shortcut keyboard_shortcut(const Keyboard *keyboard, const InputEvent *event) {
    static const struct {
        Key letter;
        Shortcut shortcut;
    } with_control[] = {{KEY_N, SHORTCUT_NEW},
                        {KEY_O, SHORTCUT_OPEN},
                        {KEY_S, SHORTCUT_SAVE},
                        {KEY_Q, SHORTCUT_QUIT}};
    for (int i = 0; i < COUNT_OF(with_control); i++) {
        if (input_is_command(event, with_control[i].letter)) {
            Shortcut shortcut = with_control[i].shortcut;
            return shortcut == SHORTCUT_SAVE && event->shift ? SHORTCUT_SAVE_AS : shortcut;
        }
    }
    return shortcut_of_key(keyboard, event->key);
}

const Control *keyboard_controls(const Keyboard *keyboard, const SceneKind *kind) {
    return keyboard->scopes[registry_index(&scene_registry, kind)].rows;
}
