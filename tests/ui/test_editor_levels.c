// A level of each kind, built from an empty scene through the editor's input.
#include "ui/desk.h"

static void make_it_a_level(Desk *desk) {
    desk_press(desk, "Goal");
    desk_press_row(desk, "Make it a level");
}

// Also closes the desk.
static void expect_playable_level(Desk *desk) {
    Error error = {0};
    editor_document(desk->editor, &error);
    assert_string_equal(error.message, "");
    Play play = play_start("%s", desk_file(desk));
    assert_true(document_is_level(play.document));
    play_end(&play);
    desk_close(desk);
}

TEST(a_laser_level_gets_a_wave) {
    Desk *desk = desk_open(play_start("{'scene': 'laser', 'wrap': [-16, -10, 16, 10]}"));
    make_it_a_level(desk);
    assert_true(desk_shows(desk, "Not playable yet"));
    desk_press(desk, "Add wave");
    desk_enter(desk, "Rocks", "7");
    expect_near(desk_number(desk, "goal.waves[0].rocks"), 7, 0);
    expect_playable_level(desk);
}

TEST(an_orbit_level_is_built_from_copies_of_a_named_ring) {
    Desk *desk = desk_open(play_start("{'scene': 'orbit', 'view': [-8, -5, 8, 5]}"));
    make_it_a_level(desk);
    desk_tool(desk, "Ring");
    desk_click(desk, -5, 2);
    desk_enter(desk, "Name", "first");
    desk_click(desk, -1, 2);
    desk_key(desk, KEY_V);
    desk_click(desk, -5, 2);
    desk_control(desk, KEY_C);
    desk_point(desk, camera_to_screen(&desk->camera, vec2(4, 2)));
    desk_control(desk, KEY_V);
    desk_press_row(desk, "Home");
    assert_int_equal(desk_count(desk, "rings"), 3);
    desk_tool(desk, "Rider");
    desk_click(desk, -5, 3.2);
    expect_contains(desk_file(desk), "\"name\": \"first\"");
    expect_playable_level(desk);
}

TEST(a_tank_makes_a_level_and_is_picked_where_it_stands) {
    Desk *desk = desk_open(play_start("{'scene': 'artillery', 'terrain': [[0, 0], [300, 0]]}"));
    desk_tool(desk, "Tank");
    desk_click(desk, 40, 60);
    assert_true(desk_shows(desk, "needs a target"));
    assert_false(desk_shows(desk, "Last wind"));

    // What is done to an unfinished level is drawn, and would be autosaved.
    desk_tool(desk, "Terrain");
    desk_drag(desk, {150, 0}, {150, 30});
    expect_at_least(desk_count(desk, "terrain"), 5);

    desk_tool(desk, "Target");
    desk_click(desk, 250, 0);
    desk_key(desk, KEY_V);
    desk_click(desk, 40, 0);
    assert_true(desk_shows(desk, "Tank 0"));
    expect_playable_level(desk);
}

TEST(a_track_becomes_a_time_trial) {
    Desk *desk =
        desk_open(play_start("{'scene': 'track', 'waypoints': [[0, 0], [90, 0], [40, 70]]}"));
    make_it_a_level(desk);
    desk_press(desk, "Times");
    desk_enter(desk, "Gold", "12");
    expect_near(desk_number(desk, "goal.times.gold"), 12, 0);
    expect_playable_level(desk);
}

static int count_discs(const Desk *desk) {
    int discs = 0;
    for (int i = 0; i < desk->list.shapes.count; i++) {
        discs += ((const Shape *)desk->list.shapes.items)[i].type == SHAPE_DISC;
    }
    return discs;
}

TEST(a_ball_that_waits_for_the_player_still_has_a_preview) {
    Desk *desk = desk_open(play_start("{'scene': 'slopes', 'walls': [0, 0, 10, 6], 'balls': "
                                      "[{'pos': [2, 5]}], 'cups': [{'pos': [8, 1]}]}"));
    make_it_a_level(desk);
    assert_false(desk_shows(desk, "`"));
    int with_dots = count_discs(desk);
    desk_key(desk, KEY_P);
    assert_true(with_dots > count_discs(desk) + 20);
    expect_playable_level(desk);
}

TEST(a_mark_offers_only_what_the_kind_counts) {
    Desk *desk =
        desk_open(play_start("{'scene': 'track', 'waypoints': [[0, 0], [99, 0], [50, 80]]}"));
    desk_press(desk, "Goal");
    desk_press_row(desk, "Make it a level");
    desk_press(desk, "Add mark");
    assert_false(desk_shows(desk, "Shots") || desk_shows(desk, "Gems"));
    desk_press(desk, "Place");
    expect_contains(desk_file(desk), "\"counter\": \"place\"");
    desk_close(desk);
}

int main(void) {
    RUN_TESTS(CASE(a_laser_level_gets_a_wave),
              CASE(an_orbit_level_is_built_from_copies_of_a_named_ring),
              CASE(a_tank_makes_a_level_and_is_picked_where_it_stands),
              CASE(a_track_becomes_a_time_trial),
              CASE(a_ball_that_waits_for_the_player_still_has_a_preview),
              CASE(a_mark_offers_only_what_the_kind_counts));
}
