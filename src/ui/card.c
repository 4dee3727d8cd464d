#include "ui/card.h"

#include "ui/menu.h"

#define RIM 4.0

typedef struct Framing {
    Box box, stage; // in points
    Box world;
    double unit; // of the scene's lines, against the interface's
} Framing;

// The scene draws itself, confined to its box and to the visible `window`.
static void draw_picture(const Card *card, const Ui *ui, Framing framing, Box window) {
    Box pixels = ui_pixels(ui, framing.box);
    Box earlier =
        draw_confine(ui->list, (Box){box_clamp(window, pixels.min), box_clamp(window, pixels.max)});
    draw_box(ui->list, pixels, 0, ui_ink(ui, INK_BACKGROUND));
    if (card->sim && box_overlaps(pixels, window)) {
        View view = {.blend = card->is_moving ? card->blend : 1,
                     .stage = ui_pixels(ui, framing.stage),
                     .reduced_motion = !card->is_moving,
                     .is_thumbnail = true};
        Camera camera = camera_fit(framing.world, view.stage);
        Palette lit;
        kind_draw(card->sim, &view,
                  (Canvas){ui->list, ui->palette, camera, ui->unit * framing.unit}, &lit);
    }
    draw_confine(ui->list, earlier);
}

void card_draw_banner(const Card *card, const Ui *ui, Box box, Box stage, Box window) {
    Box world = card->sim ? kind_shot(card->sim, card->is_moving ? card->blend : 1) : box;
    draw_picture(card, ui, (Framing){box, stage, world, 0.7}, window);
}

static void draw_lock(const Card *card, const Ui *ui, Box picture) {
    Vec2 middle = vec2_add(box_center(picture), vec2(0, -10));
    Color color = ui_ink(ui, INK_TEXT);
    ui_fill(ui, picture, 0, color_fade(ui_ink(ui, INK_STAGE), 0.78));
    draw_ring(ui->list, vec2_scale(vec2(middle.x, middle.y - 6), ui->unit), 7 * ui->unit,
              3 * ui->unit, color);
    ui_fill(ui, box_at(middle.x - 11, middle.y - 4, 22, 17), 3, color);
    ui_dot(ui, vec2(middle.x, middle.y + 4), 2.5, ui_ink(ui, INK_STAGE));
    label_format(ui, box_at(picture.min.x, middle.y + 17, box_size(picture).x, 20),
                 (Label){FONT_BOLD, 13, INK_TEXT, ALIGN_CENTER}, "%d more ★", card->stars_lacking);
}

// The two arrowheads of a rewind button.
static void draw_helped_mark(const Ui *ui, Box box) {
    for (int i = 0; i < 2; i++) {
        Vec2 tip = {box.min.x + 6 * i, box_center(box).y};
        Vec2 corners[] = {tip, vec2_add(tip, vec2(6, -4)), vec2_add(tip, vec2(6, 4))};
        for (int k = 0; k < COUNT_OF(corners); k++) {
            corners[k] = vec2_scale(corners[k], ui->unit);
        }
        draw_polygon(ui->list, corners, COUNT_OF(corners), 0, ui_ink(ui, INK_MUTED));
    }
}

static void draw_caption(const Card *card, const Ui *ui, Box caption) {
    Box title = ui_cut_top(&caption, 21);
    Label bold = {FONT_BOLD, 13, INK_TEXT, ALIGN_LEFT};
    if (card->number > 0) {
        label_format(ui, ui_cut_left(&title, card->number > 9 ? 23 : 15),
                     label_in(bold, INK_ACCENT), "%d", card->number);
        menu_draw_stars(ui, ui_inset(ui_cut_left(&caption, 53), 0, 1.5), card->stars);
    }
    if (card->is_helped) {
        draw_helped_mark(ui, ui_cut_left(&caption, 14));
    }
    label_draw(ui, title, bold, card->title);
    label_draw(ui, caption,
               (Label){FONT_REGULAR, 12, INK_MUTED, card->number > 0 ? ALIGN_RIGHT : ALIGN_LEFT},
               card->detail);
}

void card_draw(const Card *card, bool focused, const Ui *ui, Box box, Box window) {
    ui_fill(ui, box_grow(box, focused ? 2.5 : 1), focused ? 10 : 8,
            ui_ink(ui, focused ? INK_ACCENT : INK_CONTROL));
    ui_fill(ui, box, 7, ui_ink(ui, INK_STAGE));
    Box caption =
        ui_cut_bottom(&box, CARD_TITLE_HEIGHT + (card_has_detail(card) ? CARD_DETAIL_HEIGHT : 0));
    Box picture = {vec2_add(box.min, vec2(RIM, RIM)), {box.max.x - RIM, box.max.y}};
    Box world = card->sim ? kind_overview(card->sim) : picture;
    draw_picture(card, ui, (Framing){picture, box_grow(picture, -2), world, 0.45}, window);
    if (card->stars_lacking > 0) {
        draw_lock(card, ui, picture);
    }
    draw_caption(card, ui, ui_inset(caption, 10, 3));
}
