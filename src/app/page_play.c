// The pause menu, and the result of a level.
#include "app/game.h"

static void open_page(Game *game, MenuChoice choice) {
    static const Page *const pages[] = {&page_settings, &page_keys, &page_file};
    pages_open(game, pages[choice.number]);
}

static void fill_pause(Game *game, Menu *menu) {
    menu_begin(menu, "%s", opened_title(&game->session->opened));
    menu_add(menu, "Carry on", "", pages_go_back, 0);
    pages_add_shortcut(game, menu, "Restart", SHORTCUT_RESTART);
    pages_add_shortcut(game, menu, "Levels and scenes", SHORTCUT_HOME);
    pages_add_shortcut(game, menu, game->session->editing ? "Play" : "Edit", SHORTCUT_EDIT);
    menu_add(menu, "Save, open or start a scene", "", open_page, 2);
    pages_add_shortcut(game, menu, "Save a replay", SHORTCUT_SAVE_REPLAY);
    menu_add(menu, "Settings", "", open_page, 0);
    menu_add(menu, "Change the keys", "", open_page, 1);
    pages_add_shortcut(game, menu, "Help", SHORTCUT_HELP);
    pages_add_shortcut(game, menu, "Quit", SHORTCUT_QUIT);
}

const Page page_pause = {fill_pause};

// The shipped level after this one, in this kind or the next; -1 when there is none.
static int next_level(const Game *game) {
    int shipped = game->session->opened.shipped;
    for (int i = shipped + 1; shipped >= 0 && i < game->library->scenes.count; i++) {
        if (library_scene(game->library, i)->is_level) {
            return i;
        }
    }
    return -1;
}

static void explain_win(const Game *game, const Verdict *verdict, Menu *menu) {
    const Attempt *attempt = &game->session->attempt;
    const Best *best = records_find(&game->records, attempt->level);
    if (!attempt->counts) {
        menu_explain(menu, "%s\nA run with rewind or other help sets no record.", verdict->summary);
    } else if (attempt->is_best || !best || !best->score_text) {
        menu_explain(menu, "%s\nThis is your best yet.", verdict->summary);
    } else {
        menu_explain(menu, "%s\nYour best: %s", verdict->summary, best->score_text);
    }
}

static void fill_result(Game *game, Menu *menu) {
    const Verdict *verdict = game->session->timeline.sim->verdict;
    bool won = verdict->status == STATUS_WON;
    int next = next_level(game);
    menu_begin(menu, "%s", won ? verdict->score_text : "Not this time");
    menu_explain(menu, "%s", verdict->summary);
    menu->has_stars = won;
    menu->stars = verdict->stars;
    if (won) {
        explain_win(game, verdict, menu);
    }
    if (won && next >= 0) {
        menu_add(menu, "Next level", "", pages_open_shipped, next);
    }
    pages_add_shortcut(game, menu, "Try again", SHORTCUT_RESTART);
    if (!won && next >= 0) {
        menu_add(menu, "Skip to the next level", "", pages_open_shipped, next);
    }
    menu_add(menu, "Stay here, to look or rewind", "", pages_go_back, 0);
    pages_add_shortcut(game, menu, "Save a replay", SHORTCUT_SAVE_REPLAY);
    pages_add_shortcut(game, menu, "Levels and scenes", SHORTCUT_HOME);
}

const Page page_result = {fill_result, .runs_behind = true};
