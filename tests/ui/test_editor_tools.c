// Each tool and handle, against the geometry that it should give.
#include "ui/desk.h"

#include "base/trig.h"

#include <string.h>

#define ROOM "'scene': 'slopes', 'view': [0, 0, 8, 5]"
#define TWO_BALLS "'balls': [{'pos': [2, 2], 'radius': 0.3}, {'pos': [4, 2], 'radius': 0.3}]"
#define SQUARE "'scene': 'track', 'waypoints': [[0, 0], [100, 0], [100, 100], [0, 100]]"
#define RANGE "'scene': 'artillery', 'view': [0, -20, 100, 40]"

static Desk *open_room(const char *keys) {
    return desk_open(play_start("{" ROOM "%s%s}", keys[0] ? ", " : "", keys));
}

TEST(a_slope_and_a_ball_make_a_scene_that_runs) {
    Desk *desk = open_room("");
    desk_tool(desk, "Slope");
    desk_drag(desk, {1, 1}, {3, 1.5}, {6, 1});
    desk_tool(desk, "Ball");
    desk_click(desk, 3, 3);
    expect_contains(desk_file(desk), "{\"from\": [1, 1], \"to\": [6, 1],");
    expect_point(desk_vector(desk, "balls[0].pos"), 3, 3, 0);
    Play play = play_start("%s", desk_file(desk));
    play_steps(&play, 600);
    expect_point(play_body(&play, 0).pos, 3, 1 + desk_number(desk, "balls[0].radius"), 0.005);
    play_end(&play);
    desk_close(desk);
}

TEST(a_gesture_is_one_step_and_escape_abandons_it) {
    Desk *desk = open_room(TWO_BALLS);
    uint64_t first = editor_revision(desk->editor);
    desk_drag(desk, {2, 2}, {2.5, 2}, {2.5, 3}, {3, 4});
    uint64_t moved = editor_revision(desk->editor);
    assert_true(moved != first);
    desk_button(desk, INPUT_PRESS);
    desk_point(desk, camera_to_screen(&desk->camera, vec2(6, 4)));
    expect_point(desk_vector(desk, "balls[0].pos"), 6, 4, 0);
    desk_key(desk, KEY_ESCAPE);
    desk_button(desk, INPUT_RELEASE);
    expect_point(desk_vector(desk, "balls[0].pos"), 3, 4, 0);
    desk_control(desk, KEY_Z);
    assert_true(editor_revision(desk->editor) == first);
    expect_point(desk_vector(desk, "balls[0].pos"), 2, 2, 0);
    desk_press(desk, "Redo");
    assert_true(editor_revision(desk->editor) == moved);
    desk_close(desk);
}

TEST(undo_follows_the_letter_and_not_its_place) {
    Desk *desk = open_room(TWO_BALLS);
    desk_drag(desk, {2, 2}, {3, 4});
    desk_send(desk, (InputEvent){INPUT_PRESS, KEY_Z, .control = true, .letter = KEY_W});
    expect_point(desk_vector(desk, "balls[0].pos"), 3, 4, 0);
    desk_send(desk, (InputEvent){INPUT_PRESS, KEY_W, .control = true, .letter = KEY_Z});
    expect_point(desk_vector(desk, "balls[0].pos"), 2, 2, 0);
    desk_close(desk);
}

TEST(a_box_and_shift_choose_what_is_moved_copied_and_deleted) {
    Desk *desk = open_room(TWO_BALLS ", 'slopes': [{'from': [1, 4], 'to': [3, 4]}]");
    desk_drag(desk, {1, 1}, {5, 3});
    assert_true(desk_shows(desk, "Ball × 2"));
    desk->held.shift = true;
    desk_click(desk, 1.5, 4);
    desk_click(desk, 4, 2);
    desk->held.shift = false;
    desk_drag(desk, {2, 2}, {3, 1.5});
    expect_point(desk_vector(desk, "balls[0].pos"), 3, 1.5, 0);
    expect_point(desk_vector(desk, "balls[1].pos"), 4, 2, 0);
    expect_point(desk_vector(desk, "slopes[0].to"), 4, 3.5, 0);

    // What is copied spans x from 2 to 4 and y from 1.2 to 3.5.
    desk_control(desk, KEY_C);
    desk_key(desk, KEY_DELETE);
    assert_int_equal(desk_count(desk, "balls") + desk_count(desk, "slopes"), 1);
    desk_point(desk, camera_to_screen(&desk->camera, vec2(6, 2.35)));
    desk_control(desk, KEY_V);
    expect_point(desk_vector(desk, "balls[1].pos"), 6, 1.5, 0);
    expect_point(desk_vector(desk, "slopes[0].from"), 5, 3.5, 0);
    desk_press(desk, "Duplicate");
    assert_int_equal(desk_count(desk, "balls"), 3);
    assert_int_equal(desk_count(desk, "slopes"), 2);
    desk_close(desk);
}

