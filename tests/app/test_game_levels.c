// The home screen, results and records, through the game's input.
#include "base/trig.h"
#include "support/player.h"
#include "system/system.h"

#include <stdio.h>
#include <unistd.h>

// One shot straight ahead wins.
#define PUZZLE                                                                                     \
    "{'scene': 'laser', 'ship': {'pos': [0, 0]}, 'damage': 100, 'asteroids': [{'pos': [10, 0], "   \
    "'radius': 1}], 'view': [-12, -6, 12, 6], 'goal': {'shots': 2, 'three_stars': 1, "             \
    "'two_stars': 2}}"
#define PROGRESS "carom/progress.json"

static void shoot(Player *player, double degrees) {
    Vec2 toward = vec2_scale(trig_direction(degrees), 2);
    player_point(player, player_pixel(player, 0, 0)); // only a mouse that moves takes the gun
    player_point(player, player_pixel(player, toward.x, toward.y));
    player_tap(player, KEY_SPACE);
    player_wait(player, 0.5);
}

static void await_result(Player *player) {
    player_wait(player, 4);
    assert_int_equal(pages_top(&player->game.pages), PAGE_RESULT);
}

static const Best *only_record(const Player *player) {
    assert_int_equal(player->game.records.progress.levels.count, 1);
    return player->game.records.progress.levels.items;
}

TEST(only_a_better_win_replaces_a_record_and_it_outlasts_the_game) {
    Player *player = player_start(PUZZLE);
    const int misses[] = {1, 0, 1};
    const int best_stars[] = {2, 3, 3};
    for (int i = 0; i < COUNT_OF(misses); i++) {
        if (misses[i]) {
            shoot(player, 90);
        }
        shoot(player, 0);
        await_result(player);
        assert_true(player_sees(player, i < 2 ? "your best yet" : "Your best: 1 shot"));
        player_start_again(player, "scene.json");
        assert_int_equal(only_record(player)->stars, best_stars[i]);
    }
    expect_near(only_record(player)->score, 1, 0);
    player_end(player);
}

TEST(a_loss_offers_another_try) {
    Player *player = player_start(PUZZLE);
    shoot(player, 90);
    shoot(player, 90);
    await_result(player);
    assert_true(player_sees(player, "Not this time"));
    player_tap(player, KEY_ENTER);
    assert_int_equal(player_sim(player)->core->status, STATUS_PLAYING);
    assert_int_equal(player_sim(player)->core->tick, 0);
    assert_int_equal(sandbox_count(PROGRESS), 0);
    player_end(player);
}

TEST(a_key_held_over_the_finish_leaves_the_result_alone) {
    Player *player = player_start("{'scene': 'track', 'closed': false, 'waypoints': [[0, 0], [20, "
                                  "0]], 'goal': {'times': {}}}");
    player_hold(player, KEY_UP, true);
    await_result(player);
    const MenuFocus *focus = &player->game.pages.focus[0];
    player_send(player, (InputEvent){.type = INPUT_REPEAT, .key = KEY_UP});
    assert_int_equal(focus->item, 0);
    player_hold(player, KEY_DOWN, true);
    player_send(player, (InputEvent){.type = INPUT_REPEAT, .key = KEY_DOWN});
    assert_int_equal(focus->item, 2);
    player_end(player);
}

TEST(a_rewound_win_keeps_its_stars_and_a_clean_one_sets_the_record) {
    Player *player = player_start(PUZZLE);
    player_wait(player, 0.5);
    shoot(player, 90);
    player_hold(player, KEY_BACKSPACE, true);
    player_wait(player, 0.8);
    player_hold(player, KEY_BACKSPACE, false);
    shoot(player, 0);
    await_result(player);
    assert_true(player_sees(player, "Cleared with rewind"));
    player_start_again(player, "scene.json");
    assert_int_equal(only_record(player)->helped_stars, 3);
    assert_int_equal(only_record(player)->stars, 0);
    assert_null(only_record(player)->score_text);
    shoot(player, 0);
    await_result(player);
    assert_true(player_sees(player, "your best yet"));
    assert_int_equal(only_record(player)->stars, 3);
    assert_int_equal(only_record(player)->helped_stars, 0);
    player_end(player);
}

TEST(a_replay_of_a_win_sets_no_record) {
    Player *player = player_start(PUZZLE);
    player_wait(player, 0.2);
    shoot(player, 0);
    await_result(player);
    Error error;
    assert_true(session_export(player_session(player), SHARED_REPLAY, "win.replay", &error));
    remove(PROGRESS);
    player_start_again(player, "win.replay");
    player_wait(player, 4);
    assert_int_equal(player_sim(player)->core->status, STATUS_WON);
    assert_int_equal(sandbox_count(PROGRESS), 0);
    player_end(player);
}

TEST(damaged_progress_is_set_aside_whole_each_time) {
    Player *player = player_start(PUZZLE);
    const char *const damaged[] = {"{\"version\": 1, \"levels\": [{\"level\": \"la", "[]"};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        sandbox_write(PROGRESS, damaged[i]);
        player_start_again(player, "scene.json");
        assert_true(player_sees(player, "progress.json:1:"));
        shoot(player, 0);
        await_result(player);
        sandbox_expect(PROGRESS, "\"stars\": 3");
        assert_int_equal(sandbox_count("carom/progress*damaged*"), i + 1);
    }
    sandbox_expect(PROGRESS ".damaged", damaged[0]);
    player_end(player);
}

