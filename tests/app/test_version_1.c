// The files in tests/version-1/ were saved by the first release. Every later one must open them
// whole, so they are never made again or edited.
#include "formats/replay.h"
#include "formats/scene_file.h"
#include "scenes/registry.h"
#include "support/play.h"
#include "support/player.h"

#include <jansson.h>
#include <stdio.h>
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

TEST(a_scene_of_each_kind_keeps_every_value_and_runs) {
    static const char *const paths[] = {FOLDER "laser.json",  FOLDER "orbit.json",
                                        FOLDER "slopes.json", FOLDER "artillery.json",
                                        FOLDER "track.json",  FOLDER "playground.json"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Play play = play_file(paths[i]);
        Text text = {0};
        scene_write(play.document, &text);
        json_t *then = json_load_file(paths[i], 0, NULL), *now = json_loads(text.bytes, 0, NULL);
        assert_true(json_object_size(then) > 5);
        json_object_del(then, "version");
        expect_kept(then, now, paths[i]);
        play_steps(&play, 60);
        expect_near(play_number(&play, "tick"), 60, 0);
        json_decref(then);
        json_decref(now);
        text_free(&text);
        play_end(&play);
    }
}

TEST(a_replay_keeps_its_scene_and_actions) {
    Source source;
    Replay replay;
    Error error;
    assert_true(source_read(&source, FOLDER "run.replay", &error));
    assert_true(replay_read(&source, &scene_registry, &replay, &error));
    const Recording *recording = &replay.recording;
    assert_true(replay.is_whole && recording->end == 150 && recording->checkpoints.count == 3);
    assert_int_equal(recording->actions.count, 4);

    Play play = {.document = replay.document, .sim = sim_create(replay.document, &error)};
    for (int tick = 0, next = 0; tick < recording->end; tick++) {
        for (; next < recording_actions_before(recording, tick + 1); next++) {
            assert_true(sim_act(play.sim, recording_action(recording, next), &error));
        }
        sim_step(play.sim);
    }
    assert_int_equal(play_count(&play, "balls"), 2);
    assert_int_equal(play_count(&play, "slopes"), 5);
    expect_near(play_number(&play, "balls[1].radius"), 0.1, 0);
    Vec2 span = vec2_sub(play_vector(&play, "slopes[1].to"), play_vector(&play, "slopes[1].from"));
    expect_near(trig_angle(span), 12.5, 1e-9);
    if (replay.physics_version == PHYSICS_VERSION &&
        store_hash(play.sim->store) != replay.final_hash) {
        fail_msg("results have changed: raise PHYSICS_VERSION");
    }
    sim_destroy(play.sim);
    replay_free(&replay);
    source_free(&source);
}

static Player *player_with(const char *file) {
    char from[sizeof FOLDER + 32], to[32];
    snprintf(from, sizeof from, FOLDER "%s", file);
    snprintf(to, sizeof to, "carom/%s", file);
    Player *player = player_start("{'scene': 'laser', 'damping': 0}");
    Text text = sandbox_read(from);
    mkdir("carom", 0700);
    sandbox_write(to, text.bytes);
    text_free(&text);
    player_start_again(player, "scene.json");
    return player;
}

TEST(settings_keep_every_value_and_their_keys_work) {
    Player *player = player_with("settings.json");
    const Preferences *kept = &player->game.preferences;
    expect_near(kept->volume, 0.6, 0);
    expect_near(kept->interface_scale, 0.9, 0);
    assert_true(kept->mute && kept->full_screen && kept->reduced_motion && !kept->is_locked);
    assert_int_equal(kept->theme, THEME_LIGHT);
    player_hold(player, KEY_I, true);
    player_wait(player, 0.5);
    expect_at_least(player_body(player, -1).vel.x, 1);
    player_end(player);
}

TEST(progress_keeps_every_record_under_a_level_that_still_ships) {
    static const Best bests[] = {{"laser/level-1-first-light", 3, 13050, "13050 points"},
                                 {"track/level-1-meadow", 2, 41.27, "41.27 s"}};
    Player *player = player_with("progress.json");
    for (int i = 0; i < COUNT_OF(bests); i++) {
        const Best *best = records_find(&player->game.records, bests[i].level);
        assert_non_null(best);
        assert_int_equal(best->stars, bests[i].stars);
        expect_near(best->score, bests[i].score, 0);
        assert_string_equal(best->score_text, bests[i].score_text);
        player_start_again(player, bests[i].level);
    }
    player_end(player);
}

// Such a record goes by a hash of the level as saved, which a change to the writer would lose.
TEST(progress_keeps_the_record_of_a_players_own_level) {
    Player *player = player_with("progress.json");
    player_start_again(player, FOLDER "own-level.json");
    player_tap(player, KEY_SPACE);
    player_wait(player, 2);
    assert_int_equal(player_sim(player)->core->status, STATUS_WON);
    assert_int_equal(player->game.records.levels.count, 3);
    assert_false(player->game.session->attempt.is_best);
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(a_scene_of_each_kind_keeps_every_value_and_runs),
              CASE(a_replay_keeps_its_scene_and_actions),
              CASE(settings_keep_every_value_and_their_keys_work),
              CASE(progress_keeps_every_record_under_a_level_that_still_ships),
              CASE(progress_keeps_the_record_of_a_players_own_level));
}
