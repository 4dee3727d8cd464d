// Forts, driving, the heavier weapons, the characters, and matches with a shop.
#include "field.h"
#include "scenes/artillery/controls.h"
#include "scenes/artillery/framing.h"
#include "scenes/artillery/panels.h"

#define ME                                                                                         \
    "{'pos': [0, 0], 'power': 30, 'fuel': 20, 'bombs': 1, 'leapers': 1, 'rams': 1, 'strikes': 1, " \
    "'dirt': 1}"
#define PRACTICE "'goal': {}, 'tanks': [" ME "], 'targets': [" FAR_CRATE
// The usual shot finishes the second tank, which is a person's so that it holds its fire.
#define MATCH                                                                                      \
    LEVEL_GROUND                                                                                   \
    "'goal': {'rounds': 2, 'shop': true}, 'forts': [{'pos': [200, 0]}], 'tanks': ["                \
    "{'pos': [0, 0], 'power': 30, 'fuel': 20, 'coins': 250}, {'pos': [90, 0], 'health': 40}]"

static double tank_x(const Play *play, int index) {
    return scene_of(play)->match->tanks[index].cannon.pos.x;
}

static void wait_for_phase(Play *play, Phase phase) {
    for (int i = 0; scene_of(play)->match->battle.phase != (int)phase; i++) {
        assert_true(i < 3000);
        play_steps(play, 1);
    }
}

TEST(every_fort_stands_until_it_is_shot) {
    const Field *designs = field_find(&fort_table, "design");
    for (int i = 0; designs->choices[i]; i++) {
        Play play =
            play_start("{'scene': 'artillery', 'hills': {}, " LEVEL_GROUND PRACTICE
                       "], 'forts': [{'pos': [90, 0], "
                       "'design': '%s', 'material': '%s', 'crates': true, 'powder': true}]}",
                       designs->choices[i], i % 2 ? "ice" : "stone");
        Vec2 built[MOST_FORT_BLOCKS];
        int count = play_count(&play, "blocks");
        expect_between(count, 5, MOST_FORT_BLOCKS - 1);
        for (int k = 0; k < count; k++) {
            built[k] = play_vector(&play, "blocks[%d].pos", k);
        }
        play_steps(&play, 120);
        for (int k = 0; k < count; k++) {
            expect_point(play_vector(&play, "blocks[%d].pos", k), built[k].x, built[k].y, 0.01);
        }
        assert_int_equal(body_world_counts(scene_of(&play)->blocks.world).awake, 0);
        play_end(&play);
    }
}

TEST(a_shell_bursts_on_a_block_and_topples_it_away_from_the_blast) {
    Play play =
        start(LEVEL_GROUND PRACTICE "], 'blocks': [{'box': [60, 0, 63, 26], 'material': 'stone'}]");
    shoot(&play, "aim 45");
    expect_point(play_vector(&play, "shot.impact"), 60, TANK_HEIGHT + 60 - 60 * 60 / 90.0, 1e-3);
    play_steps(&play, 200);
    expect_near(play_number(&play, "blocks[0].angle"), -90, 0.1);
    expect_near(play_vector(&play, "blocks[0].pos").y, 3 / 2.0, 0.01);
    play_end(&play);
}

TEST(a_sleeping_block_drops_into_a_crater_under_it) {
    Play play = start(LEVEL_GROUND
                      "'goal': {'bedrock': -4}, 'tanks': [" ME "], 'targets': [" FAR_CRATE
                      ", {'pos': [150, 0], 'type': 'fuel', 'condition': 'burning', 'fuse': 90}], "
                      "'blocks': [{'box': [142, 0, 158, 6], 'material': 'stone'}]");
    play_steps(&play, 400);
    expect_near(ground(&play, 150), -4, 1e-9);
    expect_near(play_vector(&play, "blocks[0].pos").y, -4 + 3, 0.02);
    play_end(&play);
}

TEST(a_ram_ploughs_through_and_the_tank_on_top_falls) {
    Play play = start(LEVEL_GROUND "'goal': {}, 'tanks': [" ME ", {'pos': [60, 50]}], "
                                   "'blocks': [{'box': [56, 0, 64, 30], 'material': 'stone'}]");
    expect_point(play_vector(&play, "tanks[1].pos"), 60, 30 + TANK_HEIGHT, 1e-9);
    shoot(&play, "weapon ram");
    expect_point(play_vector(&play, "shot.impact"), usual_fall(), 0, 1e-9);
    assert_true(play_is(&play, "blocks[0].condition", "'gone'"));
    expect_near(play_number(&play, "tanks[1].health"), 100 - 2.5 * (30 - 4), 1);
    play_end(&play);
}

