// Bodies, joints, sensors and wires, made and changed as a player does it.
#include "ui/desk.h"

#include "base/trig.h"

#include <string.h>

#define ROOM "'scene': 'playground', 'walls': [0, 0, 14, 8]"
#define CART                                                                                       \
    "'bodies': [{'name': 'cart', 'pos': [4, 4], 'box': [3, 0.6]},"                                 \
    "           {'name': 'wheel', 'pos': [5, 3.6], 'radius': 0.5},"                                \
    "           {'name': 'load', 'pos': [9, 4], 'outline': [[0, 0], [2, 0], [0, 1]]}],"            \
    "'hinges': [{'name': 'axle', 'a': 'wheel', 'b': 'cart', 'motor': 90, 'limits': [-10, 40]}],"   \
    "'ropes': [{'a': 'cart', 'b': 'load', 'from': [5.5, 4.2], 'to': [9, 4.2]}],"                   \
    "'sensors': [{'name': 'eye', 'type': 'zone', 'pos': [12, 6], 'by': 'cart'}],"                  \
    "'wires': [{'from': 'eye', 'to': 'axle'}], 'follow': 'cart'"

static Desk *open_room(const char *keys) {
    Desk *desk = desk_open(play_start("{" ROOM "%s%s}", keys[0] ? ", " : "", keys));
    desk_key(desk, KEY_P);
    return desk;
}

static void expect_playable(Desk *desk) {
    Error error;
    if (!editor_document(desk->editor, &error)) {
        fail_msg("%s", error.message);
    }
}

static double body_mass(Desk *desk, int index) {
    Play play = play_start("%s", desk_file(desk));
    double mass = play_number(&play, "bodies[%d].mass", index);
    play_end(&play);
    return mass;
}

TEST(each_shape_has_the_area_that_was_drawn) {
    Desk *desk = open_room("");
    desk_tool(desk, "Box");
    desk_drag(desk, {1, 5}, {3, 6});
    expect_point(desk_vector(desk, "bodies[0].pos"), 2, 5.5, 0);
    assert_true(desk_shows(desk, "2 kg"));
    desk_tool(desk, "Disc");
    desk_drag(desk, {5, 5}, {5, 6});
    desk_click(desk, 8, 5);
    expect_near(body_mass(desk, 2), PI, 1e-9);
    desk_tool(desk, "Polygon");
    const Vec2 ell[] = {{1, 1}, {3, 1}, {3, 2}, {2, 2}, {2, 3}, {1, 3}, {1, 1}};
    for (int i = 0; i < COUNT_OF(ell); i++) {
        desk_click(desk, ell[i].x, ell[i].y);
    }
    expect_near(body_mass(desk, 3), 3, 1e-9);
    desk_press_row(desk, "Follow with the camera");
    expect_contains(desk_file(desk), "\"follow\": \"shape 1\"");
    desk_press(desk, "Steel");
    expect_near(body_mass(desk, 3), 24, 1e-9);
    desk_close(desk);
}

TEST(a_sketch_is_solid_if_it_nearly_closes_or_runs_past_its_start) {
    const int sweeps[] = {345, 400, 180};
    for (int i = 0; i < COUNT_OF(sweeps); i++) {
        Desk *desk = open_room("");
        Vec2 trail[81];
        for (int k = 0; k <= sweeps[i] / 5; k++) {
            trail[k] = vec2_along(vec2(7, 4), trig_direction(5 * k), 2);
        }
        desk_tool(desk, "Sketch");
        desk_stroke(desk, trail, sweeps[i] / 5 + 1);
        bool is_open = sweeps[i] == 180;
        assert_in_range(desk_count(desk, is_open ? "bodies[0].stroke" : "bodies[0].outline"), 6,
                        30);
        double area = is_open ? 2 * PI * desk_number(desk, "bodies[0].thickness") : 4 * PI;
        expect_near(body_mass(desk, 0), area, 0.03 * area);
        desk_close(desk);
    }
}

