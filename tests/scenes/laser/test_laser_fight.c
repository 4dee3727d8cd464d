// Enemies, bolts, power-ups and the endless run, and how the shipped levels begin.
#include "scenes/laser/endless.h"
#include "scenes/laser/fight.h"
#include "support/play.h"

#include <glob.h>
#include <string.h>

// The ship is at the origin, and points along +x. A far rock keeps the level from ending.
static Play start_fight(const char *goal, const char *rest) {
    return play_start("{'scene': 'laser', 'damage': 50, 'wrap': [-50, -50, 50, 50], 'goal': {%s},"
                      " 'asteroids': [{'pos': [-40, 40]}], %s}",
                      goal, rest);
}

static int lives_lost(const Play *play) {
    return ((const Laser *)play->sim->scene)->state->progress.lives_lost;
}

// -1 when none is lost in that time.
static int ticks_to_lose_a_life(Play *play, int limit) {
    for (int tick = 1; tick <= limit; tick++) {
        play_steps(play, 1);
        if (lives_lost(play) > 0) {
            return tick;
        }
    }
    return -1;
}

static void expect_number(const Play *play, const char *path, double value) {
    expect_near(play_number(play, "%s", path), value, 1e-9);
}

TEST(a_hunter_finds_the_ship_from_any_side_and_earns_nothing_by_ramming) {
    for (int angle = 0; angle < 360; angle += 72) {
        Vec2 pos = vec2_scale(trig_direction(angle), 15);
        Play play = play_start("{'scene': 'laser', 'goal': {}, 'enemies': [{'pos': [%f, %f]}]}",
                               pos.x, pos.y);
        // At 5.5 m/s the gap of 14 m takes 2.5 s, and it must get up to speed.
        expect_between(ticks_to_lose_a_life(&play, 600), 150, 240);
        expect_number(&play, "enemies", 0);
        expect_number(&play, "kills", 0);
        play_end(&play);
    }
}

TEST(a_level_is_won_only_when_its_enemies_are_gone) {
    Play play = play_start("{'scene': 'laser', 'damage': 50, 'goal': {},"
                           " 'enemies': [{'pos': [9, 0], 'type': 'gunner'}]}");
    play_do(&play, "fire");
    play_steps(&play, 1);
    assert_true(play_is(&play, "status", "'playing'"));
    assert_true(play_is(&play, "asteroids[0].type", "'gunner'"));
    play_do(&play, "fire");
    play_steps(&play, 1);
    assert_true(play_is(&play, "status", "'won'"));
    expect_number(&play, "score", 250 + 3 * 1000);
    play_end(&play);
}

TEST(every_shooter_hits_a_ship_that_sits_still_but_not_while_it_arrives) {
    for (int type = ENEMY_GUNNER; type < ENEMY_TYPE_COUNT; type++) {
        Play play = play_start("{'scene': 'laser', 'goal': {}, 'enemies': [{'pos': [3, 11],"
                               " 'type': '%s', 'age': -100}]}",
                               enemy_type_names[type]);
        expect_between(ticks_to_lose_a_life(&play, 600), 100 + enemy_traits[type].period, 600);
        assert_non_null(strstr(play.sim->cues->notice, "You were shot"));
        play_end(&play);
    }
}

TEST(a_sniper_misses_a_ship_that_moves_once_its_aim_is_locked) {
    Play play = start_fight("", "'enemies': [{'pos': [0, 15], 'type': 'sniper'}]");
    play_steps(&play, enemy_traits[ENEMY_SNIPER].period - AIM_TICKS + 15);
    play_do(&play, "throttle 1");
    assert_int_equal(ticks_to_lose_a_life(&play, 120), -1);
    play_end(&play);
}

#define BOLT "'bolts': [{'pos': [10, 0], 'vel': [-6, 0]}]"

TEST(a_bolt_hurts_unless_a_rock_a_wall_or_the_beam_stops_it) {
    Play play = start_fight("", BOLT);
    assert_int_equal(ticks_to_lose_a_life(&play, 200), ceil((10 - 0.3 - BOLT_RADIUS) / 0.1));
    play_end(&play);

    const char *covers[] = {"'asteroids': [{'pos': [5, 0]}]",
                            ("'asteroids': [{'pos': [0, 9]}],"
                             " 'shields': [{'from': [5, -1], 'to': [5, 1]}]"),
                            "'asteroids': [{'pos': [0, 9]}]"};
    for (int i = 0; i < COUNT_OF(covers); i++) {
        play = play_start("{'scene': 'laser', 'goal': {}, " BOLT ", %s}", covers[i]);
        play_do(&play, i == 2 ? "fire" : "aim 0");
        assert_int_equal(ticks_to_lose_a_life(&play, 200), -1);
        assert_int_equal(play_count(&play, "bolts"), 0);
        play_end(&play);
    }
}