TEST(a_long_fall_breaks_a_crate_and_a_falling_block_hurts) {
    Play play = start(LEVEL_GROUND PRACTICE
                      "], 'blocks': [{'box': [40, 2, 44, 6], 'material': 'crate'}, "
                      "{'box': [60, 6, 64, 10], 'material': 'crate'}, {'box': [-2, 20, 2, 24]}]");
    play_steps(&play, 120);
    assert_true(play_is(&play, "blocks[0].condition", "'whole'"));
    assert_true(play_is(&play, "blocks[1].condition", "'gone'"));
    double speed = sqrt(2 * FALL_PULL * (20 - TANK_HEIGHT - 0.6 * TANK_RADIUS));
    expect_near(play_number(&play, "tanks[0].health"), 100 - speed * sqrt(16) / 7, 1);
    play_end(&play);
}

TEST(powder_wins_a_level_that_a_shell_alone_would_not_and_the_win_can_be_saved) {
    for (int has_keg = 0; has_keg < 2; has_keg++) {
        Play play = play_start("{'scene': 'artillery', " LEVEL_GROUND "'goal': {}, 'tanks': [" ME
                               "], 'blocks': ["
                               "{'box': [106, 0, 110, 4], 'material': 'crate'}, {'box': [%d, 0, "
                               "%d, 4], 'material': 'powder'}]}",
                               has_keg ? 96 : 200, has_keg ? 100 : 204);
        shoot(&play, "aim 45");
        Play saved = play_saved(&play);
        assert_true(play_is(&saved, "status", has_keg ? "'won'" : "'playing'"));
        play_end(&play);
        play_end(&saved);
    }
}

TEST(a_falling_fort_rewinds_and_saves) {
    Play play =
        start(LEVEL_GROUND PRACTICE
              "], 'forts': [{'pos': [85, 0], 'design': 'spire', 'crates': true, 'powder': true}]");
    play_do(&play, "fire");
    play_steps(&play, 200);
    expect_restorable(&play, "aim 50", 70);
    Play saved = play_saved(&play);
    int kept = 0;
    double most_turned = 0;
    for (int i = 0; i < play_count(&play, "blocks"); i++) {
        char path[32];
        snprintf(path, sizeof path, "blocks[%d].condition", i);
        if (!play_is(&play, path, "'gone'")) {
            Vec2 pos = play_vector(&play, "blocks[%d].pos", i);
            double angle = play_number(&play, "blocks[%d].angle", i);
            expect_point(play_vector(&saved, "blocks[%d].pos", kept), pos.x, pos.y, 1e-9);
            expect_near(play_number(&saved, "blocks[%d].angle", kept++), angle, 1e-9);
            most_turned = scalar_max(most_turned, fabs(angle));
        }
    }
    assert_int_equal(play_count(&saved, "blocks"), kept);
    expect_at_least(most_turned, 20);
    play_end(&play);
    play_end(&saved);
}

TEST(a_tank_drives_as_far_as_its_fuel_in_each_turn) {
    Play play =
        start(LEVEL_GROUND PRACTICE ", {'pos': [30, 0], 'type': 'supply', 'holds': 'drill'}]");
    play_do(&play, "drive 1");
    play_steps(&play, 60);
    expect_near(tank_x(&play, 0), 14, 1e-9);
    expect_at_least(play.sim->kind->hum(play.sim).engine, 0.1);
    play_steps(&play, 60);
    expect_near(tank_x(&play, 0), 20, 1e-9);
    shoot(&play, "weapon drill");
    assert_true(play_is(&play, "targets[1].condition", "'whole'"));
    play_steps(&play, 30);
    expect_near(tank_x(&play, 0), 20, 1e-9);
    play_do(&play, "drive 0.5");
    play_steps(&play, 60);
    play_do(&play, "weapon drill");
    expect_near(tank_x(&play, 0), 27, 1e-9);
    assert_true(play_is(&play, "tanks[0].weapon", "'drill'"));
    play_end(&play);
}

