#include "ui/result.h"

#include "base/trig.h"
#include "sim/kind.h"
#include "ui/emblem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CARD_WIDTH 356.0
#define UPRIGHT_HEIGHT 560.0
#define MARGIN 16.0
#define TITLE_HEIGHT 38.0
#define STARS_HEIGHT 66.0
#define FIGURE_HEIGHT 26.0
#define BADGE_HEIGHT 26.0

// In seconds.
#define COUNTING 0.45
#define FIGURE_GAP 0.1
#define FIRST_LANDING 0.8
#define STAR_GAP 0.38
#define STAR_FALL 0.2
#define SPARKLE 0.5

static const Label prose = {FONT_REGULAR, 13, INK_MUTED, ALIGN_CENTER};

Reckoning result_reckon(const Sim *sim) {
    Hud hud = {0};
    sim->kind->hud(sim, &hud);
    Reckoning tally = {.count = int_min(hud.count, RESULT_FIGURES)};
    for (int i = 0; i < tally.count; i++) {
        snprintf(tally.figures[i].label, sizeof tally.figures[i].label, "%s", hud.figures[i].label);
        memcpy(tally.figures[i].value, hud.figures[i].value, sizeof tally.figures[i].value);
    }
    return tally;
}

int result_stars_landed(int stars, double seconds) {
    return scalar_to_int((seconds - FIRST_LANDING) / STAR_GAP + 1, 0, stars);
}

Box result_cut(Box *room) {
    Vec2 size = box_size(*room);
    return size.x >= size.y ? ui_cut_right(room, CARD_WIDTH + UI_GAP)
                            : ui_cut_bottom(room, scalar_min(UPRIGHT_HEIGHT, 0.65 * size.y));
}

static void draw_star(const Ui *ui, Vec2 center, double radius, double angle, Color color) {
    emblem_draw_star(ui->list, vec2_scale(center, ui->unit), radius * ui->unit, angle, color);
}

// `time` is the seconds since it landed.
static void draw_landing(const Ui *ui, Vec2 center, double radius, double angle, double time) {
    Color gold = color_hex(0xffc933);
    if (time < 0) {
        double height = time * time / (STAR_FALL * STAR_FALL);
        draw_star(ui, center, radius * (1 + 1.6 * height), angle - 50 * height, gold);
        return;
    }
    Vec2 pixel = vec2_scale(center, ui->unit);
    draw_glow(ui->list, pixel, pixel, 1.9 * radius * ui->unit,
              color_fade(gold, 0.4 + 0.6 * exp(-5 * time)));
    for (int i = 0; time < SPARKLE && i < 10; i++) {
        double flown = sqrt(time / SPARKLE);
        ui_dot(ui,
               vec2_along(center, trig_direction(36 * i + 18),
                          radius * (0.7 + flown * (i % 2 ? 0.8 : 1.3))),
               4 * (1 - time / SPARKLE), gold);
    }
    radius *= 1 - 0.2 * exp(-9 * time) * sin(24 * time);
    draw_star(ui, center, radius, angle, color_hex(0xc77f0a));
    draw_star(ui, center, 0.86 * radius, angle, gold);
}

static void draw_stars(const ResultCard *result, const Ui *ui, Box row) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 3; i++) {
            Vec2 center = vec2_add(box_center(row), vec2(68 * (i - 1), i == 1 ? 0 : 6));
            double radius = i == 1 ? 32 : 26, angle = 12 * (i - 1);
            double time = result->seconds - FIRST_LANDING - i * STAR_GAP;
            if (pass == 0) {
                draw_star(ui, center, 0.9 * radius, angle, ui_ink(ui, INK_CONTROL));
            } else if (i < result->verdict->stars && time >= (result->is_still ? 0 : -STAR_FALL)) {
                draw_landing(ui, center, radius, angle, result->is_still ? 9 : time);
            }
        }
    }
}

// The whole number that a value starts with counts up from 0. A time or a length stands still.
static void draw_figure(const Ui *ui, Box row, const char *name, const char *value, double share) {
    Label label = {FONT_BOLD, 16, INK_TEXT, ALIGN_RIGHT};
    ui_line(ui, row.min, vec2(row.max.x, row.min.y), 1, ui_ink(ui, INK_GRID));
    Box place =
        ui_cut_right(&row, scalar_min(label_width(ui, label, value) + 16, 0.7 * box_size(row).x));
    label_draw(ui, row, (Label){FONT_REGULAR, 14, INK_MUTED, ALIGN_LEFT}, name);
    size_t digits = strspn(value, "0123456789");
    if (share < 1 && digits > 0 && value[digits] != '.' && value[digits] != ':') {
        label_format(ui, place, label, "%.0f%s",
                     floor((double)strtoll(value, NULL, 10) * scalar_max(share, 0)),
                     value + digits);
    } else {
        label_draw(ui, place, label, value);
    }
}

// The mark tells the two apart without their colours.
static void draw_badge(const ResultCard *result, const Ui *ui, Box row) {
    Label label = {FONT_BOLD, 13, result->is_clean ? INK_GOOD : INK_WARNING, ALIGN_LEFT};
    Color color = ui_ink(ui, label.ink);
    Box pill = ui_inset(row, (box_size(row).x - label_width(ui, label, result->badge) - 44) / 2, 1);
    ui_fill(ui, pill, BADGE_HEIGHT / 2, color_fade(color, 0.14));
    Vec2 mark = vec2_add(box_center(ui_cut_left(&pill, 30)), vec2(2, 0));
    if (result->is_clean) {
        ui_line(ui, vec2_add(mark, vec2(-5, 0)), vec2_add(mark, vec2(-1.5, 4)), 2, color);
        ui_line(ui, vec2_add(mark, vec2(-1.5, 4)), vec2_add(mark, vec2(5, -4)), 2, color);
    } else {
        ui_line(ui, vec2_add(mark, vec2(0, -5)), vec2_add(mark, vec2(0, 1)), 2, color);
        ui_dot(ui, vec2_add(mark, vec2(0, 5)), 1.3, color);
    }
    label_draw(ui, pill, label, result->badge);
}

