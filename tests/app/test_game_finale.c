// A level's screen and its end: slow motion, the result, the instant replay and the GIF.
#include "app/files/user_folder.h"
#include "support/player.h"

#include <gif_lib.h>
#include <string.h>

#define GROUND "'terrain': [[-10, 0], [70, 0]]"

// The shell comes down on the target about 3 s after it is fired.
#define RANGE                                                                                      \
    "{'scene': 'artillery', 'scenery': 'desert', 'tanks': [{'pos': [0, 0], 'angle': 45, "          \
    "'power': 20}], 'targets': [{'pos': [40, 1], 'radius': 2}], 'goal': {'shots': 1}, " GROUND "}"

// Gives the number of frames.
static int play_to_the_end(Player *player) {
    int frames = 0;
    for (; player_sim(player)->core->status == STATUS_PLAYING; frames++) {
        assert_true(frames < 1000);
        player_frames(player, 1, TICK_SECONDS);
    }
    return frames;
}

static void hurry_to_the_result(Player *player) {
    for (int second = 0; player_sim(player)->core->status == STATUS_PLAYING; second++) {
        assert_true(second < 120);
        player_frames(player, 10, 0.1);
    }
    player_await_result(player);
}

static Player *win(void) {
    Player *player = player_start(RANGE);
    player_tap(player, KEY_SPACE);
    player_await_result(player);
    return player;
}

// The hash at a tick of a run made afresh from the player's actions.
static uint64_t hash_at(const Player *player, int64_t tick) {
    const Recording *recording = &player_session(player)->timeline.recording;
    Error error;
    Sim *sim = sim_create(player_sim(player)->document, &error);
    for (int next = 0;; sim_step(sim)) {
        for (; next < recording->actions.count &&
               recording_action(recording, next)->tick == sim->core->tick;
             next++) {
            assert_true(sim_act(sim, recording_action(recording, next), &error));
        }
        if (sim->core->tick == tick) {
            break;
        }
    }
    uint64_t hash = store_hash(sim->store);
    sim_destroy(sim);
    return hash;
}

TEST(time_slows_before_the_winning_hit_and_the_run_stays_clean_and_the_same) {
    Player *player = player_start(RANGE);
    player_tap(player, KEY_SPACE);
    int frames_before_the_hit = 0;
    const Climax *climax = &player_session(player)->finale.climax;
    while (!climax->is_known || player_sim(player)->core->tick < climax->tick) {
        assert_true(frames_before_the_hit++ < 1000);
        player_frames(player, 1, TICK_SECONDS);
    }
    assert_true(frames_before_the_hit > climax->tick + 20);
    expect_near(climax->place.x, 40, 3);
    play_to_the_end(player);
    player_wait(player, 2);
    assert_true(player_session(player)->attempt.counts);
    assert_true(player_sees(player, "Clean run"));
    assert_int_equal(store_hash(player_sim(player)->store),
                     hash_at(player, player_sim(player)->core->tick));
    player_end(player);
}

TEST(a_miss_is_not_slowed) {
    Player *player = player_start(RANGE);
    Error error;
    player_hold(player, KEY_UP, true);
    player_hold(player, KEY_LEFT, true);
    player_wait(player, 1.5);
    player_hold(player, KEY_UP, false);
    player_hold(player, KEY_LEFT, false);
    player_tap(player, KEY_SPACE);
    int64_t fired = player_sim(player)->core->tick;
    int frames = play_to_the_end(player);
    assert_int_equal(player_sim(player)->core->status, STATUS_LOST);
    expect_near(frames, (double)(player_sim(player)->core->tick - fired), 1);
    assert_true(session_restart(player_session(player), &error));
    assert_null(player_session(player)->finale.spare.sim);
    player_end(player);
}

TEST(the_instant_replay_shows_the_true_past_again_and_again) {
    Player *player = win();
    const Finale *finale = &player_session(player)->finale;
    bool saw_the_shell_fly = false;
    for (int i = 0; finale->showings < 3; i++) {
        assert_true(i < 40);
        player_frames(player, 4, 0.125);
        const Timeline *replay = finale_replay_shown(finale);
        if (replay) {
            assert_int_equal(store_hash(replay->sim->store),
                             hash_at(player, timeline_tick(replay)));
            saw_the_shell_fly = saw_the_shell_fly || timeline_tick(replay) < finale->climax.tick;
        }
    }
    assert_true(saw_the_shell_fly && player_sees(player, "Instant replay"));
    assert_false(player_session(player)->attempt.was_rewound);
    player_choose(player, "Stay and look");
    player_frames(player, 1, 0);
    assert_false(player_sees(player, "Instant replay"));
    assert_int_equal(player_sim(player)->core->status, STATUS_WON);
    player_end(player);
}

TEST(each_star_lands_with_a_higher_note) {
    Player *player = win();
    int notes = 0;
    double last = -1;
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        player->game.has_chime = false;
        player_frames(player, 1, TICK_SECONDS);
        if (player->game.has_chime) {
            assert_true(player->game.chime == SOUND_STAR && player->game.chime_revs > last);
            last = player->game.chime_revs;
            notes++;
        }
    }
    assert_int_equal(notes, 3);
    assert_int_equal(player_sim(player)->verdict->stars, 3);
    player_end(player);
}

