// Textbook machines, from the scene file to the report, against their closed forms.
#include "parts/machine/scenes.h"

// The mean time between the first object's passes through x = 0 toward the left.
static double period_of(Play *play, int id, int ticks) {
    double first = 0, last = 0, before = play_body(play, id).pos.x;
    int passes = 0;
    for (int tick = 0; tick < ticks; tick++) {
        play_steps(play, 1);
        double x = play_body(play, id).pos.x;
        if (before > 0 && x <= 0) {
            last = (tick + before / (before - x)) / 60;
            first = passes++ == 0 ? last : first;
        }
        before = x;
    }
    return (last - first) / (passes - 1);
}

static void expect_energy_kept(Play *play, int ticks, double joules) {
    double start = play_number(play, "energy.total");
    for (int tick = 0; tick < ticks; tick += 13) {
        play_steps(play, 13);
        expect_near(play_number(play, "energy.total"), start, joules);
    }
}

TEST(a_ball_on_a_rod_keeps_its_period_and_energy) {
    Play play = play_start(EARTH "'balls': [{'name': 'bob', 'pos': [1, 0], 'radius': 0.1,"
                                 " 'mass': 1}], 'rods': [{'a': 'bob', 'from': [1, 0],"
                                 " 'to': [0, 0]}]}");
    expect_within(period_of(&play, 0, 1200), 2.36784, 0.001);
    expect_near(play_number(&play, "energy.total"), 0, 0.0005 * G);
    expect_energy_kept(&play, 36000, 0.0005 * G);
    expect_near(play_number(&play, "rods[0].length"), 1, 1e-6);
    play_end(&play);
}

TEST(a_double_pendulum_keeps_its_energy) {
    Play play = play_start(
        EARTH "'bodies': [{'name': 'a', 'pos': [0.5, 0], 'box': [1, 0.1], 'mass': 1},"
              " {'name': 'b', 'pos': [1.5, 0], 'box': [1, 0.1], 'mass': 1}],"
              " 'hinges': [{'a': 'a', 'at': [0, 0]}, {'a': 'b', 'b': 'a', 'at': [1, 0]}]}");
    expect_energy_kept(&play, 3600, 0.001 * 2 * G);
    expect_at_least(play_number(&play, "energy.kinetic"), 0.01);
    play_end(&play);
}

TEST(a_heavy_weight_does_not_stretch_a_light_chain) {
    Play play = play_start(
        EARTH
        "'bodies': [{'name': 'weight', 'pos': [5, 0], 'radius': 0.1, 'mass': 100}],"
        " 'chains': [{'b': 'weight', 'from': [0, 0], 'to': [5, 0], 'links': 20, 'mass': 2}]}");
    double lowest = 0;
    for (int tick = 0; tick < 300; tick++) {
        play_steps(&play, 1);
        expect_at_most(vec2_length(body_at(&play, 0).pos), 5.005);
        lowest = scalar_min(lowest, body_at(&play, 0).pos.y);
    }
    expect_at_most(lowest, -4.98);
    expect_within(play_number(&play, "chains[0].length"), 5, 0.001);
    play_end(&play);
}

TEST(a_tonne_rests_on_a_kilogram) {
    Play play = play_start(EARTH FLOOR "'bodies': [{'pos': [0, 0.5], 'box': [1, 1]},"
                                       " {'pos': [0, 1.5], 'box': [1, 1], 'density': 1000}]}");
    play_steps(&play, 600);
    expect_near(play_number(&play, "bodies[1].mass"), 1000, 1e-9);
    expect_point(play_vector(&play, "bodies[1].pos"), 0, 1.5, 0.01);
    play_end(&play);
}

