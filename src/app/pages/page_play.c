// The pause menu, and the result of a level.
#include "app/pages/page.h"

#include "app/files/campaign.h"
#include "app/session/level.h"
#include "system/system.h"
#include "ui/keycap.h"

#include <stdio.h>

static void add_request(const PageContext *context, Menu *menu, const char *label, RequestType type,
                        Shortcut shortcut) {
    const Keymap *keymap = &context->keymap;
    Key key = keymap_key(keymap, &keymap->shortcuts[shortcut]);
    menu_add(menu, label, key == KEY_NONE ? "" : keycap_name(keymap, key).text, (int)type,
             (int)shortcut);
}

static void add_shortcut(const PageContext *context, Menu *menu, const char *label,
                         Shortcut shortcut) {
    add_request(context, menu, label, REQUEST_LEAVE_FOR, shortcut);
}

static void fill_pause(const PageContext *context, const PageState *state, Menu *menu) {
    (void)state;
    menu_begin(menu, "%s", opened_title(&context->workspace->shown->opened));
    menu_add(menu, "Carry on", "", REQUEST_BACK, 0);
    add_shortcut(context, menu, "Restart", SHORTCUT_RESTART);
    add_shortcut(context, menu, "Levels and scenes", SHORTCUT_HOME);
    add_shortcut(context, menu, context->workspace->shown->editing ? "Play" : "Edit",
                 SHORTCUT_EDIT);
    menu_add(menu, "Save, open or start a scene", "", REQUEST_PAGE, PAGE_FILE);
    add_shortcut(context, menu, "Save a replay", SHORTCUT_SAVE_REPLAY);
    add_shortcut(context, menu, "Save a GIF", SHORTCUT_SAVE_GIF);
    menu_add(menu, "Share", "", REQUEST_PAGE, PAGE_SHARE);
    menu_add(menu, "Settings", "", REQUEST_PAGE, PAGE_SETTINGS);
    menu_add(menu, "Change the keys", "", REQUEST_PAGE, PAGE_KEYS);
    add_shortcut(context, menu, "Help", SHORTCUT_HELP);
    if (!SYSTEM_IS_BROWSER) {
        add_shortcut(context, menu, "Quit", SHORTCUT_QUIT);
    }
}

const Page page_pause = {fill_pause};

static void fill_result(const PageContext *context, const PageState *state, Menu *menu) {
    (void)state;
    const Session *session = context->workspace->shown;
    const Verdict *verdict = session->timeline.sim->verdict;
    bool won = verdict->status == STATUS_WON;
    int next = campaign_next_level(context->library, context->records, session->opened.shipped);
    menu_begin(menu, "%s", won || verdict->keeps_score ? verdict->score_text : "Not this time");
    menu_explain(menu, "%s", verdict->summary);
    if (won && next >= 0) {
        menu_add(menu, "Next level", "", REQUEST_OPEN_SHIPPED, next);
    }
    add_shortcut(context, menu, "Try again", SHORTCUT_RESTART);
    if (!won && !verdict->keeps_score && next >= 0) {
        menu_add(menu, "Skip this level", "", REQUEST_OPEN_SHIPPED, next);
    }
    menu_add(menu, "Stay and look", "", REQUEST_BACK, 0);
    add_request(context, menu, "Save a GIF", REQUEST_SHORTCUT, SHORTCUT_SAVE_GIF);
    add_request(context, menu, "Save a replay", REQUEST_SHORTCUT, SHORTCUT_SAVE_REPLAY);
    menu_add(menu, "Share", "", REQUEST_PAGE, PAGE_SHARE);
    add_shortcut(context, menu, "Levels and scenes", SHORTCUT_HOME);
}

static const char *badge_of(const Attempt *attempt) {
    if (attempt->counts) {
        return attempt->is_best ? "Clean run: new record" : "Clean run";
    }
    return !attempt->is_cleared   ? "Not a clean run"
           : attempt->was_rewound ? "Rewound"
                                  : "Slowed down";
}

static MenuResult draw_result(const PageContext *context, const Menu *menu, MenuFocus focus,
                              Ui *ui) {
    const Session *session = context->workspace->shown;
    const Attempt *attempt = &session->attempt;
    LevelRemark remark = level_remark(session, context->records);
    char words[256];
    snprintf(words, sizeof words, "%s%s", remark.text,
             attempt->unlocked > 0 ? "\nYour stars have opened an extra level!" : "");
    ResultCard result = {session->timeline.sim->verdict,
                         &session->finale.tally,
                         remark.text[0] ? badge_of(attempt) : "",
                         words,
                         attempt->counts,
                         session->finale.result_age,
                         context->settings->preferences.reduced_motion};
    return result_draw(&result, menu, focus, ui);
}

const Page page_result = {fill_result, .draw = draw_result, .runs_behind = true};