TEST(a_tank_stops_short_of_danger_but_takes_a_slope) {
    static const struct {
        const char *keys;
        double least, most;
    } cases[] = {
        {"'terrain': [[-96, 0], [10, 0], [10, -30], [288, -30]], 'goal': {}", 7, 10},
        {"'terrain': [[-96, 0], [10, 0], [12, 30], [288, 30]], 'goal': {}", 6, 10},
        {"'terrain': [[-96, 0], [5, 0], [25, -10], [288, -10]], 'goal': {'sea': -1}", 7, 11},
        {LEVEL_GROUND "'blocks': [{'box': [10, 0, 14, 8]}], 'goal': {}", 5, 6.5},
        {"'terrain': [[-96, 0], [5, 0], [25, 20], [288, 20]], 'goal': {}", 20 - 1e-9, 20 + 1e-9},
        {"'terrain': [[-96, 0], [5, 0], [25, -20], [288, -20]], 'goal': {}", 20 - 1e-9, 20 + 1e-9},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start("{'scene': 'artillery', %s, 'tanks': [" ME
                               "], 'targets': [{'pos': [250, 50], 'type': 'balloon'}]}",
                               cases[i].keys);
        play_do(&play, "drive 1");
        play_steps(&play, 100);
        expect_between(tank_x(&play, 0), cases[i].least, cases[i].most);
        expect_near(play_number(&play, "tanks[0].health"), 100, 0);
        play_end(&play);
    }
}

TEST(each_heavy_weapon_lands_where_it_should) {
    double x = usual_fall();
    Play play = start(LEVEL_GROUND PRACTICE "]");
    shoot(&play, "weapon bomb");
    expect_near(ground(&play, 104), -sqrt(16 * 16 - (104 - x) * (104 - x)), 1e-9);
    play_end(&play);

    play = start(LEVEL_GROUND PRACTICE "]");
    shoot(&play, "weapon dirt");
    expect_near(ground(&play, x), 11, 0.01);
    expect_near(ground(&play, x + 7), 11 / 2.0, 0.01);
    play_end(&play);

    // Each leap starts half a metre up, at 17 m/s.
    play = start(LEVEL_GROUND PRACTICE "]");
    shoot(&play, "weapon leaper");
    double leap = 0.3 * 30 * sqrt(0.5) * (17 + sqrt(17 * 17 + 10)) / 10;
    assert_int_equal(scene_of(&play)->picture->landing_count, 3);
    for (int i = 0; i < 3; i++) {
        expect_near(scene_of(&play)->landings[i].point.x, x + i * leap, 1e-6);
    }
    play_end(&play);

    play = start("'wind': 5, " LEVEL_GROUND PRACTICE "]");
    shoot(&play, "weapon strike");
    const Landing *landings = scene_of(&play)->landings;
    assert_int_equal(scene_of(&play)->picture->landing_count, 6);
    for (int i = 1; i < 6; i++) {
        expect_near(landings[i].point.x, landings[0].point.x + 6.5 * (i - 3), 1e-6);
    }
    play_end(&play);
}

TEST(a_shield_takes_the_damage_first) {
    Play play = start(LEVEL_GROUND "'goal': {'bedrock': 0}, 'tanks': [" ME
                                   ", {'pos': [90, 0], 'shield': 40}]");
    shoot(&play, "aim 45");
    expect_near(play_number(&play, "tanks[1].shield"), 0, 0);
    expect_near(play_number(&play, "tanks[1].health"), 100 - (45 - 40), 0);
    play_end(&play);
}