TEST(a_spring_keeps_its_period_and_amplitude) {
    Play play =
        play_start(SPACE "'bodies': [{'name': 'm', 'pos': [0.2, 0], 'radius': 0.1, 'mass': 1}],"
                         " 'springs': [{'a': 'm', 'to': [-1, 0], 'stiffness': 100, 'length': 1}]}");
    expect_near(play_number(&play, "energy.potential"), 2, 1e-9);
    expect_within(period_of(&play, OBJECT_FIRST_BODY, 3600), 0.62832, 0.001);
    SceneObject mass = body_at(&play, 0);
    expect_within(hypot(mass.pos.x, mass.vel.x / 10), 0.2, 0.005);
    expect_near(play_number(&play, "springs[0].length"), 1 + mass.pos.x, 1e-9);
    play_end(&play);
}

TEST(an_atwood_machine_has_its_acceleration_and_tension) {
    Play play = play_start(
        EARTH "'bodies': [{'name': 'heavy', 'pos': [-1, 0], 'box': [0.2, 0.2], 'mass': 3}],"
              " 'balls': [{'name': 'light', 'pos': [1, 0], 'mass': 1}],"
              " 'ropes': [{'a': 'heavy', 'b': 'light', 'via': [[-1, 5], [1, 5]]}]}");
    play_steps(&play, 60);
    expect_within(play_vector(&play, "bodies[0].vel").y, -4.905, 0.001);
    expect_within(play_vector(&play, "balls[0].vel").y, 4.905, 0.001);
    expect_within(play_number(&play, "ropes[0].force"), 14.715, 0.001);
    expect_near(play_number(&play, "ropes[0].length"), 12, 1e-4);
    play_end(&play);
}

// A body whose centre is 0.5 m above a slope that falls to the right.
static Play on_incline(double degrees, const char *keys) {
    Vec2 down = trig_direction(-degrees), pos = vec2_scale(vec2_left(down), 0.5);
    return play_start("{'scene': 'slopes', 'bounce': 0, 'friction': 0.5,"
                      " 'slopes': [{'from': [%.17g, %.17g], 'to': [%.17g, %.17g]}],"
                      " 'bodies': [{'pos': [%.17g, %.17g], 'angle': %g, %s}]}",
                      -5 * down.x, -5 * down.y, 50 * down.x, 50 * down.y, pos.x, pos.y, -degrees,
                      keys);
}

static void expect_descent(double degrees, const char *keys, double acceleration) {
    Play play = on_incline(degrees, keys);
    play_steps(&play, 120);
    expect_within(vec2_length(play_vector(&play, "bodies[0].vel")) / 2, acceleration, 0.005);
    play_end(&play);
}

static void expect_hold(double degrees, const char *keys) {
    Play play = on_incline(degrees, keys);
    Vec2 start = body_at(&play, 0).pos;
    play_do(&play, "set sleep off");
    play_steps(&play, 3600);
    expect_point(body_at(&play, 0).pos, start.x, start.y, 0.001);
    play_end(&play);
}

TEST(a_box_holds_or_slides_and_a_hoop_rolls) {
    expect_hold(26, "'box': [1, 1]");
    expect_hold(35, "'box': [2, 1], 'friction': 0.5, 'static_friction': 0.8");
    expect_descent(35, "'box': [1, 1]", 1.6088);
    expect_descent(30, "'radius': 0.5, 'mass': 2, 'inertia': 0.5", 2.4525);
}

TEST(a_ball_gives_a_bar_its_impulse) {
    Play play = play_start(SPACE "'balls': [{'pos': [0.8, -1], 'radius': 0.1, 'vel': [0, 5],"
                                 " 'mass': 1, 'bounce': 1}],"
                                 " 'bodies': [{'box': [2, 0.1], 'mass': 2}]}");
    play_steps(&play, 20);
    expect_within(2 * play_vector(&play, "bodies[0].vel").y, 4.069, 0.005);
    expect_within(5 - play_vector(&play, "balls[0].vel").y, 4.069, 0.005);
    expect_within(play_number(&play, "energy.total"), 12.5, 0.005);
    play_end(&play);
}