TEST(a_mirror_turns_a_bolt) {
    Play play = start_fight("", BOLT ", 'mirrors': [{'from': [4, -1], 'to': [6, 1]}]");
    play_steps(&play, 80);
    expect_point(play_vector(&play, "bolts[0].vel"), 0, -6, 1e-9);
    play_end(&play);
}

TEST(armour_stops_a_plain_beam_only_where_it_is) {
    const struct {
        const char *type;
        double facing, age, charges, harm;
    } cases[] = {{"warden", 180, 0, 0, 0},  {"warden", 110, 0, 0, 0},    {"warden", 90, 0, 0, 50},
                 {"warden", 180, 0, 1, 50}, {"warden", 180, 240, 0, 50}, {"boss", 180, 0, 0, 0},
                 {"boss", 60, 0, 0, 0},     {"boss", 120, 0, 0, 50}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play =
            play_start("{'scene': 'laser', 'damage': 50, 'progress': {'charges': %g},"
                       " 'enemies': [{'pos': [9, 0], 'type': '%s', 'facing': %g, 'age': %g}]}",
                       cases[i].charges, cases[i].type, cases[i].facing, cases[i].age);
        double before = play_number(&play, "asteroids[0].health");
        play_do(&play, "fire");
        expect_number(&play, "asteroids[0].health", before - cases[i].harm);
        play_end(&play);
    }
}

TEST(a_boss_drops_a_power_up_at_each_third_of_its_health_and_a_life_at_the_last) {
    Play play = start_fight("", "'beam': 'pierce', 'enemies': [{'pos': [20, 0], 'type': 'boss'}]");
    for (int hits = 1; hits <= 48; hits++) {
        play_do(&play, "fire");
        assert_int_equal(play_count(&play, "power_ups"), hits / 16);
    }
    assert_true(play_is(&play, "power_ups[2].type", "'life'"));
    expect_number(&play, "enemies", 0);
    play_end(&play);
}

TEST(a_shield_takes_one_blow_and_a_life_is_one_more) {
    Play play = start_fight("", "'power_ups': [{'pos': [2, 0]}, {'pos': [0, 2], 'type': 'life'}],"
                                " 'bolts': [{'pos': [10, 0], 'vel': [-6, 0]},"
                                " {'pos': [20, 0], 'vel': [-6, 0]}]");
    play_steps(&play, 90);
    assert_true(play_is(&play, "powers.shield", "true"));
    play_steps(&play, 20);
    assert_true(play_is(&play, "powers.shield", "false"));
    expect_number(&play, "game.lives", 4);
    play_steps(&play, 100);
    expect_number(&play, "game.lives", 3);
    play_end(&play);
}

TEST(a_spread_spares_pods_at_its_sides_and_rapid_fire_stays_cool_until_they_run_out) {
    Play play = play_start(
        "{'scene': 'laser', 'damage': 10, 'goal': {'heat': 0.3}, 'power_ups': [{'pos': [0, 0],"
        " 'type': 'spread'}, {'pos': [0, 0], 'type': 'rapid'}], 'asteroids': [{'pos': [20, 0]},"
        " {'pos': [20, 3.2]}, {'pos': [20, -3.2], 'type': 'pod'}]}");
    play_steps(&play, 1);
    play_do(&play, "fire");
    expect_number(&play, "game.heat", 0);
    play_steps(&play, POWER_TICKS);
    play_do(&play, "fire");
    expect_number(&play, "game.heat", 0.3);
    expect_number(&play, "asteroids[0].health", 80);
    expect_number(&play, "asteroids[1].health", 90);
    expect_number(&play, "game.lives", 3);
    play_end(&play);
}

TEST(a_nova_clears_what_is_near_but_pods) {
    Play play = play_start(
        "{'scene': 'laser', 'goal': {}, 'power_ups': [{'pos': [0, 0], 'type': 'nova'}], " BOLT
        ", 'enemies': [{'pos': [0, 8], 'type': 'warden'}], 'asteroids': [{'pos': [-9.9, 0]},"
        " {'pos': [0, -10.1]}, {'pos': [3, 3], 'type': 'pod'}]}");
    play_steps(&play, 1);
    assert_int_equal(play_count(&play, "asteroids"), 2);
    expect_point(play_vector(&play, "asteroids[0].pos"), 0, -10.1, 0);
    assert_int_equal(play_count(&play, "bolts"), 0);
    expect_number(&play, "game.lives", 3);
    play_end(&play);
}

TEST(a_fight_rewinds_and_goes_on_from_a_saved_file) {
    Play play = play_shipped("laser/level-16-twin-suns");
    play_steps(&play, 300);
    Play saved = play_saved(&play);
    play_steps(&play, 100);
    play_steps(&saved, 100);
    int count = play_count(&play, "bolts");
    assert_true(count > 0);
    assert_int_equal(play_count(&saved, "bolts"), count);
    Vec2 last = play_vector(&play, "bolts[%d].pos", count - 1);
    expect_point(play_vector(&saved, "bolts[%d].pos", count - 1), last.x, last.y, 1e-6);
    expect_restorable(&play, "throttle 1; fire", 150);
    play_end(&saved);
    play_end(&play);
}

