#include "app/pages.h"

#include "app/game.h"
#include "ui/keycap.h"

#include <assert.h>

// A result comes up while the player may still be hammering the main key.
#define RESULT_DEAF_SECONDS 0.5

const Page page_home = {0};

bool pages_hold(const Pages *pages, const Page *page) {
    for (int i = 0; i < pages->depth; i++) {
        if (pages->stack[i] == page) {
            return true;
        }
    }
    return false;
}

void pages_open(Game *game, const Page *page) {
    Pages *pages = &game->pages;
    while (pages_hold(pages, page)) {
        pages_back(game);
    }
    assert(pages->depth < PAGE_DEPTH);
    game_let_go(game);
    game->overlays.help = false;
    pages->focus[pages->depth] = (MenuFocus){0};
    pages->stack[pages->depth++] = page;
    pages->age = 0;
    pages->has_had_press = false;
    if (page == &page_home) {
        gallery_show(&pages->gallery, game->library, &game->session->opened);
    }
    game->is_dirty = true;
}

void pages_back(Game *game) {
    Pages *pages = &game->pages;
    if (pages_top(pages) == &page_home) {
        gallery_free(&pages->gallery);
    }
    pages->depth -= pages->depth > 0;
    pages->awaits_key = false;
    game->is_dirty = true;
}

void pages_close_all(Game *game) {
    while (game->pages.depth > 0) {
        pages_back(game);
    }
}

void pages_free(Pages *pages) {
    list_free(&pages->menu.items);
    gallery_free(&pages->gallery);
}

void pages_go_back(Game *game, MenuChoice choice) {
    (void)choice;
    pages_back(game);
}

void pages_open_shipped(Game *game, MenuChoice choice) {
    game_open(game, library_scene(game->library, choice.number)->name);
}

void pages_perform(Game *game, MenuChoice choice) {
    pages_close_all(game);
    game_perform(game, (Shortcut)choice.number);
}

void pages_add_shortcut(Game *game, Menu *menu, const char *label, Shortcut shortcut) {
    Key key = keymap_key(&game->keymap, &game->keymap.shortcuts[shortcut]);
    menu_add(menu, label, key == KEY_NONE ? "" : keycap_name(&game->keymap, key).text,
             pages_perform, shortcut);
}

static void obey_menu(Game *game, MenuChoice choice) {
    if (choice.handler) {
        game_chime(game, CHIME_CHOOSE);
        game->is_dirty = true;
        choice.handler(game, choice);
    }
}

static void obey_home(Game *game, HomeChoice choice) {
    const Gallery *gallery = &game->pages.gallery;
    game->is_dirty = game->is_dirty || gallery->loaded_shelf != gallery->focus.shelf;
    if (choice.card < 0 && choice.button < 0) {
        return;
    }
    game_chime(game, CHIME_CHOOSE);
    if (choice.card >= 0) {
        game_open(game, library_scene(game->library, gallery->entries[choice.card].shipped)->name);
    } else if (choice.button == GALLERY_NEW || choice.button == GALLERY_OPEN) {
        game_perform(game, choice.button == GALLERY_NEW ? SHORTCUT_NEW : SHORTCUT_OPEN);
    } else if (choice.button == GALLERY_SETTINGS) {
        pages_open(game, &page_settings);
    } else {
        game_perform(game, SHORTCUT_QUIT);
    }
}

static void navigate(Game *game, const Page *page, MenuMove move) {
    Pages *pages = &game->pages;
    if (move == MENU_BACK) {
        pages_back(game);
        return;
    }
    if (move != MENU_CHOOSE) {
        game_chime(game, CHIME_MOVE);
    }
    if (page == &page_home) {
        const Home *home = gallery_home(&pages->gallery, game->library, &game->records);
        obey_home(game, home_navigate(home, &pages->gallery.focus, move));
    } else if (page != &page_result || move != MENU_CHOOSE || pages->age >= RESULT_DEAF_SECONDS) {
        obey_menu(game, menu_navigate(&pages->menu, &pages->focus[pages->depth - 1], move));
    }
}

static bool type_into(Game *game, const Page *page, const InputEvent *event) {
    bool navigates = key_is_on_pad(event->key) || event->key == KEY_UP || event->key == KEY_DOWN;
    if (!game->pages.menu.field || navigates) {
        return false;
    }
    TextOutcome outcome = text_field_event(game->pages.menu.field, &game->ui, event);
    if (outcome == TEXT_ACCEPTED || outcome == TEXT_CANCELLED) {
        navigate(game, page, outcome == TEXT_ACCEPTED ? MENU_CHOOSE : MENU_BACK);
    }
    return true;
}

bool pages_event(Game *game, const InputEvent *event) {
    Pages *pages = &game->pages;
    const Page *page = pages_top(pages);
    pages->has_had_press = pages->has_had_press || event->type == INPUT_PRESS;
    if (event->type == INPUT_REPEAT && !pages->has_had_press) {
        return true;
    }
    if (pages->awaits_key) {
        if (event->type == INPUT_PRESS) {
            page_keys_take(game, event->key);
        }
        return true;
    }
    if (page->fill) {
        page->fill(game, &pages->menu);
        if (type_into(game, page, event)) {
            return true;
        }
    }
    MenuMove move = menu_move_of(event);
    if (move != MENU_STAY) {
        navigate(game, page, move);
    }
    return move != MENU_STAY || page->is_question;
}

void pages_draw(Game *game) {
    Pages *pages = &game->pages;
    const Page *page = pages_top(pages);
    game->ui.muffled = pages->awaits_key;
    if (page == &page_home) {
        const Home *home = gallery_home(&pages->gallery, game->library, &game->records);
        obey_home(game, home_draw(home, &pages->gallery.focus, &game->ui));
    } else if (page) {
        page->fill(game, &pages->menu);
        obey_menu(game, menu_draw(&pages->menu, &pages->focus[pages->depth - 1], &game->ui));
    }
}