TEST(a_click_hinges_what_overlaps_and_a_drag_ties_two_things) {
    Desk *desk = open_room("'bodies': [{'pos': [4, 4], 'box': [3, 0.6]},"
                           "{'pos': [5, 3.8], 'radius': 0.5}, {'pos': [9, 4], 'radius': 1}]");
    desk_tool(desk, "Hinge");
    desk_click(desk, 5.1, 3.9);
    desk_click(desk, 3, 4);
    desk_click(desk, 1, 1);
    expect_contains(desk_file(desk), "{\"a\": \"disc 1\", \"b\": \"box 1\", \"at\": [5, 3.8]}");
    expect_contains(desk_file(desk), "{\"a\": \"box 1\", \"at\": [3, 4]}");
    assert_int_equal(desk_count(desk, "hinges"), 2);
    desk_tool(desk, "Rod");
    desk_drag(desk, {9, 7}, {9.1, 4});
    expect_contains(desk_file(desk), "{\"a\": \"disc 2\", \"from\": [9, 4], \"to\": [9, 7]}");
    desk_tool(desk, "Belt");
    desk_drag(desk, {5, 3.6}, {9, 4});
    expect_near(desk_number(desk, "gears[0].ratio"), 0.5, 0);
    const char *const spans[] = {"Rope", "Spring", "Chain", "Gear", "Thruster", "Slider", "Weld"};
    for (int i = 0; i < COUNT_OF(spans); i++) {
        uint64_t before = editor_revision(desk->editor);
        desk_tool(desk, spans[i]);
        desk_drag(desk, {3.5, 4}, {9, 4.8});
        expect_playable(desk);
        assert_true(editor_revision(desk->editor) != before);
        desk_control(desk, KEY_Z);
        assert_true(editor_revision(desk->editor) == before);
    }
    desk_close(desk);
}

TEST(joints_and_wheels_go_with_a_body) {
    Desk *desk = open_room(CART);
    desk_drag(desk, {3, 4}, {3.5, 4.5}, {2, 6});
    expect_point(desk_vector(desk, "bodies[1].pos"), 4, 5.6, 1e-9);
    expect_point(desk_vector(desk, "hinges[0].at"), 4, 5.6, 1e-9);
    expect_point(desk_vector(desk, "ropes[0].from"), 4.5, 6.2, 1e-9);
    expect_point(desk_vector(desk, "ropes[0].to"), 9, 4.2, 0);
    for (int i = 0; i < 6; i++) {
        desk_key(desk, KEY_R);
    }
    expect_point(desk_vector(desk, "hinges[0].at"), 3.4, 7, 1e-3);
    expect_point(desk_vector(desk, "ropes[0].from"), 2.8, 7.5, 1e-3);
    desk_close(desk);
}

TEST(a_mirror_turns_shapes_and_motors_round) {
    Desk *desk = open_room(CART);
    desk_drag(desk, {1, 2}, {11.2, 5.2});
    desk_press(desk, "Mirror");
    expect_point(desk_vector(desk, "bodies[0].pos"), 9.5, 4, 1e-9);
    expect_point(desk_vector(desk, "bodies[2].outline[1]"), -2, 0, 0);
    expect_point(desk_vector(desk, "hinges[0].at"), 8.5, 3.6, 1e-9);
    expect_point(desk_vector(desk, "hinges[0].limits"), -40, 10, 0);
    expect_near(desk_number(desk, "hinges[0].motor"), -90, 0);
    desk_close(desk);
}

TEST(an_outline_keeps_its_shape_when_everything_is_moved_or_resized) {
    Desk *desk = open_room(CART);
    desk_click(desk, 9.4, 4.5);
    double rim = desk_metres(desk, 11);
    desk_drag(desk, {11 + rim, 5 + rim}, {12, 5.5}, {13 + 2 * rim, 6 + 2 * rim});
    expect_point(desk_vector(desk, "bodies[2].outline[1]"), 4, 0, 0.03);
    Vec2 corner = desk_vector(desk, "bodies[2].outline[1]");
    desk_control(desk, KEY_A);
    desk_key(desk, KEY_UP);
    expect_point(desk_vector(desk, "bodies[2].outline[1]"), corner.x, corner.y, 0);
    desk_close(desk);
}

