#include "ui/home.h"

#include "ui/emblem.h"

#define SIDE_WIDTH 214.0
#define SIDE_ROW 36.0
#define MARGIN 24.0
#define LEAST_CARD_WIDTH 190.0
#define CAPTION_HEIGHT 44.0
#define HEADING_HEIGHT 40.0
#define FOOT_HEIGHT 44.0
#define WHEEL_POINTS 70.0

typedef struct Cell {
    int row, column;
} Cell;

static int level_count(const Home *home) {
    int count = 0;
    while (count < home->card_count && home->cards[count].is_level) {
        count++;
    }
    return count;
}

// The sandbox scenes start a new row.
static Cell cell_of(const Home *home, int card, int columns) {
    int levels = level_count(home);
    int place = card < levels ? card : card - levels + (levels + columns - 1) / columns * columns;
    return (Cell){place / columns, place % columns};
}

// The card in `row` that is nearest to `column`, or -1.
static int card_near(const Home *home, Cell wanted, int columns) {
    int found = -1;
    for (int i = 0; i < home->card_count; i++) {
        Cell cell = cell_of(home, i, columns);
        found = cell.row == wanted.row && cell.column <= wanted.column ? i : found;
    }
    return found;
}

static void focus_side(const Home *home, HomeFocus *focus, int side) {
    focus->side = side;
    focus->card = -1;
    if (side < home->shelf_count && side != focus->shelf) {
        focus->shelf = side;
        focus->scroll = 0;
    }
}

HomeChoice home_navigate(const Home *home, HomeFocus *focus, MenuMove move) {
    int down = (move == MENU_DOWN) - (move == MENU_UP);
    int right = (move == MENU_RIGHT) - (move == MENU_LEFT);
    int sides = home->shelf_count + HOME_BUTTONS;
    focus->follows_focus = true;
    if (focus->card < 0) {
        if (move == MENU_CHOOSE && focus->side >= home->shelf_count) {
            return (HomeChoice){-1, focus->side - home->shelf_count};
        }
        focus_side(home, focus, (focus->side + down + sides) % sides);
        focus->card = (move == MENU_CHOOSE || right > 0) && home->card_count > 0 ? 0 : -1;
        return (HomeChoice){-1, -1};
    }
    int columns = int_max(focus->columns, 1);
    Cell cell = cell_of(home, focus->card, columns);
    int next = card_near(home, (Cell){cell.row + down, cell.column + right}, columns);
    if (cell.column + right < 0) {
        focus_side(home, focus, focus->shelf);
    } else if (next >= 0) {
        focus->card = next;
    }
    return (HomeChoice){move == MENU_CHOOSE ? focus->card : -1, -1};
}

