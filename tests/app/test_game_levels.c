// The home screen, results and records, through the game's input.
#include "base/trig.h"
#include "scenes/registry.h"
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

static const Best *only_record(const Player *player) {
    assert_int_equal(player->game.records.progress.levels.count, 1);
    return player->game.records.progress.levels.items;
}

static const ShippedScene *shown(const Player *player) {
    assert_true(player_session(player)->opened.shipped >= 0);
    return library_scene(&player->library, player_session(player)->opened.shipped);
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
        player_await_result(player);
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
    player_await_result(player);
    assert_true(player_sees(player, "Not this time"));
    player_wait(player, 1);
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
    player_await_result(player);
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
    player_await_result(player);
    assert_true(player_sees(player, "Cleared with rewind"));
    player_start_again(player, "scene.json");
    assert_int_equal(only_record(player)->helped_stars, 3);
    assert_int_equal(only_record(player)->stars, 0);
    assert_null(only_record(player)->score_text);
    shoot(player, 0);
    player_await_result(player);
    assert_true(player_sees(player, "your best yet"));
    assert_int_equal(only_record(player)->stars, 3);
    assert_int_equal(only_record(player)->helped_stars, 0);
    player_end(player);
}

TEST(a_replay_of_a_win_sets_no_record) {
    Player *player = player_start(PUZZLE);
    player_wait(player, 0.2);
    shoot(player, 0);
    player_await_result(player);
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
        player_await_result(player);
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
    player_await_result(player);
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
        const Key to_level[] = {ways[i].down,  ways[i].down,   ways[i].right, ways[i].right,
                                ways[i].right, ways[i].choose, ways[i].right, ways[i].choose};
        for (int key = 0; key < COUNT_OF(to_level); key++) {
            player_tap(player, to_level[key]);
        }
        assert_int_equal(pages_top(&player->game.pages), PAGE_NONE);
        expect_contains(shown(player)->name, "artillery/level-");
        assert_int_equal(shown(player)->number, 2);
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

TEST(slow_motion_and_single_steps_are_not_clean) {
    const Key helps[] = {KEY_MINUS, KEY_PERIOD};
    for (int i = 0; i < COUNT_OF(helps); i++) {
        Player *player = player_start(PUZZLE);
        player_tap(player, helps[i]);
        player_wait(player, 0.1);
        player_tap(player, i == 0 ? KEY_EQUALS : KEY_P);
        shoot(player, 0);
        assert_int_equal(only_record(player)->helped_stars, 3);
        assert_null(only_record(player)->score_text);
        player_end(player);
    }
}

// Makes the sandbox the library: the puzzle as three levels, the first by name an extra, and a run.
static Player *start_with_campaign(void) {
    static const char *const scenes[][2] = {{"classic", ""},
                                            {"level-1-extra", "\"unlock\": 5,"},
                                            {"level-2-b", "/* \"order\": 1 */"},
                                            {"level-10-a", "\"order\": 1.5,"},
                                            {"endless", ""}};
    Player *player = player_start(PUZZLE);
    Text puzzle = sandbox_read("scene.json"), text = {0}, path = {0};
    assert_true(system_make_folder("data/scenes/laser/"));
    assert_int_equal(symlink(CAROM_SOURCE_DIR "/assets", "data/assets"), 0);
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        text_cut(&text, 0);
        text_cut(&path, 0);
        text_format(&text, "{%s %s", scenes[i][1], puzzle.bytes + 1);
        text_format(&path, "data/scenes/laser/%s.json", scenes[i][0]);
        sandbox_write(path.bytes, text.bytes);
    }
    text_free(&puzzle);
    text_free(&text);
    text_free(&path);
    library_close(&player->library);
    library_open_in(&player->library, "data/");
    player_start_again(player, NULL);
    return player;
}

TEST(play_leads_through_the_levels_in_their_order_and_stars_open_an_extra) {
    Player *player = start_with_campaign();
    const char *const order[] = {"laser/level-10-a", "laser/level-2-b", "laser/level-1-extra"};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_true(player_sees(player, i == 0 ? "Laser, level 1" : "Continue"));
        player_tap(player, KEY_ENTER);
        assert_string_equal(shown(player)->name, order[i]);
        assert_int_equal(shown(player)->number, i + 1);
        shoot(player, 0);
        assert_int_equal(player_session(player)->attempt.unlocked != 0, i == 1);
        player_start_again(player, NULL);
    }
    player_end(player);
}

TEST(a_locked_extra_opens_only_by_name) {
    Player *player = start_with_campaign();
    player_choose(player, "Laser, level 1");
    player_tap(player, KEY_RIGHT_BRACKET);
    player_tap(player, KEY_RIGHT_BRACKET);
    assert_string_equal(shown(player)->name, "laser/classic");
    player_tap(player, KEY_HOME);
    player_choose(player, "5 more ★");
    assert_true(player_sees(player, "Win 5 more stars in Laser"));
    assert_int_equal(pages_top(&player->game.pages), PAGE_HOME);
    player_start_again(player, "laser/level-1-extra");
    assert_int_equal(shown(player)->unlock, 5);
    player_end(player);
}

static void type_seed(Player *player, const char *seed) {
    player_start_again(player, NULL);
    player_choose(player, "Choose a seed");
    player_send(player, (InputEvent){.type = INPUT_TEXT, .text = seed});
    player_tap(player, KEY_ENTER);
}

