// The spirograph, against curves whose shapes are known.
#include "scenes/orbit/controls.h"
#include "support/play.h"

static Play start(int wheel_teeth, const char *outside) {
    return play_start("{'scene': 'orbit', 'speed': 60, 'wheel_teeth': %d, 'pen_reach': 1,"
                      " 'spirographs': [{'pos': [0, 0], 'radius': 1, 'teeth': 96, 'outside': %s}]}",
                      wheel_teeth, outside);
}

static Vec2 pen(const Play *play) {
    return play_vector(play, "spirographs[0].pen");
}

TEST(pens_draw_a_line_an_astroid_and_a_cardioid) {
    Play half = start(48, "false"), quarter = start(24, "false"), equal = start(96, "true");
    for (int degrees = 37; degrees < 400; degrees += 37) {
        double c = cos(degrees * M_PI / 180), s = sin(degrees * M_PI / 180);
        play_steps(&half, 37);
        play_steps(&quarter, 37);
        play_do(&equal, "turn 37");
        expect_point(pen(&half), c, 0, 1e-14);
        expect_point(pen(&quarter), c * c * c, s * s * s, 1e-14);
        expect_point(pen(&equal), 2 * c * (1 + c) - 1, 2 * s * (1 + c), 1e-14);
    }
    play_end(&half);
    play_end(&quarter);
    play_end(&equal);
}

TEST(a_curve_closes_after_its_laps_and_a_key_changes_the_wheel) {
    Play play = start(51, "false");
    play_controls(&play, &(Controls){.of[ORBIT_MORE_TEETH].repeated = true});
    expect_near(play_number(&play, "spirographs[0].petals"), 24, 0);
    expect_near(play_number(&play, "spirographs[0].laps"), 13, 0);
    for (int lap = 1; lap <= 13; lap++) {
        play_do(&play, "turn 360");
        assert_int_equal(vec2_distance(pen(&play), vec2(1, 0)) < 1e-12, lap == 13);
    }
    play_end(&play);
}

TEST(a_spirograph_saves_and_restores) {
    Play play = play_shipped("orbit/spirograph-trio");
    play_steps(&play, 100);
    Play saved = play_saved(&play);
    expect_point(pen(&saved), pen(&play).x, pen(&play).y, 0);
    expect_restorable(&play, "set wheel_teeth 20; turn -45", 3);
    play_end(&play);
    play_end(&saved);
}

int main(void) {
    RUN_TESTS(CASE(pens_draw_a_line_an_astroid_and_a_cardioid),
              CASE(a_curve_closes_after_its_laps_and_a_key_changes_the_wheel),
              CASE(a_spirograph_saves_and_restores));
}