TEST(a_balls_handles_size_it_and_set_it_going) {
    Desk *desk = open_room(TWO_BALLS);
    Vec2 center = {2, 2};
    double rim = desk_metres(desk, 11);
    double clear = desk_metres(desk, 20);
    desk_click(desk, 2, 2);
    desk_drag(desk, vec2_along(center, trig_direction(-45), 0.3 + rim), {2, 1.5 - rim});
    expect_near(desk_number(desk, "balls[0].radius"), 0.5, 0);
    desk_drag(desk, vec2_along(center, trig_direction(45), 0.5 + clear), {2, 3.5 + clear});
    expect_point(desk_vector(desk, "balls[0].vel"), 0, 4, 0);
    desk_close(desk);
}

TEST(a_group_turns_and_scales_as_one) {
    Desk *desk = open_room("'balls': [{'pos': [3, 2], 'radius': 0.5, 'vel': [1, 0]},"
                           "{'pos': [5, 2], 'radius': 0.5}]");
    double rim = desk_metres(desk, 11);
    desk_drag(desk, {2, 1}, {6, 3});
    desk_drag(desk, {4, 2.5 + rim + desk_metres(desk, 30)}, {2, 2});
    expect_point(desk_vector(desk, "balls[0].pos"), 4, 1, 0);
    expect_point(desk_vector(desk, "balls[0].vel"), 0, 1, 0);
    desk_drag(desk, {4.5 + rim, 3.5 + rim}, {4 + rim / 2, 2 + rim / 2});
    expect_point(desk_vector(desk, "balls[1].pos"), 3.75, 1.75, 0);
    expect_near(desk_number(desk, "balls[1].radius"), 0.25, 0);
    desk_close(desk);
}

TEST(the_grid_and_angles_snap_unless_alt_is_held) {
    Desk *desk = open_room("");
    desk_key(desk, KEY_S);
    desk_key(desk, KEY_G);
    desk_drag(desk, {1.03, 0.96}, {3.04, 2.03});
    expect_contains(desk_file(desk), "[1, 1], \"to\": [3, 2]");
    desk->held.alt = true;
    desk_drag(desk, {1.03, 2.96}, {3.04, 4.03});
    expect_contains(desk_file(desk), "[1.03, 2.96], \"to\": [3.04, 4.03]");
    desk->held.alt = false;
    desk_key(desk, KEY_G);
    desk_press(desk, "Angles");
    desk_drag(desk, {5, 1}, {7, 2.05});
    expect_near(trig_angle(vec2_sub(desk_vector(desk, "slopes[2].to"), vec2(5, 1))), 30, 1e-3);
    desk_close(desk);
}

TEST(a_chain_shares_its_corners_even_when_one_is_dragged) {
    Desk *desk = open_room("");
    desk_tool(desk, "Slope");
    desk_press(desk, "Corners");
    desk_click(desk, 1, 4);
    desk_click(desk, 3, 2);
    desk_click(desk, 6, 3);
    desk_key(desk, KEY_ESCAPE);
    desk_click(desk, 7, 1);
    assert_int_equal(desk_count(desk, "slopes"), 2);
    desk_key(desk, KEY_V);
    desk_drag(desk, {3, 2}, {3, 1});
    expect_point(desk_vector(desk, "slopes[0].to"), 3, 1, 0);
    expect_point(desk_vector(desk, "slopes[1].from"), 3, 1, 0);
    desk_close(desk);
}

TEST(a_freehand_arc_becomes_few_lines_that_follow_it) {
    Desk *desk = open_room("");
    Vec2 arc[91];
    for (int i = 0; i < COUNT_OF(arc); i++) {
        arc[i] = vec2_along(vec2(4, 4), trig_direction(180 + 2 * i), 3);
    }
    desk_tool(desk, "Slope");
    desk_press(desk, "Freehand");
    desk_stroke(desk, arc, COUNT_OF(arc));
    int count = desk_count(desk, "slopes");
    expect_between(count, 10, 30);
    Vec2 end = arc[0];
    for (int i = 0; i < count; i++) {
        expect_point(desk_vector(desk, "slopes[%d].from", i), end.x, end.y, 0);
        Vec2 next = desk_vector(desk, "slopes[%d].to", i);
        expect_near(vec2_distance(vec2_lerp(end, next, 0.5), vec2(4, 4)), 3, desk_metres(desk, 2));
        end = next;
    }
    expect_point(end, 7, 4, 0);
    desk_close(desk);
}