static bool draw_button(const MenuItem *item, bool is_first, bool focused, Ui *ui, Box box) {
    if (focused) {
        ui_fill(ui, box_grow(box, 3), 10, ui_ink(ui, INK_TEXT));
        ui_fill(ui, box_grow(box, 1), 8, ui_ink(ui, INK_STAGE));
    }
    ui_fill(ui, box, 7,
            is_first ? ui_ink(ui, INK_ACCENT) : color_fade(ui_ink(ui, INK_CONTROL), 0.6));
    bool clicked = ui_button(ui, box, false);
    if (is_first) { // over the button's own sign of the pointer, which is made for plain backings
        ui_fill(ui, box, 7, color_fade(ui_ink(ui, INK_ACCENT), 0.8));
    }
    Label label = is_first ? (Label){FONT_BOLD, 16, INK_BACKGROUND, ALIGN_CENTER}
                           : label_at(LABEL_BODY, ALIGN_CENTER);
    Label key = {FONT_REGULAR, 11, is_first ? INK_BACKGROUND : INK_MUTED, ALIGN_RIGHT};
    label_draw(ui, box, label, item->label);
    if (!ui->is_touched &&
        label_width(ui, label, item->label) + 2 * label_width(ui, key, item->value) + 24 <
            box_size(box).x) {
        label_draw(ui, ui_inset(box, 8, 0), key, item->value);
    }
    return clicked;
}

// The first has a row to itself, and the rest go in pairs.
static MenuResult draw_buttons(const Menu *menu, MenuFocus focus, double height, Ui *ui, Box room) {
    MenuResult drawn = {.focus = focus};
    Box row = {0};
    for (int i = 0; i < menu->items.count; i++) {
        const MenuItem *item = list_at(&menu->items, i, sizeof *item);
        row = i == 0 || i % 2 == 1 ? ui_cut_top(&room, height) : row;
        bool is_left = i % 2 == 1 && i + 1 < menu->items.count;
        Box box = ui_inset(is_left ? ui_cut_left(&row, box_size(row).x / 2) : row, 3.5, 3.5);
        if (ui->pointer_moved && ui_hovers(ui, box)) {
            drawn.focus.item = i;
        }
        if (draw_button(item, i == 0, i == drawn.focus.item && !ui->is_touched, ui, box)) {
            drawn.choice = (MenuChoice){item->command, item->number};
        }
    }
    return drawn;
}

MenuResult result_draw(const ResultCard *result, const Menu *menu, MenuFocus focus, Ui *ui) {
    Box rest = ui->bounds;
    Box room = box_grow(result_cut(&rest), -UI_GAP - MARGIN);
    room = ui_inset(room, scalar_max(0, box_size(room).x - 1.3 * CARD_WIDTH) / 2, 0);
    bool has_stars = result->verdict->status == STATUS_WON, has_badge = result->badge[0] != '\0';
    double button = box_size(room).y > 480 || ui->is_touched ? 44 : 36;
    int rows = menu->items.count / 2 + 1;
    Box lines = box_at(0, 0, box_size(room).x, 4 * 18);
    double summary = label_wrapped_height(ui, lines, prose, menu->text);
    double remark = label_wrapped_height(ui, lines, prose, result->remark);
    double needed = TITLE_HEIGHT + (has_stars ? STARS_HEIGHT : 0) + summary + 8 +
                    (has_badge ? BADGE_HEIGHT + 8 : 0) + remark + 6 + rows * button;
    // In a low window the tally gives way.
    int figures =
        scalar_to_int((box_size(room).y - needed) / FIGURE_HEIGHT, 0, result->tally->count);
    room = ui_inset(room, 0, (box_size(room).y - needed - figures * FIGURE_HEIGHT) / 2);

    ui_fill(ui, box_grow(room, MARGIN + 1), 17, ui_ink(ui, INK_CONTROL));
    ui_panel(ui, box_grow(room, MARGIN), 16);
    ui_fill(ui, box_grow(room, MARGIN), 16, ui_ink(ui, INK_STAGE));
    Box stars = ui_cut_top(&room, has_stars ? STARS_HEIGHT : 0);
    label_draw(ui, ui_cut_top(&room, TITLE_HEIGHT), (Label){FONT_BOLD, 26, INK_TEXT, ALIGN_CENTER},
               menu->title);
    label_draw_wrapped(ui, ui_cut_top(&room, summary), prose, menu->text);
    ui_cut_top(&room, 8);
    for (int i = 0; i < figures; i++) {
        double share = result->is_still ? 1 : (result->seconds - i * FIGURE_GAP) / COUNTING;
        draw_figure(ui, ui_inset(ui_cut_top(&room, FIGURE_HEIGHT), 4, 0),
                    result->tally->figures[i].label, result->tally->figures[i].value, share);
    }
    if (has_badge) {
        draw_badge(result, ui, ui_inset(ui_cut_top(&room, BADGE_HEIGHT + 8), 0, 4));
    }
    label_draw_wrapped(ui, ui_cut_top(&room, remark), prose, result->remark);
    ui_cut_top(&room, 6);
    if (has_stars) {
        draw_stars(result, ui, stars);
    }
    return draw_buttons(menu, focus, button, ui, room);
}
