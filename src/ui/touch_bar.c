#include "ui/touch_bar.h"

#include "ui/label.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define COMMAND_HEIGHT 48.0
#define CONTROL_HEIGHT 68.0
#define WIDEST_BUTTON 112.0
#define HALF_GAP 3.0

typedef struct Face {
    char text[40];
    TouchButton button;
    Key arrow;    // or KEY_NONE
    bool is_main; // one of the scene's main controls
    KeyName key;  // that it stands in for, since hints name keys
} Face;

typedef struct Faces {
    Face of[MAX_CONTROLS];
    int count;
} Faces;

static const Face play_commands[] = {
    {"Menu", {TOUCH_SHORTCUT, SHORTCUT_MENU}},
    {"Restart", {TOUCH_SHORTCUT, SHORTCUT_RESTART}},
    {"Rewind", {TOUCH_SHORTCUT, SHORTCUT_REWIND}},
    {"Pause", {TOUCH_SHORTCUT, SHORTCUT_PAUSE}},
    {"Shift", {TOUCH_SHIFT}},
    {"Fit", {TOUCH_SHORTCUT, SHORTCUT_RESET_VIEW}},
    {"Grid", {TOUCH_SHORTCUT, SHORTCUT_GRID}},
    {"Tape", {TOUCH_SHORTCUT, SHORTCUT_TAPE}},
    {"Help", {TOUCH_SHORTCUT, SHORTCUT_HELP}},
};

static const Face edit_commands[] = {
    {"Undo", {TOUCH_COMMAND, KEY_Z}},
    {"Redo", {TOUCH_COMMAND, KEY_Y}},
    {"Delete", {TOUCH_KEY, KEY_DELETE}},
    {"Copy", {TOUCH_COMMAND, KEY_C}},
    {"Paste", {TOUCH_COMMAND, KEY_V}},
    {"Rotate", {TOUCH_KEY, KEY_R}},
    {"Shift", {TOUCH_SHIFT}},
    {"Back", {TOUCH_KEY, KEY_ESCAPE}},
    {"Help", {TOUCH_SHORTCUT, SHORTCUT_HELP}},
};

static void draw_arrow(const Ui *ui, Vec2 center, Key arrow) {
    Vec2 way = {(arrow == KEY_RIGHT) - (arrow == KEY_LEFT),
                (arrow == KEY_DOWN) - (arrow == KEY_UP)};
    Vec2 tip = vec2_add(center, vec2_scale(way, 5));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 wing = vec2(-way.x - side * way.y, -way.y + side * way.x);
        ui_line(ui, tip, vec2_add(tip, vec2_scale(wing, 9)), 3, ui_ink(ui, INK_TEXT));
    }
}

static void draw_button(const TouchBarView *view, Ui *ui, Box box, const Face *face,
                        TouchBar *bar) {
    bar->buttons[bar->count] = face->button;
    bar->boxes[bar->count++] = ui_pixels(ui, box);
    bool is_lit = false;
    for (int i = 0; i < view->lit_count; i++) {
        is_lit = is_lit || touch_button_equal(view->lit[i], face->button);
    }
    box = box_grow(box, -HALF_GAP);
    ui_fill(ui, box, 10,
            is_lit || face->is_main ? color_fade(ui_ink(ui, INK_ACCENT), is_lit ? 0.55 : 0.2)
                                    : ui_ink(ui, INK_CONTROL));
    label_draw(ui, box_at(box.min.x + 7, box.min.y + 3, box_size(box).x - 14, 14),
               (Label){FONT_REGULAR, 10, INK_MUTED, ALIGN_LEFT}, face->key.text);
    if (face->arrow != KEY_NONE) {
        draw_arrow(ui, vec2(box_center(box).x, box.min.y + 22), face->arrow);
        ui_cut_top(&box, 32);
    }
    bool resumes = view->paused &&
                   touch_button_equal(face->button, (TouchButton){TOUCH_SHORTCUT, SHORTCUT_PAUSE});
    Label label = {face->is_main ? FONT_BOLD : FONT_REGULAR, 13, INK_TEXT, ALIGN_CENTER};
    box = ui_inset(box, 2, 0);
    double height = label_wrapped_height(ui, box, label, face->text);
    label_draw_wrapped(ui, ui_inset(box, 0, scalar_max(0, (box_size(box).y - height) / 2 - 0.5)),
                       label, resumes ? "Resume" : face->text);
}

static Key keyboard_key(const Control *control) {
    for (int i = 0; i < CONTROL_MAX_KEYS; i++) {
        if (control->keys[i] < KEY_PAD_A) {
            return control->keys[i];
        }
    }
    return KEY_NONE;
}

static bool is_arrow(Key key) {
    return key >= KEY_RIGHT && key <= KEY_UP;
}

// A finger does for itself what the mouse does, and what moves a pointer by letters or a stick.
static bool needs_button(const Control *control) {
    return keyboard_key(control) != KEY_NONE &&
           (control->hud || control->pad[0] < KEY_STICK_UP || is_arrow(control->keys[0]));
}

