// The files in tests/version-1/ were saved by the first release. Every later one must open them
// whole, so they are never made again or edited. version_1.sh plays the replays.
#include "formats/scene_file.h"
#include "support/play.h"
#include "support/player.h"

#include <glob.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define FOLDER CAROM_SOURCE_DIR "/tests/version-1/"

// `now` may have more keys, but all that `then` says must be in it.
static void expect_kept(const json_t *then, const json_t *now, const char *name) {
    if (json_is_object(then)) {
        const char *key;
        json_t *value;
        json_object_foreach((json_t *)then, key, value) {
            expect_kept(value, json_object_get(now, key), key);
        }
    } else if (json_is_array(then) && json_array_size(then) == json_array_size(now)) {
        for (size_t i = 0; i < json_array_size(then); i++) {
            expect_kept(json_array_get(then, i), json_array_get(now, i), name);
        }
    } else if (!json_equal(then, now)) {
        fail_msg("`%s` is lost or changed", name);
    }
}

TEST(saved_scenes_keep_every_value_and_run) {
    glob_t found;
    assert_int_equal(glob(FOLDER "saved/*.json", 0, NULL, &found), 0);
    static const char *const more[] = {FOLDER "laser.json",  FOLDER "orbit.json",
                                       FOLDER "slopes.json", FOLDER "artillery.json",
                                       FOLDER "track.json",  FOLDER "playground.json"};
    for (int i = 0; i < COUNT_OF(more); i++) {
        assert_int_equal(glob(more[i], GLOB_APPEND, NULL, &found), 0);
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        Play play = play_file(path);
        Text text = {0};
        scene_write(play.document, &text);
        json_t *then = json_load_file(path, 0, NULL), *now = json_loads(text.bytes, 0, NULL);
        assert_true(json_object_size(then) > 5);
        json_object_del(then, "version");
        expect_kept(then, now, path);
        play_steps(&play, 60);
        expect_near(play_number(&play, "tick"), 60, 0);
        json_decref(then);
        json_decref(now);
        text_free(&text);
        play_end(&play);
    }
    globfree(&found);
}

// Starts the game with the file at `path` in the player's folder, under `name`.
static Player *player_with(const char *path, const char *name) {
    char to[32];
    snprintf(to, sizeof to, "carom/%s", name);
    Player *player = player_start("{'scene': 'laser', 'damping': 0}");
    Text text = sandbox_read(path);
    mkdir("carom", 0700);
    sandbox_write(to, text.bytes);
    text_free(&text);
    player_start_again(player, "scene.json");
    return player;
}

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

TEST(settings_keep_every_value_and_their_keys_work) {
    Player *player = player_with(FOLDER "settings.json", "settings.json");
    const Preferences *kept = &player->game.settings.preferences;
    expect_near(kept->volume, 0.6, 0);
    expect_near(kept->interface_scale, 0.9, 0);
    assert_true(kept->mute && kept->full_screen && kept->reduced_motion &&
                !player->game.settings.file.is_locked);
    assert_int_equal(kept->theme, THEME_LIGHT);
    player_hold(player, KEY_I, true);
    player_wait(player, 0.5);
    expect_at_least(player_body(player, -1).vel.x, 1);
    player_end(player);
}

static bool is_bound(const Keyboard *keyboard, const char *control, const char *key) {
    for (int s = 0; s < SCOPE_COUNT; s++) {
        const struct Scope *scope = &keyboard->scopes[s];
        for (const Control *row = scope->rows; row < scope->rows + scope->count; row++) {
            char name[128];
            snprintf(name, sizeof name, "%s.%s", scope->name, row->name);
            if (strcmp(name, control) == 0) {
                return strcmp(key_name(row->keys[0] ? row->keys[0] : row->pad[0]).text, key) == 0;
            }
        }
    }
    return false;
}

TEST(every_control_and_key_keeps_its_name) {
    const char *path = FOLDER "settings-every-control.json";
    Player *player = player_with(path, "settings.json");
    json_t *then = json_load_file(path, 0, NULL), *keys = json_object_get(then, "keys"), *row;
    assert_true(json_array_size(keys) > 100);
    size_t i;
    json_array_foreach(keys, i, row) {
        if (!is_bound(&player->game.settings.keyboard, text_at(row, "control"),
                      text_at(row, "keys"))) {
            fail_msg("%s has lost its key", text_at(row, "control"));
        }
    }
    json_decref(then);
    player_end(player);
}

static void expect_every_record(const char *path) {
    Player *player = player_with(path, "progress.json");
    json_t *then = json_load_file(path, 0, NULL), *levels = json_object_get(then, "levels"), *row;
    assert_true(json_array_size(levels) > 0);
    size_t i;
    json_array_foreach(levels, i, row) {
        const char *level = text_at(row, "level");
        const Best *best = records_find(&player->game.records, level);
        assert_non_null(best);
        assert_int_equal(best->stars, json_integer_value(json_object_get(row, "stars")));
        expect_near(best->score, json_number_value(json_object_get(row, "score")), 0);
        assert_string_equal(best->score_text, text_at(row, "score_text"));
        if (!strchr(level, '#')) {
            Play play = play_shipped(level);
            play_end(&play);
        }
    }
    json_decref(then);
    player_end(player);
}

TEST(progress_keeps_every_record_under_a_level_that_still_ships) {
    expect_every_record(FOLDER "progress.json");
    expect_every_record(FOLDER "progress-every-level.json");
}

// Such a record goes by a hash of the level as saved, which a change to the writer would lose.
TEST(progress_keeps_the_record_of_a_players_own_level) {
    Player *player = player_with(FOLDER "progress.json", "progress.json");
    player_start_again(player, FOLDER "own-level.json");
    player_tap(player, KEY_SPACE);
    player_wait(player, 2);
    assert_int_equal(player_sim(player)->core->status, STATUS_WON);
    assert_int_equal(player->game.records.progress.levels.count, 3);
    assert_false(player_session(player)->attempt.is_best);
    player_end(player);
}

// Each of these levels wins by itself.
TEST(so_it_does_in_the_other_kinds) {
    static const char *const paths[] = {FOLDER "own/orbit.json", FOLDER "own/slopes.json",
                                        FOLDER "own/artillery.json", FOLDER "own/track.json"};
    Player *player = player_with(FOLDER "progress-every-level.json", "progress.json");
    int count = player->game.records.progress.levels.count;
    for (int i = 0; i < COUNT_OF(paths); i++) {
        player_start_again(player, paths[i]);
        player_wait(player, 5);
        assert_int_equal(player_sim(player)->core->status, STATUS_WON);
        assert_true(player_session(player)->attempt.counts);
        assert_int_equal(player->game.records.progress.levels.count, count);
    }
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(saved_scenes_keep_every_value_and_run),
              CASE(every_control_and_key_keeps_its_name),
              CASE(settings_keep_every_value_and_their_keys_work),
              CASE(progress_keeps_every_record_under_a_level_that_still_ships),
              CASE(progress_keeps_the_record_of_a_players_own_level),
              CASE(so_it_does_in_the_other_kinds));
}
