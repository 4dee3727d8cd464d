// Each kit that comes with Carom, dropped near the floor of a new playground and then run.
#include "ui/desk.h"

#include "base/trig.h"

#define KIT(name) CAROM_SOURCE_DIR "/assets/assemblies/" name ".json"

// The kit's middle is at x = 7, and its bodies come after those that `keys` has.
static Play drop(const char *path, double height, const char *keys) {
    Desk *desk = desk_open(play_start("{'scene': 'playground', 'walls': [0, 0, 14, 8]%s}", keys));
    desk->kit_path = path;
    desk_key(desk, KEY_P);
    desk_tool(desk, "Kits");
    desk_click(desk, 7, height);
    Play play = play_start("%s", desk_file(desk));
    desk_close(desk);
    return play;
}

static void run(Play *play, double seconds) {
    play_steps(play, (int)(seconds * TICKS_PER_SECOND));
}

TEST(the_car_stands_on_the_floor_and_drives_both_ways) {
    Play play = drop(KIT("1-car"), 0.8, "");
    expect_near(play_vector(&play, "bodies[1].pos").y, 0.3, 1e-9);
    const double rim_speed = 600 * RADIANS_PER_DEGREE * 0.3;
    play_do(&play, "key right 1");
    run(&play, 1.5);
    expect_near(play_vector(&play, "bodies[0].vel").x, rim_speed, 0.02 * rim_speed);
    play_do(&play, "key right 0; key left 1");
    run(&play, 2.5);
    expect_near(play_vector(&play, "bodies[0].vel").x, -rim_speed, 0.02 * rim_speed);
    play_end(&play);
}

TEST(the_see_saw_tips_under_a_load) {
    Play play = drop(KIT("2-see-saw"), 0.5, ", 'bodies': [{'pos': [8.4, 2], 'box': [0.4, 0.4]}]");
    run(&play, 0.4);
    expect_near(play_number(&play, "bodies[2].angle"), 0, 0.01);
    run(&play, 0.6);
    assert_true(play_number(&play, "bodies[2].angle") < -8);
    play_end(&play);
}

TEST(the_pendulum_swings_as_high_on_the_other_side) {
    Play play = drop(KIT("3-pendulum"), 5, "");
    Vec2 start = play_vector(&play, "bodies[0].pos");
    run(&play, 1.5); // half the period of 2 m from 53°
    expect_point(play_vector(&play, "bodies[0].pos"), start.x + 3.2, start.y, 0.01);
    play_end(&play);
}

TEST(every_domino_falls) {
    Play play = drop(KIT("4-dominoes"), 0.7, "");
    run(&play, 5);
    for (int i = 0; i < 8; i++) {
        assert_true(play_number(&play, "bodies[%d].angle", i) < -60);
    }
    play_end(&play);
}

TEST(the_conveyor_carries_a_crate) {
    Play play = drop(KIT("5-conveyor"), 0.4,
                     ", 'bodies': [{'pos': [6, 1.6], 'box': [0.8, 0.4], 'material': 'wood'}]");
    run(&play, 2);
    expect_near(play_vector(&play, "bodies[0].vel").x, 400 * RADIANS_PER_DEGREE * 0.14, 0.05);
    play_end(&play);
}

TEST(the_catapult_waits_and_then_throws) {
    Play play = drop(KIT("6-catapult"), 0.7, "");
    Vec2 start = play_vector(&play, "bodies[2].pos");
    run(&play, 1);
    expect_point(play_vector(&play, "bodies[2].pos"), start.x, start.y, 0.02);
    play_do(&play, "key space 1");
    run(&play, 0.8);
    Vec2 flown = vec2_sub(play_vector(&play, "bodies[2].pos"), start);
    assert_true(flown.x > 3 && flown.y > 1);
    play_end(&play);
}

TEST(the_rag_doll_falls_in_one_piece) {
    Play play = drop(KIT("7-rag-doll"), 5, "");
    run(&play, 3);
    Vec2 torso = play_vector(&play, "bodies[0].pos");
    assert_true(torso.y < 1.3);
    for (int i = 1; i < 10; i++) {
        assert_true(vec2_distance(play_vector(&play, "bodies[%d].pos", i), torso) < 0.8);
    }
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(the_car_stands_on_the_floor_and_drives_both_ways),
              CASE(the_see_saw_tips_under_a_load),
              CASE(the_pendulum_swings_as_high_on_the_other_side), CASE(every_domino_falls),
              CASE(the_conveyor_carries_a_crate), CASE(the_catapult_waits_and_then_throws),
              CASE(the_rag_doll_falls_in_one_piece));
}
