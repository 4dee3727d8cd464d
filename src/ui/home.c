#include "ui/home.h"

#include "ui/emblem.h"
#include "ui/home_layout.h"

#define SIDE_ROW 38.0
#define BRAND_HEIGHT 56.0
#define TABS_HEIGHT 44.0
#define FOOT_HEIGHT 44.0
#define WHEEL_POINTS 70.0

static const char tagline[] =
    "Five physics games, machines to build, and labs that show the working.";

static int draw_side(const Home *home, HomeFocus *focus, Ui *ui, Box side) {
    ui_fill(ui, side, 0, ui_ink(ui, INK_STAGE));
    side = ui_inset(side, UI_GAP, UI_GAP);
    Box brand = ui_inset(ui_cut_top(&side, BRAND_HEIGHT), UI_GAP, 0);
    ui_cut_bottom(&brand, BRAND_HEIGHT - 36);
    brand = box_shift(brand, vec2(0, 6));
    emblem_draw(ui->list, ui_pixels(ui, ui_cut_left(&brand, 36)), ui->palette);
    ui_cut_left(&brand, 10);
    label_draw(ui, brand, (Label){FONT_BOLD, 24, INK_TEXT, ALIGN_LEFT}, "Carom");

    int chosen = -1, rows = home->shelf_count + HOME_BUTTONS;
    double height = scalar_min(SIDE_ROW, (box_size(side).y - UI_GAP) / rows);
    for (int i = 0; i < rows; i++) {
        bool is_shelf = i < home->shelf_count;
        if (i == home->shelf_count) {
            side.min.y = side.max.y - HOME_BUTTONS * height;
        }
        Box row = ui_inset(ui_cut_top(&side, height), 0, 1);
        if (focus->card < 0 && focus->side == i) {
            ui_fill(ui, box_grow(row, 2), 9, ui_ink(ui, INK_ACCENT));
            ui_fill(ui, row, 7, ui_ink(ui, INK_STAGE));
        }
        if (ui_button(ui, row, i == focus->shelf)) {
            home_focus_side(home, focus, i);
            chosen = is_shelf ? -1 : i - home->shelf_count;
        }
        row = ui_inset(row, UI_GAP, 0);
        if (is_shelf && home->shelves[i].most_stars > 0) {
            label_format(ui, row, (Label){FONT_REGULAR, 12, INK_MUTED, ALIGN_RIGHT}, "%d/%d ★",
                         home->shelves[i].stars, home->shelves[i].most_stars);
        }
        label_draw(ui, row, (Label){FONT_REGULAR, 15, is_shelf ? INK_TEXT : INK_MUTED, ALIGN_LEFT},
                   is_shelf ? home->shelves[i].label : home->buttons[i - home->shelf_count]);
    }
    return chosen;
}

static void draw_play_button(const Card *card, bool focused, const Ui *ui, Box box) {
    if (focused) {
        ui_fill(ui, box_grow(box, 5), 15, ui_ink(ui, INK_ACCENT));
        ui_fill(ui, box_grow(box, 2.5), 12.5, ui_ink(ui, INK_STAGE));
    }
    ui_fill(ui, box, 10, ui_ink(ui, INK_ACCENT));
    Vec2 middle = box_center(ui_cut_left(&box, 46));
    Vec2 arrow[] = {vec2_scale(vec2_add(middle, vec2(-5, -9)), ui->unit),
                    vec2_scale(vec2_add(middle, vec2(10, 0)), ui->unit),
                    vec2_scale(vec2_add(middle, vec2(-5, 9)), ui->unit)};
    draw_polygon(ui->list, arrow, COUNT_OF(arrow), 1.5 * ui->unit, ui_ink(ui, INK_BACKGROUND));
    box = ui_inset(box, 2, 7);
    label_draw(ui, ui_cut_top(&box, 24), (Label){FONT_BOLD, 19, INK_BACKGROUND, ALIGN_LEFT},
               card->title);
    label_draw(ui, box, (Label){FONT_REGULAR, 12, INK_BACKGROUND, ALIGN_LEFT}, card->detail);
}

