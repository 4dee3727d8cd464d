// The rules of the artillery game.
#include "field.h"
#include "scenes/artillery/battle_fields.h"
#include "scenes/artillery/controls.h"
#include "scenes/artillery/fields.h"

#define ME "{'pos': [0, 0], 'power': 30, 'clusters': 1, 'rollers': 1, 'drills': 1}"
#define PRACTICE "'tanks': [" ME "], 'targets': [" FAR_CRATE
#define DUEL                                                                                       \
    "'gravity': [0, -30], 'seed': 6, 'wind': -5, 'terrain': [[-80, 0], [300, 0]], "                \
    "'hills': {'height': 70, 'width': 200}, 'goal': {'gusts': 4}, 'tanks': [{'pos': [10, 0], "     \
    "'clusters': 1, 'rollers': 1, 'drills': 1, 'bombs': 1, 'leapers': 1, 'rams': 1, "              \
    "'strikes': 1, 'dirt': 1}, {'pos': [210, 0], 'angle': 120, 'power': 76, 'player': 'veteran'}]"

TEST(a_shell_digs_a_round_crater_down_to_bedrock) {
    Play play = start(LEVEL_GROUND "'goal': {'bedrock': -6}, " PRACTICE "]");
    shoot(&play, "aim 45");
    double x = usual_fall();
    expect_point(play_vector(&play, "shot.impact"), x, 0, 1e-9);
    expect_near(ground(&play, 98), -sqrt(49 - (98 - x) * (98 - x)), 1e-9);
    expect_near(ground(&play, 92), -6, 1e-12);
    expect_near(ground(&play, 100), 0, 0);
    play_end(&play);
}

TEST(blast_damage_falls_off_with_distance_and_a_direct_hit_does_it_all) {
    Play play = start(LEVEL_GROUND "'goal': {}, 'tanks': [" ME ", {'pos': [101, 0]}]");
    shoot(&play, "aim 45");
    double gap = hypot(101 - usual_fall(), TANK_HEIGHT) - TANK_RADIUS;
    expect_near(play_number(&play, "tanks[1].health"), 100 - round(45 * (1 - gap / 7)), 0);
    play_end(&play);

    play = start(LEVEL_GROUND "'goal': {'bedrock': 0}, 'tanks': [" ME ", {'pos': [90, 0]}]");
    shoot(&play, "aim 45");
    expect_near(play_number(&play, "tanks[1].health"), 55, 0);
    expect_near(vec2_distance(play_vector(&play, "shot.impact"), vec2(90, TANK_HEIGHT)),
                TANK_RADIUS, 1e-9);
    play_end(&play);
}

TEST(a_long_drop_hurts_and_the_sea_drowns) {
    Play play = start(LEVEL_GROUND "'goal': {}, 'battle': {}, 'tanks': [{'pos': [0, 22.4]}, "
                                   "{'pos': [50, 5.4]}]");
    play_steps(&play, 60);
    expect_point(play_vector(&play, "tanks[0].pos"), 0, 22.4 - 15, 1e-9);
    play_steps(&play, 60);
    expect_point(play_vector(&play, "tanks[0].pos"), 0, TANK_HEIGHT, 1e-9);
    expect_near(play_number(&play, "tanks[0].health"), 100 - 2.5 * (20 - 4), 0);
    expect_near(play_number(&play, "tanks[1].health"), 100, 0);
    play_end(&play);

    play = start(LEVEL_GROUND "'goal': {'sea': -1}, 'tanks': [" ME ", {'pos': [106, 0]}]");
    shoot(&play, "weapon drill");
    assert_true(play_is(&play, "status", "'won'"));
    play_end(&play);
}

TEST(the_sea_swallows_a_shot) {
    Play play = start("'terrain': [[-96, 0], [20, 0], [21, -3], [200, -3], [201, 0], [288, 0]], "
                      "'goal': {'sea': -1}, " PRACTICE "]");
    shoot(&play, "aim 45");
    expect_near(play_vector(&play, "shot.impact").y, -1, 1e-9);
    expect_near(ground(&play, 94), -3, 0);
    play_end(&play);
}

TEST(a_cluster_opens_at_its_apex_into_five) {
    Play play = start(LEVEL_GROUND "'goal': {}, " PRACTICE "]");
    play_do(&play, "weapon cluster; fire");
    play_steps(&play, 127); // the apex is at 2.121 s
    expect_near(play_number(&play, "in_flight"), 1, 0);
    play_steps(&play, 1);
    expect_near(play_number(&play, "in_flight"), 5, 0);
    finish_turn(&play);
    double falling = usual_fall() / (30 * sqrt(0.5)) - 128 * TICK_SECONDS;
    for (int i = -2; i <= 2; i++) {
        expect_near(ground(&play, usual_fall() + 6 * i * falling), -5, 0.02);
    }
    assert_true(play_is(&play, "tanks[0].weapon", "'shell'"));
    play_do(&play, "weapon cluster");
    assert_true(play_is(&play, "tanks[0].weapon", "'shell'"));
    play_end(&play);
}

