// A scene's picture with its title, as on the home screen. A Card only borrows what it shows.
#pragma once

#include "sim/kind.h"
#include "ui/ui.h"

#define CARD_TITLE_HEIGHT 28.0
#define CARD_DETAIL_HEIGHT 17.0

typedef struct Card {
    const Sim *sim; // NULL while the scene has not been loaded, or when it cannot be
    const char *title;
    const char *heading; // begins a new group of cards; may be NULL
    const char *hint;    // may be NULL
    char detail[40];     // a best score, for one
    int number;          // of a level, or 0
    int stars;
    int stars_lacking; // to open it
    bool is_helped;    // some of its stars were won with rewind or slow motion
    bool is_moving;
    double blend; // while it moves
} Card;

static inline bool card_has_detail(const Card *card) {
    return card->number > 0 || card->detail[0];
}

// `window` is the pixels that show.
void card_draw(const Card *card, bool focused, const Ui *ui, Box box, Box window);

// The picture alone, wide: its setting fills `box`, and the world is fitted into `stage`.
void card_draw_banner(const Card *card, const Ui *ui, Box box, Box stage, Box window);