static void draw_banner(const Home *home, int focused, const Ui *ui, Box banner, Box button,
                        Box window) {
    const Card *card = &home->cards[HOME_BANNER];
    bool has_focus = focused == HOME_BANNER;
    ui_fill(ui, box_grow(banner, has_focus ? 2.5 : 1), has_focus ? 10 : 8,
            ui_ink(ui, has_focus ? INK_ACCENT : INK_CONTROL));
    ui_fill(ui, banner, 7, ui_ink(ui, INK_STAGE));
    Box picture = box_grow(banner, -4);
    picture.min.x = button.max.x + (button.min.x - banner.min.x);
    card_draw_banner(card, ui, picture, box_grow(picture, -4), window);

    Label name = {FONT_BOLD, 13, INK_TEXT, ALIGN_CENTER};
    Box corner = box_grow(picture, -8);
    corner = ui_cut_bottom(&corner, 24);
    corner = ui_cut_right(&corner, label_width(ui, name, card->title) + 2 * UI_GAP);
    ui_fill(ui, corner, 12, ui_ink(ui, INK_PANEL));
    label_draw(ui, corner, name, card->title);

    Box words = {{button.min.x, banner.min.y + 16}, {button.max.x, button.min.y - 10}};
    bool is_roomy = box_size(words).y > 170 && box_size(words).x > 230;
    label_draw(ui, ui_cut_top(&words, is_roomy ? 76 : 46),
               (Label){FONT_BOLD, is_roomy ? 52 : 34, INK_TEXT, ALIGN_LEFT}, "Carom");
    label_draw_wrapped(ui, words, (Label){FONT_REGULAR, is_roomy ? 18 : 13, INK_TEXT, ALIGN_LEFT},
                       tagline);
    draw_play_button(&home->cards[HOME_PLAY], focused == HOME_PLAY, ui, button);
}

static void scroll(HomeFocus *focus, const HomeLayout *layout, const Ui *ui) {
    focus->scroll -= ui_scroll(ui, WHEEL_POINTS);
    if (focus->follows_focus && focus->card >= 0) {
        struct HomeCell cell = layout->cells[focus->card];
        double highest = cell.row == 0 ? 0 : cell.box.min.y - HOME_HEADING_HEIGHT;
        focus->scroll =
            scalar_min(scalar_max(focus->scroll, cell.box.max.y + UI_GAP - focus->room.y), highest);
    }
    focus->follows_focus = false;
    focus->scroll =
        scalar_clamp(focus->scroll, 0, scalar_max(0, layout->height + UI_GAP - focus->room.y));
}

static void draw_scroll_bar(const HomeFocus *focus, double height, const Ui *ui, Box room) {
    if (height > focus->room.y) {
        double share = focus->room.y / height;
        ui_fill(
            ui,
            box_at(room.max.x + 7, room.min.y + focus->scroll * share, 4, focus->room.y * share), 2,
            color_fade(ui_ink(ui, INK_MUTED), 0.5));
    }
}

// A shelf's name, and a button for each of its groups, since the later ones may be far down.
static void draw_tabs(const Home *home, HomeFocus *focus, Ui *ui, Box row) {
    label_draw(ui, row, (Label){FONT_BOLD, 24, INK_TEXT, ALIGN_LEFT},
               home->shelves[focus->shelf].label);
    HomeLayout layout;
    home_lay_out(home, focus->room, &layout);
    row = ui_inset(row, 0, 7);
    ui_cut_left(&row, 160);
    int groups = 0;
    for (int i = 0; i < home->card_count; i++) {
        groups += home->cards[i].heading != NULL;
    }
    for (int i = home->card_count - 1; i >= 0 && groups > 1; i--) {
        const char *heading = home->cards[i].heading;
        if (heading && label_width(ui, LABEL_BODY, heading) + 2 * UI_GAP < box_size(row).x &&
            label_button(ui, &row, heading, false)) {
            focus->scroll = layout.cells[i].box.min.y - HOME_HEADING_HEIGHT;
            focus->card = i;
        }
    }
}

// The card under the pointer takes the focus; gives it when it is clicked, or else -1.
static int follow_pointer(const Home *home, HomeFocus *focus, const HomeLayout *layout, Ui *ui,
                          Box room) {
    for (int i = focus->first_seen; i < focus->end_seen && ui_hovers(ui, room); i++) {
        Box box = box_shift(layout->cells[i].box, vec2(room.min.x, room.min.y - focus->scroll));
        if (i < home->card_count && ui_hovers(ui, box)) {
            focus->card = ui->pointer_moved || ui->wheel != 0 ? i : focus->card;
            return ui_button(ui, box, false) ? i : -1;
        }
    }
    return -1;
}

