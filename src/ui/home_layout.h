// Where the home screen's cards lie, and the way among them by keys. Lengths are in points, from
// the top left of the list.
#pragma once

#include "ui/home.h"

#define HOME_HEADING_HEIGHT 38.0

typedef struct HomeLayout {
    struct HomeCell {
        int row, column;
        Box box;
    } cells[HOME_MAX_CARDS];
    double height;
} HomeLayout;

void home_lay_out(const Home *home, Vec2 room, HomeLayout *layout);

// Moves the focus to the left, and opens the shelf that is there.
void home_focus_side(const Home *home, HomeFocus *focus, int side);

HomeChoice home_navigate(const Home *home, HomeFocus *focus, MenuMove move);