// The person on the left has hit it, and is the nearer and the healthier.
TEST(each_character_chooses_its_own_victim) {
    static const struct {
        const char *name;
        int right_x, right_health;
        bool fires_left;
    } cases[] = {{"pip", 200, 50, true},
                 {"pip", 150, 50, false},
                 {"vera", 200, 50, false},
                 {"bertha", 150, 50, true},
                 {"baron", 150, 100, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start("{'scene': 'artillery', " LEVEL_GROUND
                               "'goal': {'bedrock': 0}, 'tanks': [" ME
                               ", {'pos': [90, 0], 'player': 'gunner', 'character': '%s'}, {'pos': "
                               "[%d, 0], 'health': %d}]}",
                               cases[i].name, cases[i].right_x, cases[i].right_health);
        shoot(&play, "aim 45");
        assert_int_equal(scene_of(&play)->match_picture->speech.remark, REMARK_OUCH);
        wait_for_phase(&play, PHASE_FLYING);
        assert_int_equal(play_number(&play, "tanks[1].angle") > 90, cases[i].fires_left);
        play_end(&play);
    }
}

TEST(dash_drives_away_from_a_near_miss_and_from_no_other) {
    for (int x = 105; x <= 135; x += 30) {
        Play play =
            play_start("{'scene': 'artillery', " LEVEL_GROUND "'goal': {}, 'tanks': [" ME
                       ", {'pos': [%d, 0], 'player': 'gunner', 'character': 'dash', 'fuel': 10}]}",
                       x);
        shoot(&play, "aim 45");
        wait_for_phase(&play, PHASE_FLYING);
        expect_near(tank_x(&play, 1), x == 105 ? 115 : x, 1e-9);
        play_end(&play);
    }
}

TEST(a_match_pays_rebuilds_and_goes_to_the_first_with_two_rounds) {
    Play play = start(MATCH);
    play_do(&play, "fire; buy bomb; buy shield; buy roller; ready; ready; buy dirt");
    expect_near(play_number(&play, "tanks[0].coins"), 250 - 200 - 50, 0);
    expect_near(play_number(&play, "tanks[0].shield"), 0, 0);
    expect_near(play_number(&play, "tanks[0].shots"), 0, 0);
    play_do(&play, "drive -1");
    play_steps(&play, 3);
    shoot(&play, "aim 45");
    assert_true(play_is(&play, "phase", "'shopping'"));
    expect_near(play_number(&play, "tanks[0].coins"), 2 * 40 + 100, 0);
    expect_near(play_number(&play, "tanks[1].coins"), 150, 0);
    expect_near(play_number(&play, "tanks[1].health"), 100, 0);
    expect_near(tank_x(&play, 0), 0, 1e-9);
    expect_near(ground(&play, 88), 0, 0);

    play_do(&play, "ready; ready");
    expect_near(play_number(&play, "turn"), 1, 0);
    shoot(&play, "aim 10; power 100");
    shoot(&play, "weapon bomb");
    assert_true(play_is(&play, "status", "'playing'"));
    shoot(&play, "aim 90; power 20");
    assert_true(play_is(&play, "status", "'won'"));
    expect_contains(play.sim->verdict->summary, "Blue takes the match, in 2 rounds");
    play_end(&play);
}

TEST(a_saved_match_has_the_same_next_round) {
    Play play = start("'hills': {'height': 10}, " MATCH);
    play_do(&play, "buy bomb; ready; ready; weapon bomb; fire");
    wait_for_phase(&play, PHASE_CHEERING);
    Play once = play_saved(&play);
    play_steps(&once, 1);
    Play twice = play_saved(&once);
    expect_near(ground(&twice, 90), ground(&play, 90), 1e-9);
    wait_for_phase(&play, PHASE_SHOPPING);
    wait_for_phase(&twice, PHASE_SHOPPING);
    for (int x = -90; x < 280; x += 7) {
        expect_near(ground(&twice, x), ground(&play, x), 0);
    }
    expect_near(play_number(&twice, "tanks[0].wins"), 1, 0);
    // The fort's six blocks as they were saved, which are gone, and then the fort anew.
    assert_true(play_is(&twice, "blocks[0].condition", "'gone'"));
    expect_near(play_vector(&twice, "blocks[6].pos").y, play_vector(&play, "blocks[0].pos").y, 0);
    play_end(&play);
    play_end(&once);
    play_end(&twice);
}

TEST(the_computer_shops_in_character_and_can_take_the_match) {
    Play play = start(
        LEVEL_GROUND "'goal': {'rounds': 1, 'shop': true}, 'tanks': [{'pos': [0, 0], 'health': 9}, "
                     "{'pos': [200, 0], 'player': 'gunner', 'character': 'baron', 'coins': 190}]");
    play_do(&play, "ready");
    expect_near(play_number(&play, "tanks[1].shield"), 40, 0);
    expect_near(play_number(&play, "tanks[1].coins"), 190 - 100 - 80, 0);
    shoot(&play, "aim 90; power 20");
    assert_true(play_is(&play, "status", "'lost'"));
    expect_contains(play.sim->verdict->summary, "The Baron takes the match");
    play_end(&play);
}

// On a stage of 600 by 300 points, whose top left is the origin.
static void click(Play *play, Box button, double held) {
    Vec2 at = {box_center(button).x, -box_center(button).y};
    Controls mouse = {.has_pointer = true,
                      .pointer = at,
                      .press_point = at,
                      .stage = {{0, -300}, {600, 0}},
                      .metres_per_point = 1};
    mouse.of[CONTROL_DRAG_AIM] = (ControlState){held, .pressed = true};
    play_controls(play, &mouse);
}

TEST(keys_and_the_pointer_shop_drive_and_fire) {
    Play play = start(MATCH);
    Controls keys = {0};
    keys.of[CONTROL_LESS_POWER].repeated = true;
    play_controls(&play, &keys);
    press(&play, CONTROL_FIRE);
    expect_near(play_number(&play, "tanks[0].coins"), 250 - wares[WEAPON_RAM].price, 0);
    ShopFront shop = panels_shop(vec2(600, 300));
    click(&play, shop.places[WARE_SHIELD - FIRST_WARE], 0);
    expect_near(play_number(&play, "tanks[0].shield"), 40, 0);
    click(&play, shop.places[SHOP_READY], 0);
    press(&play, CONTROL_READY);

    const Artillery *scene = scene_of(&play);
    Rack rack = panels_rack(&scene->match->tanks[0], &scene->extras->kits[0], vec2(600, 300));
    click(&play, rack.left, 1);
    play_steps(&play, 30);
    play_controls(&play, &(Controls){0});
    play_steps(&play, 30);
    expect_near(tank_x(&play, 0), -7, 1e-9);
    click(&play, rack.weapons[WEAPON_RAM], 0);
    click(&play, rack.fire, 0);
    assert_int_equal(scene->match->battle.weapon, WEAPON_RAM);
    expect_near(play_number(&play, "tanks[0].angle"), 45, 0);
    play_end(&play);
}

TEST(a_full_rack_fits_a_narrow_stage) {
    Tank tank = {.stock = {1, 1, 1}};
    Rack rack = panels_rack(&tank, &(Kit){.fuel = 1, .stock = {1, 1, 1, 1, 1}}, vec2(600, 300));
    double edge = 0;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        expect_at_least(rack.weapons[weapon].min.x, edge);
        expect_at_least(box_size(rack.weapons[weapon]).x, 30);
        edge = rack.weapons[weapon].max.x;
    }
    expect_at_most(edge, rack.left.min.x);
    expect_at_most(rack.fire.max.x, 600);
}

