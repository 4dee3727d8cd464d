#include "ui/menu.h"

#include "ui/emblem.h"

#include <stdio.h>

#define NARROW_WIDTH 400.0
#define WIDE_WIDTH 560.0
#define MARGIN 20.0
#define TITLE_HEIGHT 38.0
#define ITEM_HEIGHT 32.0
#define TOUCH_ITEM_HEIGHT 42.0
#define ARROW_WIDTH 28.0
#define STEPPER_WIDTH 90.0

void menu_begin(Menu *menu, const char *format, ...) {
    PRINT_ARGUMENTS(menu->title, format);
}

void menu_explain(Menu *menu, const char *format, ...) {
    PRINT_ARGUMENTS(menu->text, format);
}

static void add(Menu *menu, const char *label, const char *value, MenuItem item) {
    snprintf(item.label, sizeof item.label, "%s", label);
    snprintf(item.value, sizeof item.value, "%s", value);
    list_append(&menu->items, &item, sizeof item);
}

void menu_add(Menu *menu, const char *label, const char *value, int command, int number) {
    add(menu, label, value, (MenuItem){.command = command, .number = number});
}

void menu_add_stepper(Menu *menu, const char *label, const char *value, int command, int number) {
    add(menu, label, value, (MenuItem){.command = command, .number = number, .steps = true});
}

void menu_describe_last(Menu *menu, const char *about) {
    if (menu->items.count > 0) {
        ((MenuItem *)menu->items.items)[menu->items.count - 1].about = about;
    }
}

void menu_free(Menu *menu) {
    list_free(&menu->items);
}

MenuMove menu_move_of(const InputEvent *event) {
    static const MenuMove moves[KEY_COUNT] = {
        [KEY_UP] = MENU_UP,         [KEY_PAD_UP] = MENU_UP,       [KEY_STICK_UP] = MENU_UP,
        [KEY_DOWN] = MENU_DOWN,     [KEY_PAD_DOWN] = MENU_DOWN,   [KEY_STICK_DOWN] = MENU_DOWN,
        [KEY_LEFT] = MENU_LEFT,     [KEY_PAD_LEFT] = MENU_LEFT,   [KEY_STICK_LEFT] = MENU_LEFT,
        [KEY_RIGHT] = MENU_RIGHT,   [KEY_PAD_RIGHT] = MENU_RIGHT, [KEY_STICK_RIGHT] = MENU_RIGHT,
        [KEY_W] = MENU_UP,          [KEY_S] = MENU_DOWN,          [KEY_A] = MENU_LEFT,
        [KEY_D] = MENU_RIGHT,       [KEY_ENTER] = MENU_CHOOSE,    [KEY_SPACE] = MENU_CHOOSE,
        [KEY_PAD_A] = MENU_CHOOSE,  [KEY_ESCAPE] = MENU_BACK,     [KEY_PAD_B] = MENU_BACK,
        [KEY_PAD_START] = MENU_BACK};
    MenuMove move = event->control ? MENU_STAY : moves[event->key];
    return event->type == INPUT_PRESS || (event->type == INPUT_REPEAT && move < MENU_CHOOSE)
               ? move
               : MENU_STAY;
}

static const MenuItem *item_at(const Menu *menu, int index) {
    return list_at(&menu->items, index, sizeof(MenuItem));
}

// Moves the focus `step` items, and then on past any headings.
static void shift_focus(const Menu *menu, MenuFocus *focus, int step) {
    int count = menu->items.count;
    focus->item = int_clamp(focus->item, 0, int_max(count - 1, 0));
    for (int tries = 0; tries < count; tries++, step = step != 0 ? step : 1) {
        focus->item = (focus->item + step + count) % count;
        if (item_at(menu, focus->item)->command) {
            return;
        }
    }
}

MenuChoice menu_navigate(const Menu *menu, MenuFocus *focus, MenuMove move) {
    shift_focus(menu, focus, 0);
    shift_focus(menu, focus, (move == MENU_DOWN) - (move == MENU_UP));
    if (menu->items.count == 0) {
        return (MenuChoice){0};
    }
    const MenuItem *item = item_at(menu, focus->item);
    int way = (move == MENU_RIGHT) - (move == MENU_LEFT);
    bool acts = move == MENU_CHOOSE || (way != 0 && item->steps);
    return (MenuChoice){acts ? item->command : 0, item->number, way};
}

void menu_draw_stars(const Ui *ui, Box box, int earned) {
    double size = box_size(box).y;
    for (int star = 0; star < 3; star++) {
        Vec2 center =
            vec2_scale(vec2_add(box.min, vec2(size * (0.5 + 1.1 * star), size * 0.54)), ui->unit);
        emblem_draw_star(ui->list, center, size * ui->unit * 0.5, 0,
                         ui_ink(ui, star < earned ? INK_YELLOW : INK_CONTROL));
    }
}

