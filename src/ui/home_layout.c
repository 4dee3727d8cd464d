#include "ui/home_layout.h"

#define LEAST_CARD_WIDTH 158.0
#define PICTURE_SHAPE 0.6
#define TOP_MARGIN 4.0 // for the focus's rim

// The front page's groups are of six, and leave no gaps.
static int count_columns(const Home *home, double width) {
    if (home->is_front) {
        int columns = scalar_to_int(width / (0.9 * LEAST_CARD_WIDTH + UI_GAP), 3, 6);
        return columns == 6 ? 6 : 3;
    }
    return scalar_to_int((width + UI_GAP) / (LEAST_CARD_WIDTH + UI_GAP), 1, 5);
}

static double lay_out_banner(Vec2 room, HomeLayout *layout) {
    double height = scalar_clamp(0.47 * room.y, 222, 0.5 * scalar_max(room.x, 444));
    Box banner = box_at(0, TOP_MARGIN, room.x, height);
    Box words = ui_inset(
        ui_cut_left(&(Box){banner.min, banner.max}, scalar_clamp(0.33 * room.x, 224, 330)), 22, 20);
    layout->cells[HOME_PLAY] = (struct HomeCell){0, 0, ui_cut_bottom(&words, 56)};
    layout->cells[HOME_BANNER] = (struct HomeCell){0, 1, banner};
    return banner.max.y;
}

void home_lay_out(const Home *home, Vec2 room, HomeLayout *layout) {
    int columns = count_columns(home, room.x), row = 0, column = columns;
    double pitch = (room.x + UI_GAP) / columns, top = 0;
    layout->height = home->is_front ? lay_out_banner(room, layout) : 0;
    for (int i = home->is_front ? HOME_BANNER_CARDS : 0; i < home->card_count; i++) {
        const Card *card = &home->cards[i];
        if (card->heading || column == columns) {
            top = layout->height + (card->heading ? HOME_HEADING_HEIGHT : UI_GAP);
            row++;
            column = 0;
        }
        double height = (pitch - UI_GAP) * PICTURE_SHAPE + CARD_TITLE_HEIGHT +
                        (card_has_detail(card) ? CARD_DETAIL_HEIGHT : 0);
        layout->cells[i] =
            (struct HomeCell){row, column, box_at(column * pitch, top, pitch - UI_GAP, height)};
        layout->height = scalar_max(layout->height, top + height);
        column++;
    }
}

// The card in `row` that is nearest to `column`, or -1.
static int card_near(const Home *home, const HomeLayout *layout, int row, int column) {
    int found = -1;
    for (int i = 0; i < home->card_count; i++) {
        found = layout->cells[i].row == row && layout->cells[i].column <= column ? i : found;
    }
    return found;
}

void home_focus_side(const Home *home, HomeFocus *focus, int side) {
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
        home_focus_side(home, focus, (focus->side + down + sides) % sides);
        focus->card = (move == MENU_CHOOSE || right > 0) && home->card_count > 0 ? 0 : -1;
        return (HomeChoice){-1, -1};
    }
    HomeLayout layout;
    home_lay_out(home, focus->room, &layout);
    struct HomeCell cell = layout.cells[focus->card];
    int next = card_near(home, &layout, cell.row + down, cell.column + right);
    if (cell.column + right < 0) {
        home_focus_side(home, focus, focus->shelf);
    } else if (next >= 0) {
        focus->card = next;
    }
    return (HomeChoice){move == MENU_CHOOSE ? focus->card : -1, -1};
}