static Key arrow_of(const Control *control) {
    for (int i = 0; i < CONTROL_MAX_KEYS; i++) {
        if (is_arrow(control->keys[i])) {
            return control->keys[i];
        }
    }
    return KEY_NONE;
}

static bool are_partners(const Control *a, const Control *b) {
    return a->hud && b->hud && strcmp(a->hud, b->hud) == 0;
}

// Partners share their `hud` text, so each goes by its own name.
static Face face_of(const Control *control, int row, bool has_partner) {
    Face face = {.button = {TOUCH_CONTROL, row},
                 .arrow = has_partner || is_arrow(control->keys[0]) ? arrow_of(control) : KEY_NONE,
                 .is_main = control->hud,
                 .key = key_name(keyboard_key(control))};
    snprintf(face.text, sizeof face.text, "%s",
             control->hud && !has_partner ? control->hud : control->name);
    face.text[0] = (char)toupper((unsigned char)face.text[0]);
    for (char *gap = strchr(face.text, '_'); gap; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    return face;
}

// Steering goes under the left thumb. The rest start from the right one: the main action,
// and then the others in the kind's order.
static void sort_controls(const Sim *sim, Faces *left, Faces *right) {
    const Control *controls = sim->kind->controls;
    int rows[MAX_CONTROLS];
    int count = 0;
    for (int row = 0; row < sim->kind->control_count; row++) {
        if (kind_offers_control(sim, row) && needs_button(&controls[row])) {
            rows[count++] = row;
        }
    }
    for (int i = 1; i < count; i++) {
        int row = rows[i];
        if (controls[row].keys[0] == KEY_SPACE) {
            memmove(rows + 1, rows, (size_t)i * sizeof *rows);
            rows[0] = row;
        }
    }
    for (int i = 0; i < count; i++) {
        const Control *control = &controls[rows[i]];
        bool follows = i > 0 && are_partners(control, &controls[rows[i - 1]]);
        bool leads = i + 1 < count && are_partners(control, &controls[rows[i + 1]]);
        Face face = face_of(control, rows[i], follows || leads);
        Key arrow = arrow_of(control);
        Faces *side = arrow == KEY_LEFT || arrow == KEY_RIGHT ? left : right;
        side->of[side->count++] = face;
        // A pair such as "Wind left" and "Wind right" still reads from left to right.
        if (side == right && follows && arrow == KEY_NONE && side->count >= 2) {
            side->of[side->count - 1] = side->of[side->count - 2];
            side->of[side->count - 2] = face;
        }
    }
}

static void draw_controls(const TouchBarView *view, Ui *ui, Box row, TouchBar *bar) {
    Faces left = {0};
    Faces right = {0};
    sort_controls(view->sim, &left, &right);
    double width =
        scalar_min(WIDEST_BUTTON, box_size(row).x / int_max(left.count + right.count, 1));
    for (int i = 0; i < left.count; i++) {
        draw_button(view, ui, ui_cut_left(&row, width), &left.of[i], bar);
    }
    for (int i = 0; i < right.count; i++) {
        draw_button(view, ui, ui_cut_right(&row, width), &right.of[i], bar);
    }
}

double touch_bar_height(const TouchBarView *view) {
    return COMMAND_HEIGHT + (view->sim ? CONTROL_HEIGHT : 0) + 2 * HALF_GAP;
}

void touch_bar_draw(const TouchBarView *view, Ui *ui, Box box, TouchBar *bar) {
    ui_fill(ui, box, 0, ui_ink(ui, INK_BACKGROUND));
    ui_panel(ui, box, 0);
    box = ui_inset(box, UI_GAP - HALF_GAP, HALF_GAP);
    const Face *commands = view->sim ? play_commands : edit_commands;
    int count = view->sim ? COUNT_OF(play_commands) : COUNT_OF(edit_commands);
    Box row = ui_cut_top(&box, COMMAND_HEIGHT);
    // Clear of the corners, where a thumb that slips off the steering would restart the race.
    row = ui_inset(row, view->sim ? scalar_max(0, (box_size(row).x - count * 72) / 2) : 0, 0);
    double width = box_size(row).x / count;
    for (int i = 0; i < count; i++) {
        draw_button(view, ui, ui_cut_left(&row, width), &commands[i], bar);
    }
    if (view->sim) {
        draw_controls(view, ui, box, bar);
    }
}

void touch_bar_draw_back(const TouchBarView *view, Ui *ui, TouchBar *bar) {
    draw_button(view, ui, box_at(UI_GAP, UI_GAP, 84, COMMAND_HEIGHT),
                &(Face){"Back", {TOUCH_KEY, KEY_ESCAPE}}, bar);
}

TouchButton touch_bar_button_at(const TouchBar *bar, Vec2 pixel) {
    for (int i = 0; i < bar->count; i++) {
        if (box_contains(bar->boxes[i], pixel)) {
            return bar->buttons[i];
        }
    }
    return (TouchButton){TOUCH_NOTHING};
}