static bool breaks_with(const char *keys, const char *weapon) {
    Play play = start(keys);
    shoot(&play, weapon);
    bool gone = play_is(&play, "targets[1].condition", "'gone'");
    play_end(&play);
    return gone;
}

TEST(a_roller_runs_downhill_and_a_drill_goes_deep) {
    const char *valley = "'terrain': [[-96, 0], [80, 0], [150, -20], [288, 0]], "
                         "'goal': {'bedrock': -50}, " PRACTICE ", {'pos': [150, 0]}]";
    assert_true(breaks_with(valley, "weapon roller"));
    assert_false(breaks_with(valley, "weapon shell"));
    const char *buried =
        LEVEL_GROUND "'goal': {}, " PRACTICE ", {'pos': [110, -18], 'type': 'bunker'}]";
    assert_true(breaks_with(buried, "weapon drill"));
    assert_false(breaks_with(buried, "weapon shell"));
}

TEST(a_shell_flies_through_balloons_and_fuel_sets_off_fuel) {
    Play play =
        start(LEVEL_GROUND "'goal': {}, 'tanks': [" ME "], 'targets': ["
                           "{'pos': [45, 25], 'type': 'balloon'}, {'pos': [125, 0], 'type': "
                           "'fuel'}, {'pos': [112, 0], 'type': 'fuel'}, {'pos': [99, 0], "
                           "'type': 'fuel'}, {'pos': [138, 0]}]");
    shoot(&play, "aim 45");
    expect_near(play_vector(&play, "shot.impact").x, usual_fall(), 1e-9);
    assert_true(play_is(&play, "status", "'won'"));
    play_end(&play);
}

TEST(stars_follow_the_count_of_shots) {
    for (int misses = 0; misses < 3; misses++) {
        Play play = start(LEVEL_GROUND "'goal': {'three_stars': 1, 'two_stars': 2, 'shots': 3}, "
                                       "'tanks': [" ME "], 'targets': [{'pos': [90, 0]}]");
        for (int i = 0; i < misses; i++) {
            shoot(&play, "aim 135");
        }
        shoot(&play, "aim 45");
        expect_near(play_number(&play, "stars"), 3 - misses, 0);
        expect_near(play_number(&play, "score"), 1 + misses, 0);
        expect_contains(play.sim->verdict->summary,
                        misses > 0 ? "next star takes" : "Every target");
        play_end(&play);
    }
}

