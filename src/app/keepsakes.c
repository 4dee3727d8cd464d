#include "app/keepsakes.h"

#include "app/screenshot.h"
#include "formats/output.h"
#include "formats/trace.h"
#include "platform/system.h"

#include <limits.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef bool Saver(Game *game, const char *path, Error *error);

static bool choose_path(const Game *game, const char *folder, const char *suffix, Text *path) {
    if (!system_user_folder(path)) {
        return false;
    }
    text_add(path, folder);
    mkdir(text_string(path), 0777); // if this fails, saving will say why
    time_t now = time(NULL);
    struct tm local;
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    text_format(path, "/%s-%s", game->session->timeline.sim->kind->name, date);
    size_t stem = path->length;
    text_add(path, suffix);
    for (int copy = 2; !path->failed && access(text_string(path), F_OK) == 0; copy++) {
        text_cut(path, stem);
        text_format(path, "-%d%s", copy, suffix);
    }
    return !path->failed;
}

static bool save(Game *game, const char *folder, const char *suffix, Saver *saver, Error *error) {
    Text path = {0};
    bool saved = choose_path(game, folder, suffix, &path)
                     ? saver(game, text_string(&path), error)
                     : error_set(error, "Carom's folder in your home cannot be made");
    if (saved) {
        game_tell(game, "Saved %s", text_string(&path));
    }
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
    return save(game, "screenshots", ".png", write_screenshot, error);
}

bool keepsake_save_replay(Game *game, Error *error) {
    return save(game, "replays", ".replay", write_replay, error);
}

bool keepsake_save_plot(Game *game, Error *error) {
    return save(game, "plots", ".csv", write_plot, error);
}