TEST(nothing_fast_passes_through) {
    Play play = play_start(SPACE "'balls': [{'pos': [-7, 0], 'radius': 0.05, 'vel': [1000, 0]}],"
                                 " 'bodies': [{'box': [0.02, 2]}]}");
    play_steps(&play, 3);
    expect_at_least(body_at(&play, 0).pos.x, play_body(&play, 0).pos.x);
    expect_at_least(body_at(&play, 0).vel.x, 100);
    play_end(&play);

    play = play_start(EARTH FLOOR "'bodies': [{'pos': [0, 7], 'box': [0.3, 0.3], 'angle': 20,"
                                  " 'vel': [0, -300]}]}");
    for (int tick = 0; tick < 10; tick++) {
        play_steps(&play, 1);
        expect_at_least(body_at(&play, 0).pos.y, 0.1);
    }
    play_end(&play);
}

TEST(a_pyramid_stands) {
    Text boxes = {0};
    for (int row = 0; row < 20; row++) {
        for (int i = 0; i < 20 - row; i++) {
            text_format(&boxes, "{'pos': [%g, %g], 'box': [1, 1]},", i + row / 2.0, row + 0.5);
        }
    }
    Play play = play_start(ROUGH FLOOR "'sleep': false, 'bodies': [%s]}", boxes.bytes);
    play_steps(&play, 600);
    expect_point(play_vector(&play, "bodies[209].pos"), 9.5, 19.5, 0.02);
    play_end(&play);
    text_free(&boxes);
}

TEST(fifteen_dominoes_fall) {
    Text row = {0};
    for (int i = 0; i < 15; i++) {
        text_format(&row, "{'pos': [%d, 0.5], 'box': [0.25, 1]},", i);
    }
    Play play = play_start(ROUGH FLOOR "'bodies': [%s]}", row.bytes);
    play_do(&play, "grab 0 0.9; drag 0.5 0.8");
    play_steps(&play, 20);
    play_do(&play, "throw 1 0");
    play_steps(&play, 1200);
    for (int i = 0; i < 15; i++) {
        expect_at_most(play_number(&play, "bodies[%d].angle", i), -45);
    }
    play_end(&play);
    text_free(&row);
}

TEST(a_car_drives_at_its_wheels_speed_and_takes_orders) {
    Play play = play_start(ROUGH FLOOR
                           "'bodies': [{'name': 'car', 'pos': [0, 0.5], 'box': [2, 0.3]},"
                           " {'name': 'l', 'pos': [-0.7, 0.3], 'radius': 0.3},"
                           " {'name': 'r', 'pos': [0.7, 0.3], 'radius': 0.3}],"
                           " 'hinges': [{'name': 'rear axle', 'a': 'l', 'b': 'car', 'motor': -360},"
                           " {'name': 'front', 'a': 'r', 'b': 'car', 'motor': -360}]}");
    play_steps(&play, 180);
    expect_within(play_vector(&play, "bodies[0].vel").x, 1.885, 0.01);
    expect_within(play_number(&play, "hinges[0].angle"), -1080, 0.01);
    play_do(&play, "motor rear axle 180; motor front 180");
    play_steps(&play, 120);
    expect_within(play_vector(&play, "bodies[0].vel").x, -0.9425, 0.01);
    play_end(&play);
}

static void expect_steady_orbit(const char *list, int id) {
    Play play = play_start(SPACE "'attractors': [{'pos': [0, 0], 'strength': 40}],"
                                 " '%s': [{'pos': [4, 0], 'vel': [0, 1.58114], 'radius': 0.1,"
                                 " 'mass': 1}]}",
                           list);
    expect_near(play_number(&play, "energy.total"), -8.75, 1e-4);
    expect_energy_kept(&play, 3600, 8.75e-4);
    SceneObject planet = play_body(&play, id);
    Vec2 toward_apsis =
        vec2_along(vec2_scale(vec2_left(planet.vel), vec2_cross(planet.pos, planet.vel)),
                   vec2_unit(planet.pos), 40);
    expect_near(trig_angle(toward_apsis), 0, 0.1);
    play_end(&play);
}

TEST(an_ellipse_keeps_its_energy_and_its_axis) {
    expect_steady_orbit("balls", 0);
    expect_steady_orbit("bodies", OBJECT_FIRST_BODY);
}

