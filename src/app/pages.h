// The screens that lie over the game: home, pause, results, settings and questions. They stack,
// and the top one takes all input. Pages owns its menu and gallery.
#pragma once

#include "app/gallery.h"
#include "ui/shortcut.h"

typedef struct Page {
    void (*fill)(Game *game, Menu *menu); // NULL for the home screen
    bool runs_behind;                     // the scene does not stop for it
    bool is_question;                     // it must be answered, so shortcuts do not close it
} Page;

extern const Page page_home, page_pause, page_result, page_settings, page_keys;

enum {
    PAGE_DEPTH = 16 // more than there are pages, and none is in the stack twice
};

typedef struct Pages {
    const Page *stack[PAGE_DEPTH];
    MenuFocus focus[PAGE_DEPTH];
    int depth;
    double age;         // seconds since the top page opened
    bool has_had_press; // since then; a key that was already held for play must not work the menu
    Menu menu;
    Gallery gallery;
    bool awaits_key; // for the control below
    int key_scope, key_row;
} Pages;

static inline const Page *pages_top(const Pages *pages) {
    return pages->depth > 0 ? pages->stack[pages->depth - 1] : NULL;
}

bool pages_hold(const Pages *pages, const Page *page);
void pages_open(Game *game, const Page *page);
void pages_back(Game *game);
void pages_close_all(Game *game);
void pages_free(Pages *pages);

// Takes a key or text for the top page. False leaves it to be a shortcut.
bool pages_event(Game *game, const InputEvent *event);
void pages_draw(Game *game);

// Menu handlers that several pages use.
MenuHandler pages_go_back;
MenuHandler pages_open_shipped; // `number` is the scene's index in the library
MenuHandler pages_perform;      // closes the pages and performs the Shortcut in `number`

// An item that performs a shortcut, with its key beside it.
void pages_add_shortcut(Game *game, Menu *menu, const char *label, Shortcut shortcut);

// The key that is next pressed, while the keys page waits for one.
void page_keys_take(Game *game, Key key);