TEST(copies_are_joined_to_each_other) {
    Desk *desk = open_room(CART);
    desk_click(desk, 3, 4);
    desk->held.shift = true;
    desk_click(desk, 5, 3.25);
    desk->held.shift = false;
    desk_control(desk, KEY_D);
    expect_playable(desk);
    expect_contains(desk_file(desk), "{\"a\": \"wheel 3\", \"b\": \"cart 2\",");
    assert_int_equal(desk_count(desk, "ropes"), 1);
    assert_int_equal(desk_count(desk, "wires"), 1);
    desk_close(desk);
}

TEST(references_follow_a_new_name_and_go_with_their_thing) {
    Desk *desk = open_room(CART);
    desk_click(desk, 3, 4);
    desk_enter(desk, "Name", "wheel");
    assert_true(desk_shows(desk, "already named"));
    desk_key(desk, KEY_ESCAPE);
    desk_enter(desk, "Name", "bus");
    expect_playable(desk);
    assert_null(strstr(desk_file(desk), "cart"));
    expect_contains(desk_file(desk), "\"follow\": \"bus\"");
    desk_key(desk, KEY_DELETE);
    expect_playable(desk);
    assert_null(strstr(desk_file(desk), "bus"));
    assert_int_equal(
        desk_count(desk, "hinges") + desk_count(desk, "ropes") + desk_count(desk, "wires"), 0);
    assert_int_equal(desk_count(desk, "sensors"), 1);
    desk_control(desk, KEY_Z);
    assert_int_equal(desk_count(desk, "wires"), 1);
    desk_close(desk);
}

TEST(a_sensor_is_wired_by_a_drag_and_a_key_is_bound_by_pressing_it) {
    Desk *desk = open_room("'bodies': [{'pos': [4, 4], 'box': [3, 0.6]}]");
    desk_tool(desk, "Motor");
    desk_click(desk, 4, 4);
    desk_press(desk, "Key");
    desk_press(desk, "Right");
    desk_key(desk, KEY_Q);
    expect_contains(desk_file(desk), "\"key\": \"q\"");
    desk_press(desk, "Q");
    desk_key(desk, KEY_PAD_LEFT);
    expect_contains(desk_file(desk), "\"key\": \"left\"");
    desk_tool(desk, "Sensor");
    desk_drag(desk, {8, 1}, {10, 2});
    expect_point(desk_vector(desk, "sensors[0].size"), 2, 1, 0);
    desk_tool(desk, "Wire");
    desk_drag(desk, {9, 1.5}, {4, 4});
    expect_contains(desk_file(desk), "{\"from\": \"zone 1\", \"to\": \"motor 1\"}");
    desk_key(desk, KEY_V);
    desk_click(desk, 1, 7);
    desk_click(desk, 6.5, 2.2); // where it hangs
    assert_true(desk_shows(desk, "Wire 0"));
    desk_tool(desk, "Label");
    desk_click(desk, 7, 7);
    desk_type(desk, "Hello");
    desk_key(desk, KEY_ENTER);
    expect_contains(desk_file(desk), "\"text\": \"Hello\"");
    desk_close(desk);
}

TEST(a_condition_takes_its_thing_from_a_click_and_its_zone_from_a_list) {
    Desk *desk = open_room("'bodies': [{'pos': [4, 4], 'radius': 0.5}],"
                           "'sensors': [{'type': 'zone', 'pos': [4, 1]}]");
    desk_press(desk, "Goal");
    desk_press_row(desk, "Make it a level");
    desk_press(desk, "Add condition");
    desk_press_row(desk, "Thing");
    desk_click(desk, 4, 4);
    desk_press_row(desk, "Zone");
    desk_press(desk, "zone at 4, 1");
    expect_playable(desk);
    expect_contains(desk_file(desk), "\"thing\": \"disc 1\", \"zone\": \"zone 1\"");
    desk_close(desk);
}