TEST(an_endless_run_takes_a_seed_and_keeps_the_score_of_a_loss) {
    Player *player = start_with_campaign();
    const char *const bad[] = {"12x", "1.5", " ", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        type_seed(player, bad[i]);
        assert_true(player_sees(player, "A seed is a whole number"));
    }
    const int scores[] = {700, 300};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        type_seed(player, i == 0 ? "41" : "42");
        expect_near(player_sim(player)->document->head.seed, 41 + i, 0);
        Verdict end = {STATUS_LOST, 0, scores[i], .score_text = "a score", .keeps_score = true};
        sim_conclude(player_session(player)->timeline.sim, &end);
        player_wait(player, 0.1);
    }
    player_start_again(player, NULL);
    const Records *records = &player->game.records;
    expect_near(records_find(records, "laser/endless")->score, 700, 0);
    expect_near(records_find_seeded(records, "laser/endless", 42)->score, 300, 0);
    assert_true(player_sees(player, "best a"));
    player_choose(player, "Today's run");
    expect_between(player_sim(player)->document->head.seed, 20200101, 99991231);
    player_end(player);
}

TEST(the_front_page_plays_unless_motion_is_reduced) {
    for (int is_reduced = 0; is_reduced <= 1; is_reduced++) {
        Player *player = player_start(NULL);
        player->width = 640;
        player->height = 400;
        player->game.settings.preferences.reduced_motion = is_reduced;
        player_frames(player, 4, TICK_SECONDS);
        const Gallery *gallery = &player->game.pages.state.gallery;
        assert_int_equal(gallery->showings[HOME_BANNER].sim->core->tick > 0, !is_reduced);
        assert_null(gallery->showings[gallery->exhibits.count - 1].sim); // it is out of sight
        player_end(player);
    }
}

TEST(every_shipped_scene_and_every_pick_has_its_card) {
    Library library;
    library_open(&library);
    Exhibits exhibits;
    int cards = 0;
    for (int shelf = SHELF_FIRST_KIND; shelf < shelf_of_own(); shelf++) {
        shelf_list(&library, shelf, &exhibits);
        for (int i = 0; i < exhibits.count; i++) {
            cards += exhibits.of[i].use != EXHIBIT_SEEDED;
        }
    }
    assert_int_equal(cards, library.scenes.count);
    shelf_list(&library, SHELF_FRONT, &exhibits);
    int uses[EXHIBIT_SEEDED + 1] = {0};
    for (int i = 0; i < exhibits.count; i++) {
        uses[exhibits.of[i].use]++;
        if (exhibits.of[i].shipped >= 0) {
            Showing showing;
            showing_open(&showing, &library, library_scene(&library, exhibits.of[i].shipped)->name,
                         exhibits.of[i].stand_in);
            assert_false(showing.has_failed);
            showing_free(&showing);
        }
    }
    assert_int_equal(uses[EXHIBIT_SCENE], 12 + 4); // sights, and games for two
    assert_int_equal(uses[EXHIBIT_GAME], scene_registry.count);
    for (int turn = 0; turn < BANNER_TURNS; turn++) {
        assert_true(shelf_banner(&library, turn).shipped >= 0);
    }
    library_close(&library);
}

TEST(no_level_of_release_1_is_locked) {
    Player *player = player_start(PUZZLE);
    Text old = sandbox_read(CAROM_SOURCE_DIR "/tests/version-1/progress-every-level.json");
    sandbox_write(PROGRESS, old.bytes);
    text_free(&old);
    player_start_again(player, "scene.json");
    int levels = 0;
    for (int i = 0; i < player->library.scenes.count; i++) {
        const ShippedScene *scene = library_scene(&player->library, i);
        if (records_find(&player->game.records, scene->name)) {
            assert_int_equal(scene->unlock, 0);
            levels++;
        }
    }
    assert_true(levels >= 45);
    player_end(player);
}

int main(void) {
    RUN_TESTS(
        CASE(slow_motion_and_single_steps_are_not_clean),
        CASE(play_leads_through_the_levels_in_their_order_and_stars_open_an_extra),
        CASE(a_locked_extra_opens_only_by_name),
        CASE(an_endless_run_takes_a_seed_and_keeps_the_score_of_a_loss),
        CASE(the_front_page_plays_unless_motion_is_reduced),
        CASE(every_shipped_scene_and_every_pick_has_its_card),
        CASE(no_level_of_release_1_is_locked), CASE(a_win_keeps_what_has_changed_on_disk),
        CASE(a_retuned_level_keeps_its_stars_but_a_copy_or_an_edit_is_another_level),
        CASE(only_a_better_win_replaces_a_record_and_it_outlasts_the_game),
        CASE(a_loss_offers_another_try), CASE(a_key_held_over_the_finish_leaves_the_result_alone),
        CASE(a_rewound_win_keeps_its_stars_and_a_clean_one_sets_the_record),
        CASE(a_replay_of_a_win_sets_no_record), CASE(damaged_progress_is_set_aside_whole_each_time),
        CASE(progress_from_a_newer_carom_is_not_touched),
        CASE(keys_or_a_gamepad_lead_from_home_to_a_level_and_back));
}
