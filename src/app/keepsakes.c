#include "app/keepsakes.h"

#include "app/screenshot.h"
#include "app/user_folder.h"
#include "formats/output.h"
#include "formats/trace.h"

#include <limits.h>
#include <time.h>

typedef bool Saver(Game *game, const char *path, Error *error);

static bool save(Game *game, const char *folder, const char *suffix, Saver *saver, Error *error) {
    time_t now = time(NULL);
    struct tm local;
    char date[32];
    strftime(date, sizeof date, "-%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    Text stem = {0};
    Text path = {0};
    bool saved = user_path(folder, game->session->timeline.sim->kind->name, &stem, error);
    if (saved) {
        text_add(&stem, date);
        output_unused_path(text_string(&stem), suffix, &path);
        saved = saver(game, text_string(&path), error);
    }
    if (saved) {
        game_tell(game, "Saved %s", text_string(&path));
    }
    text_free(&stem);
    text_free(&path);
    return saved;
}

static bool write_screenshot(Game *game, const char *path, Error *error) {
    return screenshot_save(&game->list, game->fonts, path, error);
}

static bool write_replay(Game *game, const char *path, Error *error) {
    return session_save_replay(game->session, path, error);
}

static bool write_plot(Game *game, const char *path, Error *error) {
    Session *session = game->session;
    timeline_seek_cancel(&session->timeline);
    series_fill(&session->series, &session->timeline, INT_MAX);
    Text text = {0};
    trace_write_series(&session->series, timeline_tick(&session->timeline), &text);
    bool saved = output_save(path, &text, error);
    text_free(&text);
    return saved;
}

bool keepsake_save_screenshot(Game *game, Error *error) {
    return save(game, "screenshots/", ".png", write_screenshot, error);
}

bool keepsake_save_replay(Game *game, Error *error) {
    return save(game, FOLDER_REPLAYS, ".replay", write_replay, error);
}

bool keepsake_save_plot(Game *game, Error *error) {
    return save(game, "plots/", ".csv", write_plot, error);
}
