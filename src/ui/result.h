// The card that tells how a level ended. It stands beside the scene, which stays in sight: a tally
// counts up, the stars land, and a menu's items are its buttons.
#pragma once

#include "sim/sim.h"
#include "ui/menu.h"

enum {
    RESULT_FIGURES = 4
};

// A kind's figures as they stood at the end.
typedef struct Reckoning {
    struct {
        char label[32], value[40];
    } figures[RESULT_FIGURES];
    int count;
} Reckoning;

Reckoning result_reckon(const Sim *sim);

typedef struct ResultCard {
    const Verdict *verdict;
    const Reckoning *tally;
    const char *badge, *remark; // whether the run was clean, and what that means; may be empty
    bool is_clean;
    double seconds; // since the card came up
    bool is_still;
} ResultCard;

// How many of the stars that were won have landed by then.
int result_stars_landed(int stars, double seconds);

// Cuts the card's place off `room`.
Box result_cut(Box *room);

MenuResult result_draw(const ResultCard *result, const Menu *menu, MenuFocus focus, Ui *ui);
