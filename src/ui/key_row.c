// The row that names the main keys. The touch bar has those, so a finger is told its gestures.
#include "ui/keycap.h"
#include "ui/panels.h"

#include <string.h>

#define ENTRY_GAP 16.0

// A row is gone through twice when it must be measured first.
typedef struct Row {
    const Ui *ui;
    const Keymap *keymap;
    Box room;
    bool is_drawn;
} Row;

static void add_cap(Row *row, const char *name) {
    if (row->is_drawn) {
        keycap_draw(row->ui, &row->room, name);
    } else {
        ui_cut_left(&row->room, keycap_width(row->ui, name));
    }
}

static void add_text(Row *row, const char *text) {
    ui_cut_left(&row->room, 3);
    Box box = ui_cut_left(&row->room, label_width(row->ui, LABEL_QUIET, text) + ENTRY_GAP);
    if (row->is_drawn) {
        label_draw(row->ui, box, LABEL_QUIET, text);
    }
}

static bool has_passed_the_end(const Row *trial) {
    return box_size(trial->room).x < -ENTRY_GAP;
}

static void add_entry(Row *row, const Control *controls, int count) {
    static const char drag[] = "Drag ";
    if (keymap_key(row->keymap, controls) == KEY_MOUSE_LEFT && count == 1 &&
        strncmp(controls->hud, drag, strlen(drag)) == 0) { // a cap of "Click" would contradict it
        add_cap(row, "Drag");
        add_text(row, controls->hud + strlen(drag));
        return;
    }
    for (int i = 0; i < count; i++) {
        add_cap(row, keycap_name(row->keymap, keymap_key(row->keymap, &controls[i])).text);
    }
    add_text(row, controls->hud);
}

// Adds as many entries as fit. Neighbouring controls with the same text share one.
static void add_keys(Row *row, const Control *controls, int count) {
    for (int first = 0, end = 1; first < count; first = end++) {
        const char *text = controls[first].hud;
        if (!text || keymap_key(row->keymap, &controls[first]) == KEY_NONE) {
            continue;
        }
        while (end < count && controls[end].hud && strcmp(controls[end].hud, text) == 0 &&
               keymap_key(row->keymap, &controls[end]) != KEY_NONE) {
            end++;
        }
        Row trial = {row->ui, row->keymap, row->room};
        add_entry(&trial, &controls[first], end - first);
        if (has_passed_the_end(&trial)) {
            return;
        }
        add_entry(row, &controls[first], end - first);
    }
}

static void add_gestures(Row *row, const Sim *sim) {
    Control controls[MAX_CONTROLS];
    int count = kind_offered_controls(sim, sim->kind->controls, controls);
    for (int i = 0; i < count * CONTROL_MAX_KEYS; i++) {
        const Control *control = &controls[i / CONTROL_MAX_KEYS];
        Key key = control->keys[i % CONTROL_MAX_KEYS];
        const char *gesture = key == KEY_MOUSE_LEFT ? "Touch" : "Long press";
        double width =
            keycap_width(row->ui, gesture) + label_width(row->ui, LABEL_QUIET, control->label);
        if ((key == KEY_MOUSE_LEFT || key == KEY_MOUSE_RIGHT) && width < box_size(row->room).x) {
            add_cap(row, gesture);
            add_text(row, control->label);
        }
    }
}

// The scene's keys, the shortcuts from `first` up to `end`, and the way to help.
static void add_all(Row *row, const Screen *screen, Shortcut first, Shortcut end) {
    const Keymap *keymap = row->keymap;
    if (row->ui->is_touched) {
        add_gestures(row, screen->timeline->sim);
        return;
    }
    const Control *help = &keymap->shortcuts[keymap->uses_pad ? SHORTCUT_CANCEL : SHORTCUT_HELP];
    Row trial = {row->ui, keymap, row->room};
    add_keys(&trial, help, 1);
    double kept = trial.room.min.x - row->room.min.x;
    Control controls[MAX_CONTROLS];
    int count = kind_offered_controls(screen->timeline->sim, keymap->controls, controls);
    row->room.max.x -= kept;
    add_keys(row, controls, count);
    add_keys(row, &keymap->shortcuts[first], (int)(end - first));
    row->room.max.x += kept + 1;
    add_keys(row, help, 1);
}

void key_row_draw(const Screen *screen, const Ui *ui, Box row) {
    add_all(&(Row){ui, screen->keymap, row, true}, screen, SHORTCUT_TAB, SHORTCUT_HELP);
}

void key_row_draw_floating(const Screen *screen, const Ui *ui, Box row) {
    row = ui_inset(row, UI_GAP, 0);
    Row trial = {ui, screen->keymap, row};
    add_all(&trial, screen, SHORTCUT_RESTART, SHORTCUT_TAKE_OVER);
    double width = trial.room.min.x - row.min.x - ENTRY_GAP;
    if (width > 0) {
        row = box_shift(row, vec2((box_size(row).x - width) / 2, 0));
        ui_fill(ui, box_at(row.min.x - 5, row.min.y, width + 15, box_size(row).y), 9,
                ui_ink(ui, INK_PANEL));
        add_all(&(Row){ui, screen->keymap, row, true}, screen, SHORTCUT_RESTART,
                SHORTCUT_TAKE_OVER);
    }
}
