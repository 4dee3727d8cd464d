// Immediate-mode widgets: input in, shapes out. Every length here is in points, which are `unit`
// pixels each. A Ui borrows its list and palette; the rest of it lasts from frame to frame.
#pragma once

#include "base/input.h"
#include "draw/list.h"
#include "draw/palette.h"

enum {
    UI_MAX_PANELS = 16,
    UI_MAX_TARGETS = 160,
};

#define UI_GAP 12.0
#define UI_ROW 28.0

typedef struct Ui {
    DrawList *list;
    const Palette *palette;
    double unit;
    Box bounds;

    Vec2 pointer_pixel, press_pixel;
    bool has_pointer;
    bool pointer_moved;           // since the last frame; a mouse that is merely found has not
    bool down, pressed, released; // the left button; only presses that began on a panel
    double wheel;
    double swipe;    // how far a finger has dragged a panel down
    bool is_touched; // the player is using fingers
    bool blocked;    // something lies over the widgets now being drawn, so they take no input
    Cursor cursor;
    bool typing; // a text field had the focus in the last frame
    Clipboard clipboard;

    Box panels[UI_MAX_PANELS]; // drawn in the last frame, in pixels
    int panel_count;
    Box targets[UI_MAX_TARGETS]; // its buttons and sliders, in points
    int target_count;
    bool is_veiled; // a menu is up, whose rows need no help to be hit
} Ui;

// Starts `list` afresh. `scale` is the player's wish, granted as far as the layout still fits.
void ui_begin(Ui *ui, DrawList *list, int width, int height, const Palette *palette, double scale);
void ui_end(Ui *ui);

// Takes note of a pointer event. True when it belongs to the interface and not to the scene.
bool ui_take_event(Ui *ui, const InputEvent *event);
bool ui_covers(const Ui *ui, Vec2 pixel);

// A finger is blunt: one that just misses a button or a slider is moved onto it.
Vec2 ui_nearest_target(const Ui *ui, Vec2 pixel);

// How far the wheel or a finger has moved a list down since the last frame.
static inline double ui_scroll(const Ui *ui, double points_per_notch) {
    return ui->wheel * points_per_notch + ui->swipe;
}

static inline Color ui_ink(const Ui *ui, Ink ink) {
    return ui->palette->inks[ink];
}

static inline Vec2 ui_pointer(const Ui *ui) {
    return vec2_scale(ui->pointer_pixel, 1 / ui->unit);
}

// On whole pixels, so that edges are crisp.
Box ui_pixels(const Ui *ui, Box box);

// Each takes a strip off one side of `box`, and gives the strip.
Box ui_cut_left(Box *box, double width);
Box ui_cut_right(Box *box, double width);
Box ui_cut_top(Box *box, double height);
Box ui_cut_bottom(Box *box, double height);
Box ui_inset(Box box, double sides, double ends);

void ui_fill(const Ui *ui, Box box, double radius, Color color);
void ui_line(const Ui *ui, Vec2 from, Vec2 to, double width, Color color);
void ui_dot(const Ui *ui, Vec2 center, double radius, Color color);

// A backing that keeps clicks from the scene.
void ui_panel(Ui *ui, Box box, double radius);

// Dims all that has been drawn, and keeps every click from it.
void ui_veil(Ui *ui);

bool ui_hovers(const Ui *ui, Box box);

// Whether a press that began in `box` is still going on, or ends in this frame.
bool ui_holds(const Ui *ui, Box box);

// Draws the backing of a button, and is true when it is clicked. The caller draws its face.
bool ui_button(Ui *ui, Box box, bool lit);

// A horizontal slider at `*share`, from 0 to 1. True while it is being dragged.
bool ui_slider(Ui *ui, Box box, double *share);