TEST(a_pair_circles_under_gravitation_even_when_it_is_set_later) {
    Play play = play_start(SPACE "'balls': [{'pos': [1, 0], 'vel': [0, 1], 'mass': 2},"
                                 " {'pos': [-1, 0], 'vel': [0, -1], 'mass': 2}]}");
    play_do(&play, "set gravitation 2");
    expect_near(play_number(&play, "energy.potential"), -4, 1e-12);
    play_steps(&play, 600);
    expect_point(play_body(&play, 0).pos, cos(10), sin(10), 0.002);
    play_end(&play);
}

TEST(sliders_gears_welds_and_thrusters_do_as_they_say) {
    Play play = play_start(
        SPACE
        "'bodies': [{'name': 's', 'box': [1, 1]}, {'name': 'g', 'pos': [5, 0], 'radius': 1},"
        " {'name': 'h', 'pos': [8, 0], 'radius': 1}, {'name': 't', 'pos': [0, 9], 'box': [1, 1]},"
        " {'name': 'w', 'pos': [0, 10], 'box': [1, 1]}],"
        " 'sliders': [{'a': 's', 'angle': 90, 'limits': [-1, 0.5], 'motor': 1, 'force': 50}],"
        " 'hinges': [{'a': 'g', 'motor': 100}, {'a': 'h'}],"
        " 'gears': [{'a': 'g', 'b': 'h', 'ratio': -2}],"
        " 'welds': [{'a': 't', 'b': 'w', 'at': [0, 9.5]}],"
        " 'thrusters': [{'a': 't', 'angle': 90, 'force': 6}]}");
    play_steps(&play, 120);
    expect_point(play_vector(&play, "bodies[0].pos"), 0, 0.5, 1e-3);
    expect_near(play_number(&play, "sliders[0].travel"), 0.5, 1e-3);
    expect_within(play_number(&play, "bodies[2].spin"), -200, 1e-3);
    expect_point(play_vector(&play, "bodies[4].vel"), 0, 6, 1e-3);
    expect_within(play_number(&play, "welds[0].force"), 3, 1e-3);
    expect_within(play_number(&play, "thrusters[0].force"), 6, 1e-3);
    play_end(&play);
}

TEST(a_joint_breaks_at_its_force) {
    Play play = play_start(EARTH "'bodies': [{'name': 'a', 'box': [1, 1]},"
                                 " {'name': 'b', 'pos': [3, 0], 'box': [1, 1]}],"
                                 " 'ropes': [{'a': 'a', 'to': [0, 2], 'breaks': 9.7},"
                                 " {'a': 'b', 'to': [3, 2], 'breaks': 9.9}]}");
    play_steps(&play, 60);
    assert_true(play_is(&play, "ropes[0].broken", "true"));
    assert_true(play_is(&play, "ropes[1].broken", "false"));
    expect_at_most(body_at(&play, 0).pos.y, -4);
    expect_within(play_number(&play, "ropes[1].force"), G, 1e-3);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(
        CASE(a_ball_on_a_rod_keeps_its_period_and_energy), CASE(a_double_pendulum_keeps_its_energy),
        CASE(a_heavy_weight_does_not_stretch_a_light_chain), CASE(a_tonne_rests_on_a_kilogram),
        CASE(a_spring_keeps_its_period_and_amplitude),
        CASE(an_atwood_machine_has_its_acceleration_and_tension),
        CASE(a_box_holds_or_slides_and_a_hoop_rolls), CASE(a_ball_gives_a_bar_its_impulse),
        CASE(nothing_fast_passes_through), CASE(a_pyramid_stands), CASE(fifteen_dominoes_fall),
        CASE(a_car_drives_at_its_wheels_speed_and_takes_orders),
        CASE(an_ellipse_keeps_its_energy_and_its_axis),
        CASE(a_pair_circles_under_gravitation_even_when_it_is_set_later),
        CASE(sliders_gears_welds_and_thrusters_do_as_they_say), CASE(a_joint_breaks_at_its_force));
}
