// The home screen: a picture of each level and scene of one kind, with stars and best scores.
// A Home only borrows what it shows.
#pragma once

#include "sim/kind.h"
#include "ui/menu.h"

typedef struct Card {
    const Sim *sim; // NULL when the scene could not be loaded
    const char *title;
    bool is_level;
    int stars;
    const char *best; // may be NULL
} Card;

typedef struct Shelf {
    const char *label;
    int stars, most_stars;
} Shelf;

enum {
    HOME_MAX_SHELVES = 8,
    HOME_MAX_CARDS = 64,
    HOME_BUTTONS = 4
};

typedef struct Home {
    Shelf shelves[HOME_MAX_SHELVES]; // one for each kind, and the user's own
    int shelf_count;
    Card cards[HOME_MAX_CARDS]; // of the open shelf, levels first
    int card_count;
    const char *heading; // over the cards that are no levels
    const char *if_empty;
    const char *buttons[HOME_BUTTONS]; // below the shelves
} Home;

typedef struct HomeFocus {
    int shelf;   // the open one
    int side;    // the focus at the left: a shelf, or a button after the shelves
    int card;    // the focus among the cards, or -1 while it is at the left
    int columns; // as last drawn
    double scroll;
    bool follows_focus; // scroll it into view
} HomeFocus;

// Each is -1 when it was not chosen.
typedef struct HomeChoice {
    int card, button;
} HomeChoice;

HomeChoice home_navigate(const Home *home, HomeFocus *focus, MenuMove move);

// Where the mouse has left the focus, and what it chose.
typedef struct HomeResult {
    HomeFocus focus;
    HomeChoice choice;
} HomeResult;

HomeResult home_draw(const Home *home, HomeFocus focus, Ui *ui);

// `window` is the pixels that show.
void home_draw_card(const Card *card, bool focused, const Ui *ui, Box box, Box window);