TEST(a_rewound_win_says_so) {
    Player *player = player_start(RANGE);
    player_wait(player, 1);
    player_hold(player, KEY_BACKSPACE, true);
    player_wait(player, 0.5);
    player_hold(player, KEY_BACKSPACE, false);
    player_tap(player, KEY_SPACE);
    play_to_the_end(player);
    player_wait(player, 2);
    assert_true(player_sees(player, "Rewound") && !player_sees(player, "Clean run"));
    player_end(player);
}

TEST(a_level_keeps_the_lab_away_until_it_is_asked_for) {
    Player *player = player_start(RANGE);
    Box stage = player->game.viewport.stage;
    assert_true(box_size(stage).x > 0.98 * player->width &&
                box_size(stage).y > 0.8 * player->height);
    assert_false(player_sees(player, "Plots") || player_sees(player, "0:00.00"));
    player_tap(player, KEY_P);
    assert_true(player_sees(player, "0:00.00"));
    assert_memory_equal(&player->game.viewport.stage, &stage, sizeof stage);
    player_choose(player, "Tools");
    assert_true(player_sees(player, "Plots"));
    player_tap(player, KEY_F10);
    assert_false(player_sees(player, "Plots"));
    player_end(player);
}

TEST(a_long_hint_stays_off_the_stage) {
    Player *player =
        player_start("{'scene': 'artillery', 'wind': 3, " GROUND ", 'tanks': [{'pos': [0, 0]}], "
                     "'targets': [{'pos': [40, 1], "
                     "'radius': 2}], 'goal': {}, 'hint': 'First comes a hint that is "
                     "far too long for one line of a "
                     "small window, and so it runs on to a second line, and then on "
                     "to a third, until it ends here.'}");
    player->width = 640;
    player->height = 400;
    for (int tools = 0; tools < 2; tools++) {
        player_frames(player, 1, 0);
        Box near_stage = box_grow(player->game.viewport.stage, 6);
        assert_false(box_contains(near_stage, player_find(player, "First comes")));
        assert_false(box_contains(near_stage, player_find(player, "here.")));
        player_tap(player, KEY_F10);
    }
    player_end(player);
}

TEST(one_key_saves_the_last_six_seconds_even_if_the_scene_is_restarted_meanwhile) {
    Player *player = player_start("orbit/single");
    player->width = 1200;
    player->height = 100;
    player_frames(player, 40, 0.25);
    while (player_sim(player)->core->tick < 400) {
        player_frames(player, 1, 0.25);
    }
    player_tap(player, KEY_F9);
    player_tap(player, KEY_R);
    player_frames(player, 140, 0);
    assert_true(player_sees(player, ".gif"));
    List paths = {0};
    user_list("screenshots/", ".gif", &paths);
    assert_int_equal(paths.count, 1);
    GifFileType *gif = DGifOpenFileName(user_list_path(&paths, 0), NULL);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_true(gif->SWidth == 720 && gif->SHeight == 60);
    assert_int_equal(gif->ImageCount, 6 * 20 + 1);
    assert_true(gif->SavedImages[60].ImageDesc.Width > 1);
    DGifCloseFile(gif, NULL);
    text_free_list(&paths);
    player_end(player);
}

TEST(a_key_that_old_settings_use_is_not_taken_for_the_gif) {
    Player *player = player_start(RANGE);
    settings_reset_keys(&player->game.settings, &player->game.notice);
    sandbox_write(
        "carom/settings.json",
        "{\"version\": 1, \"keys\": [{\"control\": \"artillery.fire\", \"keys\": \"F9\"}]}");
    player_start_again(player, "scene.json");
    player_tap(player, KEY_F9);
    play_to_the_end(player);
    assert_int_equal(sandbox_count("carom/screenshots/*"), 0);
    player_end(player);
}

TEST(the_instant_replay_has_no_gauges) {
    Player *player = player_start(RANGE);
    player_tap(player, KEY_SPACE);
    assert_true(player_sees(player, "No wind"));
    player_await_result(player);
    player_wait(player, 0.5);
    assert_true(player_sees(player, "Instant replay"));
    assert_false(player_sees(player, "No wind") || player_sees(player, "45°"));
    player_end(player);
}

TEST(an_endless_run_with_no_points_is_no_record) {
    Player *player = player_start("orbit/endless");
    hurry_to_the_result(player);
    assert_true(player_sees(player, "0 points") && !player_sees(player, "record"));
    assert_null(records_find(&player->game.records, "orbit/endless"));
    player_end(player);
}

TEST(a_races_tally_has_its_best_lap_and_no_speed) {
    Player *player = player_start("track/level-9-sideways");
    player_tap(player, KEY_E);
    hurry_to_the_result(player);
    assert_true(player_sees(player, "Best lap") && !player_sees(player, "km/h"));
    player_end(player);
}

int main(void) {
    RUN_TESTS(
        CASE(the_instant_replay_has_no_gauges), CASE(an_endless_run_with_no_points_is_no_record),
        CASE(a_races_tally_has_its_best_lap_and_no_speed),
        CASE(time_slows_before_the_winning_hit_and_the_run_stays_clean_and_the_same),
        CASE(a_miss_is_not_slowed), CASE(the_instant_replay_shows_the_true_past_again_and_again),
        CASE(each_star_lands_with_a_higher_note), CASE(a_rewound_win_says_so),
        CASE(a_level_keeps_the_lab_away_until_it_is_asked_for),
        CASE(a_long_hint_stays_off_the_stage),
        CASE(one_key_saves_the_last_six_seconds_even_if_the_scene_is_restarted_meanwhile),
        CASE(a_key_that_old_settings_use_is_not_taken_for_the_gif));
}
