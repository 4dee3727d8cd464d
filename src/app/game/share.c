#include "app/game/share.h"

#include "app/files/user_folder.h"
#include "app/game/documents.h"
#include "formats/link.h"
#include "platform/browser.h"

static bool find_site(Game *game, Text *site, Error *error) {
    if (SYSTEM_IS_BROWSER) {
        browser_address(site);
        return true;
    }
    settings_refresh(&game->settings, &game->notice);
    const char *named = game->settings.preferences.site;
    if (named && link_is_one(named)) {
        text_add(site, named);
        return true;
    }
    Text path = {0};
    if (user_path("", game->settings.file.name, &path, error)) {
        error_write(error,
                    "A link needs a site that serves Carom. Name one in %s, as in "
                    "{\"site\": \"https://example.org/carom/\"}",
                    path.bytes);
    }
    text_free(&path);
    return false;
}

static bool copy(Game *game, const Text *link, Shared what, Error *error) {
    const Clipboard *clipboard = &game->viewport.ui.clipboard;
    if (link->failed) {
        return error_set(error, "There is not enough memory to make the link.");
    }
    if (!clipboard->write) {
        return error_set(error, "There is no clipboard to copy the link to.");
    }
    if (link->length > LINK_LIMIT) {
        game->pages.state.too_long = what;
        game_open_page(game, PAGE_TOO_LONG);
        return true;
    }
    clipboard->write(clipboard->context, link->bytes);
    pages_close_all(&game->pages);
    notice_tell(&game->notice, "The link is copied. It holds the whole %s.",
                what == SHARED_SCENE ? "scene" : "replay");
    return true;
}

void share_link(Game *game, Shared what) {
    Text site = {0};
    Text file = {0};
    Text link = {0};
    Error error;
    bool made =
        find_site(game, &site, &error) && session_write(game_session(game), what, &file, &error);
    if (made) {
        link_write(text_string(&site), &file, &link);
    }
    if (!made || !copy(game, &link, what, &error)) {
        notice_error(&game->notice, &error);
    }
    text_free(&site);
    text_free(&file);
    text_free(&link);
}

bool share_take_paste(Game *game, const InputEvent *event) {
    const Ui *ui = &game->viewport.ui;
    bool pastes = input_is_command(event, KEY_V);
    bool copies = game_session(game)->editing &&
                  (input_is_command(event, KEY_C) || input_is_command(event, KEY_X));
    if (ui->typing || !ui->clipboard.read || !(pastes || copies)) {
        return false;
    }
    const char *text = ui->clipboard.read(ui->clipboard.context);
    // Any other address is no business of the editor's, which has objects of its own to paste.
    bool has_link = game_session(game)->editing ? link_has_fragment(text) : link_is_one(text);
    // Copied objects take a link's place, so that they are what is pasted next. A page cannot see
    // whether there is one.
    if (copies && (has_link || SYSTEM_IS_BROWSER)) {
        ui->clipboard.write(ui->clipboard.context, "");
    } else if (has_link && event->type == INPUT_PRESS) {
        game_open(game, text);
    }
    return pastes && has_link;
}