TEST(progress_from_a_newer_carom_is_not_touched) {
    Player *player = player_start(PUZZLE);
    const char *newer = "{\"version\": 2, \"trophies\": 5}";
    sandbox_write(PROGRESS, newer);
    shoot(player, 0);
    await_result(player);
    sandbox_expect(PROGRESS, newer);
    assert_int_equal(sandbox_count("carom/progress*"), 1);
    player_end(player);
}

TEST(keys_or_a_gamepad_lead_from_home_to_a_level_and_back) {
    const struct {
        Key down, right, choose, menu;
    } ways[] = {{KEY_DOWN, KEY_RIGHT, KEY_ENTER, KEY_ESCAPE},
                {KEY_PAD_DOWN, KEY_PAD_RIGHT, KEY_PAD_A, KEY_PAD_START},
                {KEY_STICK_DOWN, KEY_STICK_RIGHT, KEY_PAD_A, KEY_PAD_START}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Player *player = player_start(NULL);
        player_point(player, vec2(640, 360)); // a mouse that lies on a card takes no part
        const Key to_level[] = {ways[i].down,  ways[i].down,  ways[i].down,
                                ways[i].right, ways[i].right, ways[i].choose};
        for (int key = 0; key < COUNT_OF(to_level); key++) {
            player_tap(player, to_level[key]);
        }
        assert_int_equal(pages_top(&player->game.pages), PAGE_NONE);
        expect_contains(
            library_scene(&player->library, player_session(player)->opened.shipped)->name,
            "artillery/level-2-");
        assert_int_equal(player_session(player)->timeline.recording.actions.count, 0);

        player_tap(player, ways[i].menu);
        player_wait(player, 0.2);
        assert_int_equal(player_sim(player)->core->tick, 0);
        player_tap(player, ways[i].down);
        player_tap(player, ways[i].down);
        player_tap(player, ways[i].choose);
        assert_int_equal(pages_top(&player->game.pages), PAGE_HOME);
        player_end(player);
    }
}

TEST(a_win_keeps_what_has_changed_on_disk) {
    Player *player = player_start(PUZZLE);
    sandbox_write(PROGRESS, "{\"levels\": [{\"level\": \"a\"}, {\"level\": \"gone\"}]}");
    player_start_again(player, "scene.json");
    sandbox_write(PROGRESS, "{\"levels\": [{\"level\": \"a\", \"stars\": 2}]}");
    shoot(player, 0);
    player_start_again(player, "scene.json");
    assert_int_equal(player->game.records.progress.levels.count, 2);
    assert_int_equal(records_find(&player->game.records, "a")->stars, 2);
    assert_null(records_find(&player->game.records, "gone"));
    player_end(player);
}

#define FIRST_LEVEL "laser/level-1-first-light"

// Makes the sandbox the library, with the puzzle in place of a level that release 1 shipped.
static void retune_first_level(Player *player) {
    Text puzzle = sandbox_read("scene.json");
    assert_true(system_make_folder("scenes/laser/"));
    assert_int_equal(symlink(CAROM_SOURCE_DIR "/assets", "assets"), 0);
    sandbox_write("scenes/" FIRST_LEVEL ".json", puzzle.bytes);
    text_free(&puzzle);
    text_cut(&player->library.folder, 0);
    text_add(&player->library.folder, "./");
}

TEST(a_retuned_level_keeps_its_stars_but_a_copy_or_an_edit_is_another_level) {
    Player *player = player_start(PUZZLE);
    Text old = sandbox_read(CAROM_SOURCE_DIR "/tests/version-1/progress.json");
    sandbox_write(PROGRESS, old.bytes);
    text_free(&old);
    retune_first_level(player);
    player_start_again(player, FIRST_LEVEL);
    const Records *records = &player->game.records;
    shoot(player, 90);
    shoot(player, 0);
    assert_int_equal(player_sim(player)->core->stars, 2);
    assert_int_equal(records->progress.levels.count, 3);
    assert_int_equal(records_find(records, FIRST_LEVEL)->stars, 3);

    player_start_again(player, "scene.json");
    shoot(player, 0);
    assert_int_equal(records->progress.levels.count, 4);

    player_start_again(player, FIRST_LEVEL);
    player_tap(player, KEY_TAB);
    player_click(player, player_pixel(player, 10, 0));
    player_tap(player, KEY_LEFT);
    player_tap(player, KEY_TAB);
    player_tap(player, KEY_R);
    shoot(player, 0);
    assert_int_equal(records->progress.levels.count, 5);
    player_end(player);
}

int main(void) {
    RUN_TESTS(
        CASE(a_win_keeps_what_has_changed_on_disk),
        CASE(a_retuned_level_keeps_its_stars_but_a_copy_or_an_edit_is_another_level),
        CASE(only_a_better_win_replaces_a_record_and_it_outlasts_the_game),
        CASE(a_loss_offers_another_try), CASE(a_key_held_over_the_finish_leaves_the_result_alone),
        CASE(a_rewound_win_keeps_its_stars_and_a_clean_one_sets_the_record),
        CASE(a_replay_of_a_win_sets_no_record), CASE(damaged_progress_is_set_aside_whole_each_time),
        CASE(progress_from_a_newer_carom_is_not_touched),
        CASE(keys_or_a_gamepad_lead_from_home_to_a_level_and_back));
}
