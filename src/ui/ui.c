#include "ui/ui.h"

// The layout is made for 1280x720 points. Smaller windows keep their text readable and make do
// with fewer points, down to the least that the layout can use.
#define SMALLEST_UNIT 0.85
#define LEAST_WIDTH 740.0
#define LEAST_HEIGHT 480.0
#define KNOB_RADIUS 6.5
#define FINGER_REACH 12.0

void ui_begin(Ui *ui, DrawList *list, int width, int height, const Palette *palette, double scale) {
    draw_begin(list, width, height, palette->inks[INK_BACKGROUND]);
    double fitting = scalar_min(list->width / 1280.0, list->height / 720.0);
    double largest = scalar_min(list->width / LEAST_WIDTH, list->height / LEAST_HEIGHT);
    ui->list = list;
    ui->palette = palette;
    ui->unit = scalar_min(scalar_max(fitting, SMALLEST_UNIT) * scale, largest);
    ui->bounds = box_at(0, 0, list->width / ui->unit, list->height / ui->unit);
    ui->blocked = false;
    ui->cursor = CURSOR_ARROW;
    ui->typing = false;
    ui->panel_count = 0;
    ui->target_count = 0;
    ui->is_veiled = false;
}

void ui_end(Ui *ui) {
    ui->pointer_moved = false;
    ui->pressed = false;
    ui->released = false;
    ui->wheel = 0;
    ui->swipe = 0;
}

bool ui_covers(const Ui *ui, Vec2 pixel) {
    for (int i = 0; i < ui->panel_count; i++) {
        if (box_contains(ui->panels[i], pixel)) {
            return true;
        }
    }
    return false;
}

static void add_target(Ui *ui, Box box) {
    if (!ui->blocked && ui->target_count < UI_MAX_TARGETS) {
        ui->targets[ui->target_count++] = box;
    }
}

Vec2 ui_nearest_target(const Ui *ui, Vec2 pixel) {
    Vec2 nearest = pixel;
    double least = FINGER_REACH * ui->unit;
    for (int i = 0; i < ui->target_count && !ui->is_veiled; i++) {
        Box box = box_grow(ui_pixels(ui, ui->targets[i]), -1);
        Vec2 inside = {scalar_clamp(pixel.x, box.min.x, box.max.x),
                       scalar_clamp(pixel.y, box.min.y, box.max.y)};
        if (vec2_distance(inside, pixel) < least && ui_covers(ui, inside)) {
            least = vec2_distance(inside, pixel);
            nearest = inside;
        }
    }
    return nearest;
}

bool ui_take_event(Ui *ui, const InputEvent *event) {
    bool is_button = event->key >= KEY_MOUSE_LEFT;
    if (is_button || event->type == INPUT_POINTER || event->type == INPUT_WHEEL) {
        ui->pointer_moved |= ui->has_pointer && !vec2_equal(ui->pointer_pixel, event->pointer);
        ui->pointer_pixel = event->pointer;
        ui->has_pointer = true;
    }
    bool covered = ui_covers(ui, ui->pointer_pixel);
    switch (event->type) {
    case INPUT_PRESS:
        if (covered && event->key == KEY_MOUSE_LEFT) {
            ui->down = ui->pressed = true;
            ui->press_pixel = event->pointer;
        }
        return covered && is_button;
    case INPUT_RELEASE:
        if (ui->down && event->key == KEY_MOUSE_LEFT) {
            ui->down = false;
            ui->released = true;
            return true;
        }
        return false;
    case INPUT_WHEEL:
        ui->wheel += covered ? event->wheel : 0;
        ui->swipe += covered ? event->slide.y / ui->unit : 0;
        return covered;
    case INPUT_POINTER_LEFT:
        ui->has_pointer = false;
        return false;
    case INPUT_FOCUS_LOST:
        ui->down = false;
        return false;
    default:
        return false;
    }
}

Box ui_pixels(const Ui *ui, Box box) {
    return (Box){{round(box.min.x * ui->unit), round(box.min.y * ui->unit)},
                 {round(box.max.x * ui->unit), round(box.max.y * ui->unit)}};
}