TEST(senseless_forts_and_matches_are_refused) {
    static const char *const cases[][2] = {
        {PRACTICE "], 'forts': [{'pos': [300, 0]}]", "forts[0]: this fort is past"},
        {PRACTICE "], 'blocks': [{'box': [9, 0, 9.1, 4]}]", "blocks[0]: a block's sides"},
        {PRACTICE "], 'first_terrain': [[0, 0], [9, 0]]", "first_terrain[0]: this must run"},
        {"'goal': {'rounds': 2}, 'tanks': [" ME "], 'targets': [" FAR_CRATE "]",
         "a match of rounds"},
        {"'goal': {}, 'tanks': [" ME "], 'forts': [{}], 'targets': [{'type': 'supply'}]",
         "a target or an enemy"},
        {"'goal': {}, 'tanks': [{'weapon': 'ram'}]", "a ram is loaded"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_contains(
            play_refusal("{'scene': 'artillery', " LEVEL_GROUND "%s}", cases[i][0]).message,
            cases[i][1]);
    }
}

TEST(a_sandbox_keeps_every_landing_in_sight_until_it_is_cleared) {
    Play play = start("'cannons': [{'power': 60}]");
    play_do(&play, "fire; power 10; fire");
    play_steps(&play, 900);
    const Landing *far = &scene_of(&play)->landings[1];
    expect_near(far->range, 60 * 60 / 10.0, 1e-6);
    expect_near(far->apex, 60 * 60 / 40.0, 1e-6);
    play_do(&play, "power 90; fire; power 10; fire");
    play_steps(&play, 1200);
    assert_true(box_contains(artillery_frame(play.sim, 1), vec2(810, 0)));
    play_do(&play, "clear");
    play_steps(&play, 300);
    assert_false(box_contains(artillery_frame(play.sim, 1), vec2(810, 0)));
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(every_fort_stands_until_it_is_shot),
              CASE(a_shell_bursts_on_a_block_and_topples_it_away_from_the_blast),
              CASE(a_sleeping_block_drops_into_a_crater_under_it),
              CASE(a_ram_ploughs_through_and_the_tank_on_top_falls),
              CASE(a_long_fall_breaks_a_crate_and_a_falling_block_hurts),
              CASE(powder_wins_a_level_that_a_shell_alone_would_not_and_the_win_can_be_saved),
              CASE(a_falling_fort_rewinds_and_saves),
              CASE(a_tank_drives_as_far_as_its_fuel_in_each_turn),
              CASE(a_tank_stops_short_of_danger_but_takes_a_slope),
              CASE(each_heavy_weapon_lands_where_it_should), CASE(a_shield_takes_the_damage_first),
              CASE(each_character_chooses_its_own_victim),
              CASE(dash_drives_away_from_a_near_miss_and_from_no_other),
              CASE(a_match_pays_rebuilds_and_goes_to_the_first_with_two_rounds),
              CASE(a_saved_match_has_the_same_next_round),
              CASE(the_computer_shops_in_character_and_can_take_the_match),
              CASE(keys_and_the_pointer_shop_drive_and_fire), CASE(a_full_rack_fits_a_narrow_stage),
              CASE(senseless_forts_and_matches_are_refused),
              CASE(a_sandbox_keeps_every_landing_in_sight_until_it_is_cleared));
}