TEST(a_whole_puzzle_is_made_in_the_editor_and_won) {
    Desk *desk = open_room("");
    desk->height = 1440; // the goal's rows then need no scrolling
    desk_frame(desk);
    desk_tool(desk, "Disc");
    desk_drag(desk, {2, 5}, {2, 5.4});
    desk_tool(desk, "Sensor");
    desk_drag(desk, {8, 0}, {10, 2});
    desk_press(desk, "Goal");
    desk_press_row(desk, "Make it a level");
    desk_enter(desk, "Drawing length", "5");
    desk_press_row(desk, "Drawings fall");
    desk_press(desk, "Add mark");
    desk_press_row(desk, "Counter");
    desk_press(desk, "Parts");
    desk_enter(desk, "Limit", "1");
    desk_press(desk, "Add part");
    desk_press_row(desk, "Nailed down");
    desk_press(desk, "Add condition");
    desk_press_row(desk, "Thing");
    desk_click(desk, 2, 5);
    desk_press_row(desk, "Zone");
    desk_click(desk, 9, 1);
    Play play = play_start("%s", desk_file(desk));
    play_do(&play, "put 0 2.3 3 -30; sketch 11 1; sketch 13 1; lift; go");
    play_steps(&play, 400);
    expect_near(play_number(&play, "ink_used"), 2, 1e-9);
    expect_near(play_number(&play, "stars"), 3, 0);
    play_end(&play);
    desk_close(desk);
}

TEST(a_moved_thing_comes_to_rest_on_what_is_just_under_it) {
    Desk *desk =
        open_room("'slopes': [{'from': [6, 1], 'to': [10, 4]}],"
                  "'bodies': [{'pos': [2, 4], 'box': [1, 1]}, {'pos': [4, 6], 'radius': 0.4}]");
    desk_drag(desk, {2, 4}, {2, 0.58});
    expect_point(desk_vector(desk, "bodies[0].pos"), 2, 0.5, 1e-9);
    desk_drag(desk, {4, 6}, {8, 3.07});
    expect_point(desk_vector(desk, "bodies[1].pos"), 8, 2.5 + 0.4 / 0.8, 1e-9);
    desk_close(desk);
}

TEST(a_slope_takes_a_typed_span_and_angle_and_pivots_about_its_middle) {
    Desk *desk = open_room("'slopes': [{'from': [2, 2], 'to': [5, 2]}]");
    desk_click(desk, 3, 2);
    desk_enter(desk, "Span", "4");
    desk_enter(desk, "Angle", "30");
    expect_point(desk_vector(desk, "slopes[0].to"), 2 + 2 * sqrt(3), 4, 1e-8);
    desk_press(desk, "Spins about");
    expect_point(desk_vector(desk, "slopes[0].pivot"), 2 + sqrt(3), 3, 1e-8);
    desk_tool(desk, "Tape");
    desk_drag(desk, {7, 1}, {10, 5});
    assert_true(desk_shows(desk, "5.00 m  53.1°"));
    desk_close(desk);
}

TEST(spray_stays_within_the_walls) {
    Desk *desk = open_room("");
    desk_tool(desk, "Ball");
    desk_press(desk, "Spray");
    desk_drag(desk, {0.1, 0.1}, {0.2, 0.1}, {0.1, 0.2}, {0, 0}, {0.1, 0.1}, {0.2, 0.2}, {0, 0.3});
    assert_true(desk_count(desk, "balls") > 1);
    for (int i = 0; i < desk_count(desk, "balls"); i++) {
        Vec2 pos = desk_vector(desk, "balls[%d].pos", i);
        assert_true(scalar_min(pos.x, pos.y) >= desk_number(desk, "balls[%d].radius", i));
    }
    desk_close(desk);
}