Box ui_cut_left(Box *box, double width) {
    Box strip = *box;
    strip.max.x = box->min.x += width;
    return strip;
}

Box ui_cut_right(Box *box, double width) {
    Box strip = *box;
    strip.min.x = box->max.x -= width;
    return strip;
}

Box ui_cut_top(Box *box, double height) {
    Box strip = *box;
    strip.max.y = box->min.y += height;
    return strip;
}

Box ui_cut_bottom(Box *box, double height) {
    Box strip = *box;
    strip.min.y = box->max.y -= height;
    return strip;
}

Box ui_inset(Box box, double sides, double ends) {
    return (Box){{box.min.x + sides, box.min.y + ends}, {box.max.x - sides, box.max.y - ends}};
}

void ui_fill(const Ui *ui, Box box, double radius, Color color) {
    draw_box(ui->list, ui_pixels(ui, box), radius * ui->unit, color);
}

void ui_line(const Ui *ui, Vec2 from, Vec2 to, double width, Color color) {
    draw_capsule(ui->list, vec2_scale(from, ui->unit), vec2_scale(to, ui->unit),
                 width * ui->unit / 2, color);
}

void ui_dot(const Ui *ui, Vec2 center, double radius, Color color) {
    draw_disc(ui->list, vec2_scale(center, ui->unit), radius * ui->unit, color);
}

void ui_panel(Ui *ui, Box box, double radius) {
    ui_fill(ui, box, radius, ui_ink(ui, INK_PANEL));
    if (ui->panel_count < UI_MAX_PANELS) {
        ui->panels[ui->panel_count++] = ui_pixels(ui, box);
    }
}

void ui_veil(Ui *ui) {
    ui_fill(ui, ui->bounds, 0, color_fade(ui_ink(ui, INK_BACKGROUND), 0.72));
    ui->panels[0] = ui_pixels(ui, ui->bounds);
    ui->panel_count = 1;
    ui->is_veiled = true;
}

bool ui_hovers(const Ui *ui, Box box) {
    return ui->has_pointer && !ui->blocked && box_contains(box, ui_pointer(ui));
}

bool ui_holds(const Ui *ui, Box box) {
    return (ui->down || ui->released) && !ui->blocked &&
           box_contains(box, vec2_scale(ui->press_pixel, 1 / ui->unit));
}

bool ui_button(Ui *ui, Box box, bool lit) {
    add_target(ui, box);
    bool hovered = ui_hovers(ui, box) && (!ui->down || ui_holds(ui, box));
    if (lit) {
        ui_fill(ui, box, 7, color_fade(ui_ink(ui, INK_ACCENT), hovered ? 0.32 : 0.22));
    } else if (hovered) {
        ui_fill(ui, box, 7, color_fade(ui_ink(ui, INK_CONTROL), ui->down ? 1 : 0.7));
    }
    ui->cursor = hovered ? CURSOR_HAND : ui->cursor;
    return hovered && ui->released && ui_holds(ui, box);
}

bool ui_slider(Ui *ui, Box box, double *share) {
    add_target(ui, box);
    Box track = ui_inset(box, KNOB_RADIUS, 0);
    bool held = ui_holds(ui, box);
    if (held) {
        *share = (ui_pointer(ui).x - track.min.x) / box_size(track).x;
    }
    *share = scalar_clamp(*share, 0, 1);
    Vec2 left = {track.min.x, box_center(box).y};
    Vec2 right = {track.max.x, left.y};
    Vec2 knob = vec2_lerp(left, right, *share);
    ui_line(ui, left, right, 4, ui_ink(ui, INK_CONTROL));
    ui_line(ui, left, knob, 4, ui_ink(ui, INK_ACCENT));
    if (held || (ui_hovers(ui, box) && !ui->down)) {
        ui_dot(ui, knob, KNOB_RADIUS + 4, color_fade(ui_ink(ui, INK_ACCENT), 0.3));
        ui->cursor = CURSOR_HAND;
    }
    ui_dot(ui, knob, KNOB_RADIUS, ui_ink(ui, INK_TEXT));
    return held;
}