TEST(sprayed_balls_overlap_nothing_and_undo_together) {
    Desk *desk = open_room("'balls': [{'pos': [4, 3], 'radius': 0.08}],"
                           "'slopes': [{'from': [0, 2.5], 'to': [8, 2.5]}]");
    desk_tool(desk, "Ball");
    desk_press(desk, "Spray");
    desk_drag(desk, {3, 2.7}, {3.5, 2.7}, {4, 2.7}, {4, 2.7}, {4, 2.7}, {4.5, 2.7}, {5, 2.7});
    Play play = play_start("%s", desk_file(desk));
    int count = desk_count(desk, "balls");
    expect_at_least(count, 12);
    for (int i = 0; i < count; i++) {
        Vec2 pos = play_body(&play, i).pos;
        expect_at_least(fabs(pos.y - 2.5), 0.08);
        for (int k = 0; k < i; k++) {
            expect_at_least(vec2_distance(pos, play_body(&play, k).pos), 0.16);
        }
    }
    desk_control(desk, KEY_Z);
    assert_int_equal(desk_count(desk, "balls"), 1);
    play_end(&play);
    desk_close(desk);
}

TEST(walls_are_drawn_resized_and_deleted) {
    Desk *desk = open_room("");
    desk_tool(desk, "Walls");
    desk_drag(desk, {6, 4}, {1, 1});
    expect_contains(desk_file(desk), "\"walls\": [1, 1, 6, 4]");
    desk_drag(desk, {6, 1}, {7, 0.5});
    expect_contains(desk_file(desk), "\"walls\": [1, 0.5, 7, 4]");
    desk_key(desk, KEY_DELETE);
    assert_null(strstr(desk_file(desk), "walls"));
    desk_close(desk);
}

TEST(sculpting_raises_a_hill_and_the_cannon_on_it) {
    Desk *desk =
        desk_open(play_start("{" RANGE ", 'cannons': [{'pos': [50, 0]}, {'pos': [5, 0]}]}"));
    desk_key(desk, KEY_T);
    desk_drag(desk, {50, 5}, {50, 10}, {50, 15});
    expect_point(desk_vector(desk, "cannons[0].pos"), 50, 10, 1e-3);
    expect_point(desk_vector(desk, "cannons[1].pos"), 5, 0, 0);
    expect_contains(desk_file(desk), "[50, 10]");
    desk_press(desk, "Smooth");
    desk_drag(desk, {50, 10}, {50, 10}, {50, 10});
    expect_between(desk_number(desk, "cannons[0].pos[1]"), 7, 9.9);

    desk_press(desk, "Draw");
    desk_drag(desk, {70, -5}, {50, -5}, {30, -5});
    expect_point(desk_vector(desk, "cannons[0].pos"), 50, -5, 1e-3);
    assert_int_equal(desk_count(desk, "terrain"), 4);
    desk_close(desk);
}

TEST(a_ground_point_stops_at_its_neighbour) {
    Desk *desk = desk_open(play_start("{" RANGE ", 'terrain': [[10, 0], [30, 5], [60, 0]]}"));
    desk_drag(desk, {30, 5}, {80, 20});
    expect_point(desk_vector(desk, "terrain[1]"), 60, 20, 0);
    desk_close(desk);
}

TEST(a_first_waypoint_is_allowed_but_not_played) {
    Desk *desk = desk_open(play_start("{'scene': 'track', 'view': [0, 0, 200, 120]}"));
    Error error;
    desk_key(desk, KEY_W);
    desk_click(desk, 20, 20);
    assert_true(desk_shows(desk, "at least two different waypoints"));
    assert_null(editor_document(desk->editor, &error));
    expect_contains(error.message, "at least two");
    assert_int_equal(desk_count(desk, "waypoints"), 0);
    desk_click(desk, 150, 20);
    desk_click(desk, 150, 100);
    desk_click(desk, 80, 20);
    assert_non_null(editor_document(desk->editor, &error));
    expect_point(desk_vector(desk, "waypoints[1]"), 80, 20, 0);
    expect_point(desk_vector(desk, "waypoints[3]"), 150, 100, 0);
    desk_close(desk);
}