static MenuChoice draw_item(const MenuItem *item, bool focused, Ui *ui, Box row) {
    Box inside = ui_inset(row, UI_GAP, 0);
    if (!item->command) {
        label_draw(ui, inside, (Label){FONT_BOLD, 12, INK_ACCENT, ALIGN_LEFT}, item->label);
        return (MenuChoice){0};
    }
    // One item is lit, even when the mouse rests on another.
    bool clicked = (focused || ui->released) && ui_button(ui, row, focused);
    MenuChoice choice = {clicked ? item->command : 0, item->number, 0};
    Label label = {FONT_REGULAR, 14, INK_TEXT, ALIGN_CENTER};
    if (item->steps) {
        Box more = ui_cut_right(&inside, ARROW_WIDTH);
        label_draw(ui, ui_cut_right(&inside, STEPPER_WIDTH), label, item->value);
        Box less = ui_cut_right(&inside, ARROW_WIDTH);
        label_draw(ui, less, label_in(label, INK_MUTED), "←");
        label_draw(ui, more, label_in(label, INK_MUTED), "→");
        choice.way = ui_hovers(ui, more) - ui_hovers(ui, less);
    } else {
        double width =
            scalar_min(label_width(ui, LABEL_QUIET, item->value), box_size(inside).x / 2);
        label_draw(ui, ui_cut_right(&inside, width), LABEL_QUIET, item->value);
    }
    label_draw(ui, inside, label_at(label, ALIGN_LEFT), item->label);
    return choice;
}

static double item_height(const Ui *ui) {
    return ui->is_touched ? TOUCH_ITEM_HEIGHT : ITEM_HEIGHT;
}

static MenuChoice draw_items(const Menu *menu, MenuFocus *focus, int shown, Ui *ui, Box room) {
    int count = menu->items.count;
    bool pointing = ui->pointer_moved || ui->wheel != 0;
    shift_focus(menu, focus, 0);
    if (ui->wheel != 0 || ui->swipe != 0) {
        focus->swiped += ui->swipe;
        int rows = scalar_to_int(trunc(focus->swiped / item_height(ui)), -count, count);
        focus->swiped -= rows * item_height(ui);
        focus->first_shown -= rows + 2 * ((ui->wheel > 0) - (ui->wheel < 0));
        focus->first_shown = int_clamp(focus->first_shown, 0, count - shown);
        focus->item = int_clamp(focus->item, focus->first_shown, focus->first_shown + shown - 1);
    } else if (!pointing && !ui->is_touched) {
        // The heading above the focus comes into view with it.
        bool headed = focus->item > 0 && !item_at(menu, focus->item - 1)->command;
        focus->first_shown =
            int_clamp(focus->first_shown, focus->item - shown + 1, focus->item - headed);
    }
    focus->first_shown = int_clamp(focus->first_shown, 0, count - shown);
    if (shown < count) {
        double share = box_size(room).y / count;
        ui_fill(ui,
                box_at(room.max.x + 8, room.min.y + focus->first_shown * share, 3, shown * share),
                1.5, ui_ink(ui, INK_MUTED));
    }
    MenuChoice choice = {0};
    for (int i = focus->first_shown; i < focus->first_shown + shown; i++) {
        Box row = ui_inset(ui_cut_top(&room, item_height(ui)), 0, 1);
        if (pointing && ui_hovers(ui, row) && item_at(menu, i)->command) {
            focus->item = i;
        }
        MenuChoice made = draw_item(item_at(menu, i), i == focus->item, ui, row);
        choice = made.command ? made : choice;
    }
    return choice;
}

MenuResult menu_draw(const Menu *menu, MenuFocus focus, Ui *ui) {
    MenuResult result = {.focus = focus};
    ui_veil(ui);
    Label prose = {FONT_REGULAR, 14, INK_MUTED, ALIGN_CENTER};
    Vec2 size = box_size(ui->bounds);
    double width = menu->is_wide ? WIDE_WIDTH : NARROW_WIDTH;
    double text = label_wrapped_height(ui, box_at(0, 0, width, 160), prose, menu->text);
    const char *words = menu->text;
    for (int i = 0; i < menu->items.count; i++) {
        const char *about = item_at(menu, i)->about;
        if (about) {
            text =
                scalar_max(text, label_wrapped_height(ui, box_at(0, 0, width, 160), prose, about));
            words = i == focus.item ? about : words;
        }
    }
    double head =
        TITLE_HEIGHT + (text > 0 ? text + UI_GAP : 0) + (menu->field ? ITEM_HEIGHT + UI_GAP : 0);
    int shown = scalar_to_int((size.y - head - 4 * MARGIN) / item_height(ui), 1, INT16_MAX);
    shown = int_min(shown, menu->items.count);
    Box room =
        ui_inset(ui->bounds, (size.x - width) / 2, (size.y - head - shown * item_height(ui)) / 2);
    ui_fill(ui, box_grow(room, MARGIN + 1), 15, ui_ink(ui, INK_CONTROL));
    ui_fill(ui, box_grow(room, MARGIN), 14, ui_ink(ui, INK_STAGE));

    label_draw(ui, ui_cut_top(&room, TITLE_HEIGHT), (Label){FONT_BOLD, 21, INK_TEXT, ALIGN_CENTER},
               menu->title);
    if (text > 0) {
        label_draw_wrapped(ui, ui_cut_top(&room, text), prose, words);
        ui_cut_top(&room, UI_GAP);
    }
    if (menu->field) {
        result.field = *menu->field;
        text_field_draw(&result.field, ui, ui_cut_top(&room, ITEM_HEIGHT), LABEL_BODY);
        ui_cut_top(&room, UI_GAP);
    }
    if (shown > 0) {
        result.choice = draw_items(menu, &result.focus, shown, ui, room);
    }
    return result;
}
