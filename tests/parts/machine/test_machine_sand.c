// Crowds of balls and bodies, acting on each other.
#include "parts/machine/scenes.h"

static double mean_of(Play *play, const char *path, int ticks) {
    double sum = 0;
    for (int tick = 0; tick < ticks; tick++) {
        play_steps(play, 1);
        sum += play_number(play, "%s", path);
    }
    return sum / ticks;
}

TEST(a_rope_bears_a_bucket_and_all_its_balls) {
    Play play = play_start(
        ROUGH
        "'bodies': [{'name': 'bucket', 'stroke': [[-0.6, 2.4], [-0.6, 0], [0.6, 0], [0.6, 2.4]],"
        " 'mass': 1}], 'ropes': [{'a': 'bucket', 'from': [0, 3], 'to': [0, 5]}],"
        " 'fills': [{'box': [-0.55, 0.03, 0.55, 2.4], 'radius': 0.05, 'count': 200}]}");
    play_steps(&play, 240);
    assert_int_equal(play_count(&play, "balls"), 200);
    expect_within(mean_of(&play, "ropes[0].force", 30), G * (1 + 200 * PI * 0.0025), 0.01);
    play_end(&play);
}

// The pile's moment about the hinge is about 1.6 kg m, against 1 or 3 for the weight.
static double see_saw_angle(double weight) {
    Play play = play_start(
        ROUGH "'bodies': [{'name': 'plank', 'box': [5, 0.1], 'mass': 1},"
              " {'name': 'tray', 'pos': [2, 0.1], 'mass': 0.01,"
              " 'stroke': [[-0.5, 1.3], [-0.5, 0], [0.5, 0], [0.5, 1.3]]},"
              " {'name': 'weight', 'pos': [-2, 0], 'box': [0.3, 0.3], 'mass': %g}],"
              " 'hinges': [{'a': 'plank', 'limits': [-10, 10]}],"
              " 'welds': [{'a': 'tray', 'b': 'plank'}, {'a': 'weight', 'b': 'plank'}],"
              " 'fills': [{'box': [1.53, 0.13, 2.47, 1.5], 'radius': 0.05, 'count': 100}]}",
        weight);
    play_steps(&play, 300);
    double angle = play_number(&play, "hinges[0].angle");
    play_end(&play);
    return angle;
}

TEST(a_pile_weighs_down_a_see_saw) {
    expect_near(see_saw_angle(0.5), -10, 0.5);
    expect_near(see_saw_angle(1.5), 10, 0.5);
}

TEST(sand_turns_a_water_wheel) {
    Play play = play_start(
        EARTH "'bodies': [{'name': 'wheel', 'mass': 0.5, 'friction': 0.5,"
              " 'stroke': [[-1, 0], [1, 0], [0, 0], [0, 1], [0, -1]]}], 'hinges': [{'a': 'wheel'}],"
              " 'emitters': [{'pos': [0.7, 2], 'angle': -90, 'radius': 0.05, 'interval': 0.1}]}");
    play_steps(&play, 480);
    expect_at_most(play_number(&play, "hinges[0].angle"), -360);
    expect_point(play_vector(&play, "bodies[0].pos"), 0, 0, 1e-3);
    play_end(&play);
}

TEST(a_box_rises_out_of_shaken_balls) {
    Play play = play_start(
        ROUGH
        "'bodies': [{'pos': [0, 0.21], 'box': [0.3, 0.3]},"
        " {'name': 'jar', 'stroke': [[-0.6, 3], [-0.6, 0], [0.6, 0], [0.6, 3]], 'thickness': 0.1}],"
        " 'sliders': [{'name': 'shaker', 'a': 'jar', 'angle': 90, 'motor': 0}],"
        " 'fills': [{'box': [-0.55, 0.4, 0.55, 2], 'radius': 0.04, 'max_radius': 0.05,"
        " 'count': 130}]}");
    play_steps(&play, 60);
    expect_at_most(body_at(&play, 0).pos.y, 0.25);
    for (int shake = 0; shake < 200; shake++) {
        play_do(&play, "motor shaker %g", shake % 2 ? -1.5 : 1.5);
        play_steps(&play, 9);
    }
    play_do(&play, "motor shaker 0");
    play_steps(&play, 60);
    expect_at_least(body_at(&play, 0).pos.y, 0.6);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_rope_bears_a_bucket_and_all_its_balls), CASE(a_pile_weighs_down_a_see_saw),
              CASE(sand_turns_a_water_wheel), CASE(a_box_rises_out_of_shaken_balls));
}