TEST(waypoints_are_widened_and_rounded_off) {
    Desk *desk = desk_open(play_start("{" SQUARE "}"));
    Vec2 corner = {100, 100};
    double rim = desk_metres(desk, 11);
    desk_key(desk, KEY_W);
    desk_click(desk, 100, 100);
    desk_drag(desk, vec2_along(corner, trig_direction(225), 5 + rim),
              vec2_along(corner, trig_direction(225), 13 + rim));
    expect_contains(desk_file(desk), "[100, 100, 13, 13]");
    desk_press(desk, "Round selected");
    assert_int_equal(desk_count(desk, "waypoints"), 5);
    expect_contains(desk_file(desk), "[100, 75, 11, 11]");
    expect_contains(desk_file(desk), "[75, 100, 11, 11]");
    desk_press(desk, "Round all");
    assert_int_equal(desk_count(desk, "waypoints"), 10);
    desk_close(desk);
}

TEST(a_freehand_loop_replaces_the_course) {
    Desk *desk = desk_open(play_start("{" SQUARE ", 'closed': false}"));
    Vec2 ring[73];
    for (int i = 0; i < COUNT_OF(ring); i++) {
        ring[i] = vec2_along(vec2(50, 50), trig_direction(5 * i), 40);
    }
    desk_key(desk, KEY_W);
    desk_key(desk, KEY_M);
    desk_stroke(desk, ring, COUNT_OF(ring));
    Play play = play_start("%s", desk_file(desk));
    expect_near(play_number(&play, "length"), 2 * PI * 40, 2.5);
    play_end(&play);
    desk_close(desk);
}

TEST(a_scenes_only_ship_is_aimed_but_not_deleted) {
    Desk *desk = desk_open(play_start("{'scene': 'laser', 'view': [-10, -6, 10, 6]}"));
    desk_key(desk, KEY_S);
    desk_drag(desk, {3, 1}, {3, 4});
    expect_contains(desk_file(desk), "\"pos\": [3, 1], \"angle\": 90");
    desk_key(desk, KEY_DELETE);
    assert_true(desk_shows(desk, "so it stays"));
    desk_close(desk);
}

TEST(things_on_a_carousel_are_placed_and_boxed_without_it) {
    Desk *desk = desk_open(play_start("{'scene': 'playground', 'view': [0, 0, 8, 5],"
                                      "'carousels': [{'pos': [4, 2.5], 'radius': 2}]}"));
    desk_tool(desk, "Carousel");
    desk_drag(desk, {5, 2.5}, {5.3, 2.5});
    assert_int_equal(desk_count(desk, "carousels"), 2);
    desk_key(desk, KEY_V);
    desk_key(desk, KEY_ESCAPE);
    desk->held.shift = true;
    desk_drag(desk, {4.5, 2}, {5.5, 3});
    desk->held.shift = false;
    desk_key(desk, KEY_DELETE);
    assert_int_equal(desk_count(desk, "carousels"), 1);
    expect_point(desk_vector(desk, "carousels[0].pos"), 4, 2.5, 0);
    desk_close(desk);
}

int main(void) {
    RUN_TESTS(CASE(things_on_a_carousel_are_placed_and_boxed_without_it),
              CASE(a_slope_and_a_ball_make_a_scene_that_runs),
              CASE(a_gesture_is_one_step_and_escape_abandons_it),
              CASE(undo_follows_the_letter_and_not_its_place),
              CASE(a_box_and_shift_choose_what_is_moved_copied_and_deleted),
              CASE(a_balls_handles_size_it_and_set_it_going), CASE(a_group_turns_and_scales_as_one),
              CASE(the_grid_and_angles_snap_unless_alt_is_held),
              CASE(a_chain_shares_its_corners_even_when_one_is_dragged),
              CASE(a_freehand_arc_becomes_few_lines_that_follow_it),
              CASE(sprayed_balls_overlap_nothing_and_undo_together),
              CASE(walls_are_drawn_resized_and_deleted),
              CASE(sculpting_raises_a_hill_and_the_cannon_on_it),
              CASE(a_ground_point_stops_at_its_neighbour),
              CASE(a_first_waypoint_is_allowed_but_not_played),
              CASE(waypoints_are_widened_and_rounded_off),
              CASE(a_freehand_loop_replaces_the_course),
              CASE(a_scenes_only_ship_is_aimed_but_not_deleted));
}