TEST(each_way_to_lose_says_why) {
    static const char *const cases[][3] = {
        {LEVEL_GROUND "'goal': {'shots': 1}, " PRACTICE "]", "aim 45", "Out of shots"},
        {LEVEL_GROUND "'goal': {}, " PRACTICE ", {'pos': [95, 0], 'type': 'house'}]", "aim 45",
         "house"},
        {LEVEL_GROUND "'goal': {}, 'tanks': [{'pos': [0, 0], 'health': 40}, {'pos': [200, 0]"
                      ", 'player': 'gunner'}]",
         "aim 90", "Your tank"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = start(cases[i][0]);
        shoot(&play, cases[i][1]);
        assert_true(play_is(&play, "status", "'lost'"));
        expect_contains(play.sim->verdict->summary, cases[i][2]);
        play_end(&play);
    }
}

TEST(turns_pass_over_wrecks_and_the_wind_changes_within_its_limits) {
    Play play = start(LEVEL_GROUND "'goal': {'gusts': 3, 'top_wind': 4}, 'tanks': [{'pos': [0, 0]},"
                                   "{'pos': [20, 0], 'health': 0}, {'pos': [40, 0]}]");
    for (int turn = 0; turn < 12; turn++) {
        expect_near(play_number(&play, "turn"), turn % 2 * 2, 0);
        double before = play_number(&play, "wind");
        play_do(&play, "aim 20; power 500; fire; fire; aim 90");
        expect_near(play_number(&play, "in_flight"), 1, 0);
        expect_near(play_number(&play, "tanks[%d].angle", turn % 2 * 2), 20, 0);
        expect_near(play_number(&play, "tanks[%d].power", turn % 2 * 2), TANK_TOP_POWER, 0);
        finish_turn(&play);
        expect_between(fabs(play_number(&play, "wind") - before), 1, 3);
        expect_between(play_number(&play, "wind"), -4, 4);
    }
    play_end(&play);
}

TEST(a_team_wins_together) {
    Play play = start(LEVEL_GROUND "'goal': {}, 'tanks': [{'pos': [0, 0], 'power': 30, 'team': 1}, "
                                   "{'pos': [90, 0], 'health': 9}, {'pos': [200, 0], 'team': 1}]");
    shoot(&play, "aim 45");
    expect_contains(play.sim->verdict->summary, "Blue's team wins");
    play_end(&play);
}

TEST(hills_follow_the_seed_and_can_be_dealt_again_until_a_shot) {
    const char *keys = LEVEL_GROUND "'goal': {}, 'hills': {'height': 30}, " PRACTICE "]";
    Play play = start(keys);
    Play same = start(keys);
    Play other = play_start("{'scene': 'artillery', 'seed': 2, %s}", keys);
    for (int x = -90; x < 280; x += 37) {
        expect_between(ground(&play, x), 0, 30);
        assert_true(ground(&play, x) == ground(&same, x) && ground(&play, x) != ground(&other, x));
    }
    play_do(&play, "hills");
    assert_true(ground(&play, 50) != ground(&same, 50));
    expect_near(play_vector(&play, "tanks[0].pos").y, ground(&play, 0) + TANK_HEIGHT, 1e-9);
    assert_true(play_is(&play, "assisted", "true"));
    double before = ground(&same, 50);
    play_do(&same, "fire; hills");
    expect_near(ground(&same, 50), before, 0);
    play_end(&play);
    play_end(&same);
    play_end(&other);
}

TEST(keys_seat_people_and_choose_weapons_but_cannot_touch_the_wind) {
    Play play = play_shipped("artillery/level-8-free-for-all");
    for (int people = 2; people <= MAX_TANKS; people++) {
        press(&play, CONTROL_PEOPLE);
        assert_int_equal(match_people(scene_of(&play)->match), people);
    }
    press(&play, CONTROL_LAST_WEAPON);
    assert_true(play_is(&play, "tanks[0].weapon", "'strike'"));
    assert_false(kind_offers_control(play.sim, CONTROL_WIND_LEFT));
    play_do(&play, "fire; people 1");
    assert_int_equal(match_people(scene_of(&play)->match), MAX_TANKS);
    play_end(&play);
}

TEST(the_mouse_alone_aims_loads_and_fires) {
    Play play = start("'gravity': [0, -10], 'goal': {}, " LEVEL_GROUND PRACTICE "]");
    Controls mouse = {
        .has_pointer = true, .stage = {{-10, -20}, {90, 40}}, .metres_per_point = 0.1};
    mouse.pointer = mouse.press_point = vec2(20, -17.5); // the third slot of the rack
    mouse.of[CONTROL_DRAG_AIM] = (ControlState){.pressed = true, .released = true};
    play_controls(&play, &mouse);
    expect_near(play_number(&play, "tanks[0].power"), 30, 0);
    mouse.pointer = mouse.press_point = vec2(5, TANK_HEIGHT + 5 * sqrt(3));
    play_controls(&play, &mouse);
    expect_near(play_number(&play, "tanks[0].angle"), 60, 0);
    assert_true(play_is(&play, "tanks[0].weapon", "'roller'"));
    press(&play, CONTROL_CLICK_FIRE);
    expect_near(play_number(&play, "tanks[0].shots"), 1, 0);
    play_end(&play);
}

TEST(a_drill_is_heard_while_it_bores) {
    Play play = start("'gravity': [0, -10], 'goal': {}, " LEVEL_GROUND PRACTICE "]");
    play_do(&play, "weapon drill; fire");
    int heard = 0;
    for (int tick = 0; tick < 400; tick++) {
        play_steps(&play, 1);
        heard += play.sim->kind->hum(play.sim).engine > 0;
    }
    expect_between(heard, 39, 41);
    play_end(&play);
}

TEST(senseless_levels_are_refused) {
    static const char *const cases[][2] = {
        {"'goal': {}, " PRACTICE "]", "goal: a level needs terrain"},
        {LEVEL_GROUND "'goal': {}", "whose player is a person"},
        {LEVEL_GROUND "'goal': {}, 'tanks': [" ME "]", "a target or an enemy"},
        {LEVEL_GROUND "'goal': {'three_stars': 9}, " PRACTICE "]", "three_stars (9)"},
        {LEVEL_GROUND "'goal': {}, " PRACTICE ", {'pos': [300, 0]}]", "targets[1]: this target"},
        {LEVEL_GROUND "'goal': {}, 'tanks': [" ME ", {'pos': [-99, 0]}]", "tanks[1]: this tank"},
        {LEVEL_GROUND "'goal': {}, 'tanks': [{'weapon': 'drill'}]", "tanks[0]: a drill is loaded"},
        {LEVEL_GROUND "'goal': {}, 'battle': {'tank': 1}, " PRACTICE "]", "there is no tank 1"},
        {LEVEL_GROUND "'goal': {}, 'cannons': [{}], " PRACTICE "]", "in place of cannons"},
        {LEVEL_GROUND "'goal': {}, 'model': 'classic', " PRACTICE "]", "model: a level needs"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = play_refusal("{'scene': 'artillery', %s}", cases[i][0]);
        expect_contains(error.message, cases[i][1]);
    }
}

// The moments fall in flight, in a roll or a bore, and in the computer's turn.
TEST(a_saved_battle_carries_on_as_the_first_does) {
    for (int moment = 0; moment < 27; moment++) {
        Play play = start(DUEL);
        play_do(&play, "weapon %s; aim 54; power 80; fire", weapon_names[moment % WEAPON_COUNT]);
        play_steps(&play, 100 + 15 * moment);
        Play saved = play_saved(&play);
        play_steps(&play, 1200);
        play_steps(&saved, 1200);
        expect_near(play_number(&saved, "tanks[1].shots"), 1, 0);
        static const char *const paths[] = {"wind", "tanks[1].health", "tanks[1].power"};
        for (int i = 0; i < COUNT_OF(paths); i++) {
            expect_near(play_number(&saved, "%s", paths[i]), play_number(&play, "%s", paths[i]), 0);
        }
        for (int x = 0; x < 260; x++) {
            expect_near(ground(&saved, x), ground(&play, x), 1e-6);
        }
        play_end(&play);
        play_end(&saved);
    }
}

TEST(a_battle_rewinds_with_its_craters) {
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        Play play = start(DUEL);
        play_do(&play, "weapon %s; aim 54; power 82; fire", weapon_names[weapon]);
        play_steps(&play, 200);
        expect_restorable(&play, "aim 50", 250);
        play_end(&play);
    }
}

TEST(without_a_goal_there_is_no_game_and_no_terrain_in_state) {
    Play play = start(LEVEL_GROUND "'cannons': [{}], " PRACTICE "]");
    play_do(&play, "weapon drill; hills; people 2; fire");
    play_steps(&play, 600);
    assert_null(scene_of(&play)->match);
    expect_near(ground(&play, 90), 0, 0);
    expect_at_most((double)store_snapshot_size(play.sim->store), 16384);
    play_end(&play);
}

TEST(sliders_show_only_in_models_that_use_them) {
    const Field *gravity = field_find(&artillery_settings, "gravity");
    const Field *drag = field_find(&artillery_settings, "drag");
    for (int model = 0; model < MODEL_COUNT; model++) {
        Play play = play_start("{'scene': 'artillery', 'model': '%s'}", artillery_models[model]);
        assert_int_equal(artillery_offers_slider(play.sim, gravity), model != MODEL_CLASSIC);
        assert_int_equal(artillery_offers_slider(play.sim, drag), model == MODEL_DRAG);
        play_end(&play);
    }
}

int main(void) {
    RUN_TESTS(CASE(a_shell_digs_a_round_crater_down_to_bedrock),
              CASE(blast_damage_falls_off_with_distance_and_a_direct_hit_does_it_all),
              CASE(a_long_drop_hurts_and_the_sea_drowns), CASE(the_sea_swallows_a_shot),
              CASE(a_cluster_opens_at_its_apex_into_five),
              CASE(a_roller_runs_downhill_and_a_drill_goes_deep),
              CASE(a_shell_flies_through_balloons_and_fuel_sets_off_fuel),
              CASE(stars_follow_the_count_of_shots), CASE(each_way_to_lose_says_why),
              CASE(turns_pass_over_wrecks_and_the_wind_changes_within_its_limits),
              CASE(a_team_wins_together),
              CASE(hills_follow_the_seed_and_can_be_dealt_again_until_a_shot),
              CASE(keys_seat_people_and_choose_weapons_but_cannot_touch_the_wind),
              CASE(the_mouse_alone_aims_loads_and_fires), CASE(a_drill_is_heard_while_it_bores),
              CASE(senseless_levels_are_refused), CASE(a_saved_battle_carries_on_as_the_first_does),
              CASE(a_battle_rewinds_with_its_craters),
              CASE(without_a_goal_there_is_no_game_and_no_terrain_in_state),
              CASE(sliders_show_only_in_models_that_use_them));
}
