#include "app/game/export.h"

#include "app/files/user_folder.h"
#include "app/game/frame.h"
#include "formats/output.h"
#include "formats/tables.h"
#include "platform/picture.h"
#include "system/system.h"

#include <limits.h>
#include <string.h>

typedef bool Saver(Game *game, const char *path, Error *error);

static bool choose_path(const char *folder, const char *name, const char *suffix, Text *path,
                        Error *error) {
    Text stem = {0};
    bool chosen = true;
    if (SYSTEM_IS_BROWSER) {
        text_format(&stem, SYSTEM_DOWNLOADS "%s", *path_name(name) ? path_name(name) : "carom");
    } else {
        chosen = user_named_path(folder, name, suffix, &stem, error);
    }
    if (chosen) {
        bool has_suffix = text_has_suffix(text_string(&stem), suffix);
        text_cut(&stem, stem.length - (has_suffix ? strlen(suffix) : 0));
        output_unused_path(text_string(&stem), suffix, path);
    }
    text_free(&stem);
    return chosen;
}

typedef struct DatedName {
    char text[128];
} DatedName;

static DatedName dated_name(const Game *game) {
    DatedName name;
    snprintf(name.text, sizeof name.text, "%s%s", session_kind(game_session(game))->name,
             system_date(system_now(), "-%Y-%m-%d-%H%M%S").text);
    return name;
}

static void tell_saved(Game *game, const Text *path) {
    if (SYSTEM_IS_BROWSER) {
        notice_tell(&game->notice, "%s is in your downloads.", path_name(text_string(path)));
    } else {
        notice_tell(&game->notice, "Saved %s", text_string(path));
    }
}

static bool save_as(Game *game, const char *folder, const char *name, const char *suffix,
                    Saver *saver, Error *error) {
    Text path = {0};
    bool saved =
        choose_path(folder, name, suffix, &path, error) && saver(game, text_string(&path), error);
    if (saved) {
        tell_saved(game, &path);
    }
    text_free(&path);
    return saved;
}

static bool save(Game *game, const char *folder, const char *suffix, Saver *saver, Error *error) {
    return save_as(game, folder, dated_name(game).text, suffix, saver, error);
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

static bool write_table(Game *game, Exported what, const char *path, Error *error) {
    Session *session = game_session(game);
    Study *study = &session->study;
    int64_t now = timeline_tick(&session->timeline);
    Text text = {0};
    if (what == EXPORTED_RESULTS) {
        tables_write_results(&study->results, ",", &text);
    } else {
        timeline_seek_cancel(&session->timeline);
        series_fill(&study->series, &session->timeline, 0, INT_MAX);
        tables_write_series(&study->series, study_start(&study->view, now), now, &text);
    }
    bool saved = output_save(path, &text, error);
    text_free(&text);
    return saved;
}

static bool write_plots(Game *game, const char *path, Error *error) {
    return write_table(game, EXPORTED_PLOTS, path, error);
}

static bool write_results(Game *game, const char *path, Error *error) {
    return write_table(game, EXPORTED_RESULTS, path, error);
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

bool export_named(Game *game, Exported what, const char *name, Error *error) {
    static const struct {
        const char *folder, *suffix;
        Saver *saver;
    } sorts[] = {[EXPORTED_SCENE] = {FOLDER_SCENES, ".json", write_scene},
                 [EXPORTED_REPLAY] = {FOLDER_REPLAYS, ".replay", write_replay},
                 [EXPORTED_PLOTS] = {"plots/", ".csv", write_plots},
                 [EXPORTED_RESULTS] = {"plots/", ".csv", write_results},
                 [EXPORTED_ANSWERS] = {FOLDER_REPLAYS, ".replay", write_replay}};
    return save_as(game, sorts[what].folder, name, sorts[what].suffix, sorts[what].saver, error);
}

bool export_gif(Game *game, Error *error) {
    if (clip_is_busy(&game->clip)) {
        return true;
    }
    const Session *session = game_session(game);
    Screen screen = frame_screen(&session->timeline, &session->opened, game->library);
    screen.overlays = game->viewport.overlays;
    screen.lens = session->lens;
    screen.study = &session->study;
    screen.view.reduced_motion = game->settings.preferences.reduced_motion;
    Text path = {0};
    bool begun = choose_path("screenshots/", dated_name(game).text, ".gif", &path, error);
    AnimationSetup setup = {text_string(&path),
                            (int)game->viewport.size.x,
                            (int)game->viewport.size.y,
                            .to = finale_last_tick(&session->finale, &session->timeline),
                            .palette = &game->settings.palette,
                            .fonts = game->fonts};
    begun = begun && clip_begin(&game->clip, &screen, setup, error);
    if (begun) {
        notice_tell(&game->notice, "Making a GIF of the last few seconds.");
    }
    text_free(&path);
    return begun;
}

void export_gif_work(Game *game) {
    bool is_done = false;
    Error error;
    if (!clip_work(&game->clip, &is_done, &error)) {
        notice_error(&game->notice, &error);
    } else if (is_done) {
        tell_saved(game, &game->clip.path);
    } else {
        return;
    }
    clip_free(&game->clip);
    game->is_dirty = true;
}