static int menace(const Wave *wave) {
    return wave_enemies(wave) + wave->enemies[ENEMY_GUNNER] +
           2 * (wave->enemies[ENEMY_SNIPER] + wave->enemies[ENEMY_WARDEN]);
}

TEST(endless_waves_grow_and_follow_from_the_seed) {
    int unlike = 0;
    for (int seed = 1; seed <= 50; seed++) {
        for (int number = 0, before = 0; number < 30; number++) {
            Wave wave = endless_wave(seed, number), other = endless_wave(seed + 1, number);
            bool has_boss = wave.enemies[ENEMY_BOSS] > 0;
            assert_int_equal(has_boss, number % 5 == 4);
            assert_true(has_boss || menace(&wave) > before);
            before = has_boss ? before : menace(&wave);
            unlike += wave.radius != other.radius;
        }
    }
    expect_between(unlike, 900, 1100); // two in three of 1,500
}

TEST(an_endless_run_ends_with_its_last_life_and_keeps_its_score) {
    for (int points = 0; points <= 600; points += 600) {
        Play play =
            play_start("{'scene': 'laser', 'wrap': [-20, -11, 20, 11], 'progress': {'score':"
                       " %d}, 'goal': {'endless': true, 'lives': 1, 'two_stars': 500,"
                       " 'three_stars': 900}}",
                       points);
        assert_true(ticks_to_lose_a_life(&play, 900) > 0);
        Play saved = play_saved(&play);
        for (const Play *run = &play; run; run = run == &play ? &saved : NULL) {
            assert_int_equal(run->sim->core->status, points ? STATUS_WON : STATUS_LOST);
            assert_int_equal(run->sim->core->stars, points ? 2 : 0);
            assert_true(run->sim->verdict->keeps_score);
            expect_near(run->sim->verdict->score, points, 0);
        }
        play_end(&saved);
        play_end(&play);
    }
    assert_non_null(
        strstr(play_refusal("{'scene': 'laser', 'goal': {'endless': true}}").message, "wrap"));
}

// A puzzle waits for the player; every other level must not.
TEST(in_each_level_holding_thrust_is_safe_at_first_and_sitting_still_is_not) {
    glob_t files;
    assert_int_equal(glob(CAROM_SOURCE_DIR "/scenes/laser/level-*.json", 0, NULL, &files), 0);
    assert_int_equal(glob(CAROM_SOURCE_DIR "/scenes/laser/endless.json", GLOB_APPEND, NULL, &files),
                     0);
    assert_true(files.gl_pathc > 14);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        Play flying = play_file(path), still = play_file(path);
        play_do(&flying, "throttle 1");
        int seconds = strstr(path, "level-1-") ? 10 : 5;
        if (ticks_to_lose_a_life(&flying, seconds * TICKS_PER_SECOND) > 0) {
            fail_msg("%s: flying ahead costs a life within %d s", path, seconds);
        }
        if (!((const Laser *)still.sim->scene)->goal->has_shots) {
            expect_between(ticks_to_lose_a_life(&still, 900), 4 * TICKS_PER_SECOND, 900);
        }
        play_end(&flying);
        play_end(&still);
    }
    globfree(&files);
}

TEST(the_xray_gives_the_radius_that_its_formula_uses) {
    Play play = play_start("{'scene': 'laser', 'asteroids': [{'pos': [10, 0], 'radius': 1.75}]}");
    assert_string_equal(play_xray_value(&play, vec2(10, 0), "r = radius").text, "1.75");
    assert_string_equal(play_xray_value(&play, vec2(10, 0), "c = d·d − r²").text, "96.9375");
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_hunter_finds_the_ship_from_any_side_and_earns_nothing_by_ramming),
              CASE(a_level_is_won_only_when_its_enemies_are_gone),
              CASE(every_shooter_hits_a_ship_that_sits_still_but_not_while_it_arrives),
              CASE(a_sniper_misses_a_ship_that_moves_once_its_aim_is_locked),
              CASE(a_bolt_hurts_unless_a_rock_a_wall_or_the_beam_stops_it),
              CASE(a_mirror_turns_a_bolt), CASE(armour_stops_a_plain_beam_only_where_it_is),
              CASE(a_boss_drops_a_power_up_at_each_third_of_its_health_and_a_life_at_the_last),
              CASE(a_shield_takes_one_blow_and_a_life_is_one_more),
              CASE(a_spread_spares_pods_at_its_sides_and_rapid_fire_stays_cool_until_they_run_out),
              CASE(a_nova_clears_what_is_near_but_pods),
              CASE(a_fight_rewinds_and_goes_on_from_a_saved_file),
              CASE(endless_waves_grow_and_follow_from_the_seed),
              CASE(an_endless_run_ends_with_its_last_life_and_keeps_its_score),
              CASE(in_each_level_holding_thrust_is_safe_at_first_and_sitting_still_is_not),
              CASE(the_xray_gives_the_radius_that_its_formula_uses));
}