static int draw_cards(const Home *home, HomeFocus *focus, Ui *ui, Box room) {
    HomeLayout layout;
    home_lay_out(home, focus->room, &layout);
    scroll(focus, &layout, ui);
    Vec2 origin = {room.min.x, room.min.y - focus->scroll};
    focus->first_seen = home->card_count;
    focus->end_seen = 0;
    for (int i = 0; i < home->card_count; i++) {
        if (box_overlaps(room,
                         box_grow(box_shift(layout.cells[i].box, origin), HOME_HEADING_HEIGHT))) {
            focus->first_seen = int_min(focus->first_seen, i);
            focus->end_seen = i + 1;
        }
    }
    Box window = ui_pixels(ui, ui_inset(room, -4, 0));
    Box earlier = draw_confine(ui->list, window);
    int chosen = follow_pointer(home, focus, &layout, ui, room);
    for (int i = focus->first_seen; i < focus->end_seen; i++) {
        const Card *card = &home->cards[i];
        Box box = box_shift(layout.cells[i].box, origin);
        if (card->heading) {
            label_draw(ui,
                       box_at(box.min.x, box.min.y - HOME_HEADING_HEIGHT + 4, focus->room.x,
                              HOME_HEADING_HEIGHT - 4),
                       (Label){FONT_BOLD, 16, INK_TEXT, ALIGN_LEFT}, card->heading);
        }
        if (!home->is_front || i >= HOME_BANNER_CARDS) {
            card_draw(card, i == focus->card, ui, box, window);
        } else if (i == HOME_BANNER) {
            draw_banner(home, focus->card, ui, box, box_shift(layout.cells[HOME_PLAY].box, origin),
                        window);
        }
    }
    draw_confine(ui->list, earlier);
    draw_scroll_bar(focus, layout.height + UI_GAP, ui, room);
    return chosen;
}

static void draw_foot(const Card *card, const Ui *ui, Box foot) {
    const char *hint = ui->is_touched ? "Tap a scene, or swipe for more."
                                      : "Choose with the arrows and Enter, or click.";
    if (card && card->stars_lacking > 0) {
        hint = "An extra level: more stars in this game will open it.";
    } else if (card && card->is_helped) {
        hint = "Cleared with rewind or slow motion. A clean run sets a record, and lifts the mark.";
    } else if (card && card->hint) {
        hint = card->hint;
    }
    double spare = box_size(foot).y - label_wrapped_height(ui, foot, LABEL_QUIET, hint);
    label_draw_wrapped(ui, ui_inset(foot, 0, scalar_max(0, spare / 2 - 0.5)), LABEL_QUIET, hint);
}

HomeResult home_draw(const Home *home, HomeFocus focus, Ui *ui) {
    Box room = ui->bounds;
    bool is_narrow = box_size(room).x < 1000;
    // Nothing is drawn behind it, so the veil is wanted for the clicks and not for its paint.
    Box whole = draw_clip(ui->list, (Box){0});
    ui_veil(ui);
    draw_clip(ui->list, whole);
    int shelf = focus.shelf;
    HomeChoice choice = {-1,
                         draw_side(home, &focus, ui, ui_cut_left(&room, is_narrow ? 192 : 214))};
    HomeFocus beside = focus;
    focus.shelf = shelf; // these are still its cards
    room = ui_inset(room, is_narrow ? 18 : 24, 0);
    Box foot = ui_cut_bottom(&room, FOOT_HEIGHT);
    ui_cut_top(&room, UI_GAP);
    Box tabs = ui_cut_top(&room, home->is_front ? 0 : TABS_HEIGHT);
    focus.room = box_size(room);
    if (!home->is_front) {
        draw_tabs(home, &focus, ui, tabs);
    }
    if (home->card_count > 0) {
        choice.card = draw_cards(home, &focus, ui, room);
    } else if (home->if_empty) {
        label_draw(ui, room, label_at(LABEL_QUIET, ALIGN_CENTER), home->if_empty);
    }
    draw_foot(focus.card >= 0 ? &home->cards[focus.card] : NULL, ui, foot);
    focus.is_stirred = ui->pointer_moved || ui->down || ui_scroll(ui, 1) != 0;
    return (HomeResult){beside.shelf == shelf ? focus : beside, choice};
}