static int draw_side(const Home *home, HomeFocus *focus, Ui *ui, Box side) {
    ui_fill(ui, side, 0, ui_ink(ui, INK_STAGE));
    side = ui_inset(side, UI_GAP, UI_GAP);
    Box brand = ui_inset(ui_cut_top(&side, 60), UI_GAP, 12);
    emblem_draw(ui->list, ui_pixels(ui, ui_cut_left(&brand, 36)), ui->palette);
    label_draw(ui, ui_inset(brand, UI_GAP, 0), (Label){FONT_BOLD, 26, INK_TEXT, ALIGN_LEFT},
               "Carom");
    ui_cut_top(&side, UI_GAP);

    int chosen = -1;
    for (int i = 0; i < home->shelf_count + HOME_BUTTONS; i++) {
        bool is_shelf = i < home->shelf_count;
        if (i == home->shelf_count) {
            side.min.y = side.max.y - HOME_BUTTONS * SIDE_ROW;
        }
        Box row = ui_inset(ui_cut_top(&side, SIDE_ROW), 0, 1);
        if (focus->card < 0 && focus->side == i) {
            ui_fill(ui, box_grow(row, 2), 9, ui_ink(ui, INK_ACCENT));
            ui_fill(ui, row, 7, ui_ink(ui, INK_STAGE));
        }
        if (ui_button(ui, row, i == focus->shelf)) {
            focus_side(home, focus, i);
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

// The scene draws itself, small, confined to `box` and to the visible `window`.
static void draw_picture(const Sim *sim, const Ui *ui, Box box, Box window) {
    Box pixels = ui_pixels(ui, box);
    Box earlier =
        draw_confine(ui->list, (Box){box_clamp(window, pixels.min), box_clamp(window, pixels.max)});
    draw_box(ui->list, pixels, 0, ui_ink(ui, INK_BACKGROUND));
    if (sim && box_overlaps(pixels, window)) {
        View view = {.blend = 1, .stage = box_grow(pixels, -4 * ui->unit), .is_thumbnail = true};
        Camera camera = camera_fit(kind_overview(sim), view.stage);
        sim->kind->draw(sim, &view, &(Canvas){ui->list, ui->palette, camera, ui->unit * 0.45});
    }
    draw_confine(ui->list, earlier);
}

void home_draw_card(const Card *card, bool focused, const Ui *ui, Box box, Box window) {
    ui_fill(ui, box_grow(box, focused ? 2.5 : 1), focused ? 10 : 8,
            ui_ink(ui, focused ? INK_ACCENT : INK_CONTROL));
    ui_fill(ui, box, 7, ui_ink(ui, INK_STAGE));
    Box caption =
        ui_inset(ui_cut_bottom(&box, card->is_level ? CAPTION_HEIGHT : CAPTION_HEIGHT - 16), 10, 3);
    draw_picture(card->sim, ui, (Box){vec2_add(box.min, vec2(4, 4)), {box.max.x - 4, box.max.y}},
                 window);
    label_draw(ui, ui_cut_top(&caption, 21), (Label){FONT_BOLD, 13, INK_TEXT, ALIGN_LEFT},
               card->title);
    if (card->is_level) {
        menu_draw_stars(ui, ui_inset(ui_cut_left(&caption, 50), 0, 1.5), card->stars);
        label_draw(ui, caption, (Label){FONT_MONO, 11, INK_MUTED, ALIGN_RIGHT},
                   card->best ? card->best : "");
    }
}

// Where a card lies in a grid that starts at the origin.
static Box place_card(const Home *home, int card, int columns, double width) {
    Cell cell = cell_of(home, card, columns);
    int levels = level_count(home);
    double pitch = (width + UI_GAP) / columns;
    double height = (pitch - UI_GAP) * 0.58 + CAPTION_HEIGHT;
    double headings = card >= levels && levels > 0 ? 2 : 1;
    return box_at(cell.column * pitch, cell.row * (height + UI_GAP) + headings * HEADING_HEIGHT,
                  pitch - UI_GAP, height);
}

static void scroll(const Home *home, HomeFocus *focus, const Ui *ui, Vec2 size) {
    focus->scroll -= ui_scroll(ui, WHEEL_POINTS);
    if (focus->follows_focus && focus->card >= 0) {
        Box box = place_card(home, focus->card, focus->columns, size.x);
        focus->scroll =
            scalar_clamp(focus->scroll, box.max.y + UI_GAP - size.y, box.min.y - HEADING_HEIGHT);
    }
    focus->follows_focus = false;
    double end = place_card(home, home->card_count - 1, focus->columns, size.x).max.y + UI_GAP;
    focus->scroll = scalar_clamp(focus->scroll, 0, scalar_max(0, end - size.y));
}

static int draw_cards(const Home *home, HomeFocus *focus, Ui *ui, Box room) {
    Vec2 size = box_size(room);
    focus->columns = scalar_to_int((size.x + UI_GAP) / (LEAST_CARD_WIDTH + UI_GAP), 1, 4);
    scroll(home, focus, ui, size);
    bool pointing = ui->pointer_moved || ui->wheel != 0;
    Box window = ui_pixels(ui, ui_inset(room, -4, 0));
    Box earlier = draw_confine(ui->list, window);
    Vec2 origin = {room.min.x, room.min.y - focus->scroll};
    int chosen = -1;
    for (int i = 0; i < home->card_count; i++) {
        Box box = box_shift(place_card(home, i, focus->columns, size.x), origin);
        if (i == 0 || i == level_count(home)) {
            label_draw(ui, box_at(box.min.x, box.min.y - HEADING_HEIGHT, size.x, HEADING_HEIGHT),
                       (Label){FONT_BOLD, 17, INK_TEXT, ALIGN_LEFT},
                       home->cards[i].is_level ? "Levels" : home->heading);
        }
        if (ui_hovers(ui, room)) {
            focus->card = pointing && ui_hovers(ui, box) ? i : focus->card;
            chosen = ui_button(ui, box, false) ? i : chosen;
        }
        home_draw_card(&home->cards[i], i == focus->card, ui, box, window);
    }
    draw_confine(ui->list, earlier);
    return chosen;
}

HomeResult home_draw(const Home *home, HomeFocus focus, Ui *ui) {
    Box room = ui->bounds;
    ui_veil(ui);
    ui_fill(ui, room, 0, ui_ink(ui, INK_BACKGROUND));
    HomeChoice choice = {-1, draw_side(home, &focus, ui, ui_cut_left(&room, SIDE_WIDTH))};
    room = ui_inset(room, MARGIN, 0);
    Box foot = ui_cut_bottom(&room, FOOT_HEIGHT);
    ui_cut_top(&room, UI_GAP);
    if (home->card_count > 0) {
        choice.card = draw_cards(home, &focus, ui, room);
    } else if (home->if_empty) {
        label_draw(ui, room, label_at(LABEL_QUIET, ALIGN_CENTER), home->if_empty);
    }
    const Sim *focused = focus.card >= 0 ? home->cards[focus.card].sim : NULL;
    const char *hint = focused ? focused->document->head.hint : NULL;
    label_draw(ui, foot, LABEL_QUIET,
               hint             ? hint
               : ui->is_touched ? "Tap a scene, or swipe for more."
                                : "Choose with the arrows and Enter, or click.");
    return (HomeResult){focus, choice};
}
