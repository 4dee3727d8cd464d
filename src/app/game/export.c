#include "app/game/export.h"

#include "app/files/user_folder.h"
#include "formats/output.h"
#include "formats/trace.h"
#include "platform/picture.h"
#include "system/system.h"

#include <limits.h>

typedef bool Saver(Game *game, const char *path, Error *error);

static bool save(Game *game, const char *folder, const char *suffix, Saver *saver, Error *error) {
    Text stem = {0};
    Text path = {0};
    const char *kind = session_kind(game_session(game))->name;
    if (SYSTEM_IS_BROWSER) {
        text_format(&stem, SYSTEM_DOWNLOADS "%s", kind);
    }
    bool saved = SYSTEM_IS_BROWSER || user_path(folder, kind, &stem, error);
    if (saved) {
        text_add(&stem, system_date(system_now(), "-%Y-%m-%d-%H%M%S").text);
        output_unused_path(text_string(&stem), suffix, &path);
        saved = saver(game, text_string(&path), error);
    }
    if (saved && SYSTEM_IS_BROWSER) {
        notice_tell(&game->notice, "%s is in your downloads.", path_name(text_string(&path)));
    } else if (saved) {
        notice_tell(&game->notice, "Saved %s", text_string(&path));
    }
    text_free(&stem);
    text_free(&path);
    return saved;
}

bool export_picture(const DrawList *list, Fonts *fonts, const char *path, Error *error) {
    Text png = {0};
    bool saved = picture_encode(list, fonts, &png, error) && output_save(path, &png, error);
    text_free(&png);
    return saved;
}

static bool write_screenshot(Game *game, const char *path, Error *error) {
    return export_picture(game->viewport.ui.list, game->fonts, path, error);
}

static bool write_replay(Game *game, const char *path, Error *error) {
    return session_export(game_session(game), SHARED_REPLAY, path, error);
}

static bool write_scene(Game *game, const char *path, Error *error) {
    return session_export(game_session(game), SHARED_SCENE, path, error);
}

static bool write_plot(Game *game, const char *path, Error *error) {
    Session *session = game_session(game);
    timeline_seek_cancel(&session->timeline);
    series_fill(&session->series, &session->timeline, INT_MAX);
    Text text = {0};
    trace_write_series(&session->series, timeline_tick(&session->timeline), &text);
    bool saved = output_save(path, &text, error);
    text_free(&text);
    return saved;
}

bool export_screenshot(Game *game, Error *error) {
    return save(game, "screenshots/", ".png", write_screenshot, error);
}

bool export_scene(Game *game, Error *error) {
    return save(game, FOLDER_SCENES, ".json", write_scene, error);
}

bool export_replay(Game *game, Error *error) {
    return save(game, FOLDER_REPLAYS, ".replay", write_replay, error);
}

bool export_plot(Game *game, Error *error) {
    return save(game, "plots/", ".csv", write_plot, error);
}
