// A menu over the game, worked with keys, a gamepad or the mouse alike. Its owner fills a Menu
// afresh whenever it is needed, and keeps only the MenuFocus. A Menu owns its list of items.
#pragma once

#include "ui/text_field.h"

typedef enum MenuMove {
    MENU_STAY,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CHOOSE,
    MENU_BACK,
} MenuMove;

typedef struct MenuItem {
    char label[128];
    char value[64];      // shown at the right
    int command, number; // what they mean is up to the menu's owner; command 0 makes a heading
    const char *about;   // borrowed; shown in place of the menu's text while it has the focus
    bool steps;          // left and right change its value
} MenuItem;

typedef struct Menu {
    char title[160];
    char text[640];
    const TextField *field; // above the items; may be NULL
    bool is_wide;
    List items; // of MenuItem
} Menu;

typedef struct MenuFocus {
    int item, first_shown;
    double swiped; // points, short of a whole row
} MenuFocus;

// What the player did to an item. Command 0 means nothing.
typedef struct MenuChoice {
    int command, number;
    int way; // 0 when it is chosen, and -1 or 1 when its value is stepped
} MenuChoice;

// Titles a zeroed menu.
void menu_begin(Menu *menu, const char *format, ...) PRINTF_LIKE(2);
void menu_explain(Menu *menu, const char *format, ...) PRINTF_LIKE(2);
void menu_add(Menu *menu, const char *label, const char *value, int command, int number);
void menu_add_stepper(Menu *menu, const char *label, const char *value, int command, int number);
void menu_describe_last(Menu *menu, const char *about);
void menu_free(Menu *menu);

// What a key or button means in a menu.
MenuMove menu_move_of(const InputEvent *event);
MenuChoice menu_navigate(const Menu *menu, MenuFocus *focus, MenuMove move);

// Where the mouse has left the focus and the caret, and what it chose.
typedef struct MenuResult {
    MenuFocus focus;
    TextField field;
    MenuChoice choice;
} MenuResult;

MenuResult menu_draw(const Menu *menu, MenuFocus focus, Ui *ui);

// Three stars in a row, `earned` of them lit, filling the box's height from its left.
void menu_draw_stars(const Ui *ui, Box box, int earned);