// A gesture is a click, a drag or a key.
TEST(a_car_is_built_and_crosses_a_bridge_in_few_gestures) {
    Desk *desk = desk_open(play_file(CAROM_SOURCE_DIR "/assets/new/playground.json"));
    desk_key(desk, KEY_P);
    desk_tool(desk, "Slope");
    desk_drag(desk, {0, 3}, {5, 3});
    desk_drag(desk, {9, 3}, {14, 3});
    desk_tool(desk, "Chain");
    desk_drag(desk, {5, 3}, {9, 3});
    desk_tool(desk, "Box");
    desk_drag(desk, {1, 3.5}, {3.2, 4});
    desk_tool(desk, "Disc");
    desk_drag(desk, {1.4, 3.5}, {1.4, 3.1});
    desk_click(desk, 2.8, 3.5);
    desk_tool(desk, "Motor");
    desk_click(desk, 1.45, 3.55);
    desk_click(desk, 2.75, 3.45);
    // Ctrl+N and Playground come before these, and Tab and the arrow after.
    assert_in_range(desk->gestures + 4, 1, 19);

    Play play = play_start("%s", desk_file(desk));
    play_steps(&play, TICKS_PER_SECOND);
    expect_near(play_vector(&play, "bodies[0].pos").x, 2.1, 0.05);
    play_do(&play, "key right 1");
    play_steps(&play, 4 * TICKS_PER_SECOND);
    Vec2 car = play_vector(&play, "bodies[0].pos");
    assert_true(car.x > 10.2 && car.y > 3.4);
    expect_near(play_number(&play, "bodies[0].angle"), 0, 10);
    play_end(&play);
    desk_close(desk);
}

TEST(in_a_small_window_the_tools_keep_their_size_and_scroll) {
    Desk *desk = desk_open(play_start("{'scene': 'playground'}"));
    desk->width = 640;
    desk->height = 400;
    desk_frame(desk);
    expect_at_least(desk_find(desk, "Ball").y - desk_find(desk, "Box").y, 35 * desk->ui.unit - 1);
    assert_false(desk_shows(desk, "Keep this moment")); // it would run into Grid
    desk_point(desk, vec2(100, 200));
    desk_send(desk, (InputEvent){INPUT_WHEEL, .wheel = -20});
    desk_tool(desk, "Gate");
    desk_point(desk, vec2(250, 200));
    desk_button(desk, INPUT_PRESS);
    desk_point(desk, vec2(250, 260));
    desk_button(desk, INPUT_RELEASE);
    assert_int_equal(desk_count(desk, "light_gates"), 1);
    desk_close(desk);
}

TEST(ground_that_runs_out_of_the_view_does_not_shrink_the_scene) {
    double scales[2];
    for (int i = 0; i < 2; i++) {
        Desk *desk = desk_open(play_start("{'scene': 'playground', 'view': [-5, -1, 5, 5], "
                                          "'bodies': [{'box': [%d, 1], 'fixed': true}]}",
                                          i == 0 ? 2 : 200));
        scales[i] = desk->camera.scale;
        desk_close(desk);
    }
    expect_near(scales[1], scales[0], 0);
}

int main(void) {
    RUN_TESTS(CASE(in_a_small_window_the_tools_keep_their_size_and_scroll),
              CASE(ground_that_runs_out_of_the_view_does_not_shrink_the_scene),
              CASE(each_shape_has_the_area_that_was_drawn),
              CASE(a_sketch_is_solid_if_it_nearly_closes_or_runs_past_its_start),
              CASE(a_click_hinges_what_overlaps_and_a_drag_ties_two_things),
              CASE(joints_and_wheels_go_with_a_body), CASE(a_mirror_turns_shapes_and_motors_round),
              CASE(an_outline_keeps_its_shape_when_everything_is_moved_or_resized),
              CASE(copies_are_joined_to_each_other),
              CASE(references_follow_a_new_name_and_go_with_their_thing),
              CASE(a_sensor_is_wired_by_a_drag_and_a_key_is_bound_by_pressing_it),
              CASE(a_condition_takes_its_thing_from_a_click_and_its_zone_from_a_list),
              CASE(a_whole_puzzle_is_made_in_the_editor_and_won),
              CASE(a_moved_thing_comes_to_rest_on_what_is_just_under_it),
              CASE(a_slope_takes_a_typed_span_and_angle_and_pivots_about_its_middle),
              CASE(spray_stays_within_the_walls),
              CASE(a_car_is_built_and_crosses_a_bridge_in_few_gestures));
}
