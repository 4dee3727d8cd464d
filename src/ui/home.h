// The home screen: shelves at the left, and the open one's scenes as cards. The front page leads
// with a banner in which a scene plays. A Home only borrows what it shows.
#pragma once

#include "ui/card.h"
#include "ui/menu.h"

typedef struct Shelf {
    const char *label;
    int stars, most_stars;
} Shelf;

enum {
    HOME_MAX_SHELVES = 10,
    HOME_MAX_CARDS = 96,
    HOME_BUTTONS = 4
};

// The front page's first two cards.
enum {
    HOME_PLAY,
    HOME_BANNER,
    HOME_BANNER_CARDS
};

typedef struct Home {
    Shelf shelves[HOME_MAX_SHELVES];
    int shelf_count;
    Card cards[HOME_MAX_CARDS]; // of the open shelf
    int card_count;
    bool is_front;
    const char *if_empty;
    const char *buttons[HOME_BUTTONS]; // below the shelves
} Home;

typedef struct HomeFocus {
    int shelf; // the open one
    int side;  // the focus at the left: a shelf, or a button after the shelves
    int card;  // the focus among the cards, or -1 while it is at the left
    double scroll;
    bool follows_focus;       // scroll it into view
    Vec2 room;                // for the cards, as last drawn
    int first_seen, end_seen; // the cards that were then in view
    bool is_stirred;          // the pointer moved or the list scrolled in that frame
} HomeFocus;

// Each is -1 when it was not chosen.
typedef struct HomeChoice {
    int card, button;
} HomeChoice;

// Where the mouse has left the focus, and what it chose.
typedef struct HomeResult {
    HomeFocus focus;
    HomeChoice choice;
} HomeResult;

HomeResult home_draw(const Home *home, HomeFocus focus, Ui *ui);
