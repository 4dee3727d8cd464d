// The interface keeps off the play, and off itself.
#include "support/player.h"

static const int sizes[][2] = {{800, 600}, {1280, 720}, {2560, 1440}};

static Player *start_at(const char *scene, const int size[2]) {
    Player *player = player_start(scene);
    player->width = size[0];
    player->height = size[1];
    player_frames(player, 1, 0);
    return player;
}

static void expect_off_stage(const Player *player, const char *text) {
    assert_false(box_contains(player->game.viewport.stage, player_find(player, text)));
}

static double points_below(const Player *player, const char *upper, const char *lower) {
    return (player_find(player, lower).y - player_find(player, upper).y) /
           player->game.viewport.ui.unit;
}

TEST(insets_and_the_state_of_time_leave_the_stage_free) {
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Player *player = start_at("slopes", sizes[i]);
        player_wait(player, 1);
        player_tap(player, KEY_X);
        player_tap(player, KEY_P);
        expect_off_stage(player, "1 rotate flat");
        expect_off_stage(player, "Paused at tick");
        player_tap(player, KEY_2);
        expect_off_stage(player, "radius over time");
        player_end(player);
    }
}

TEST(the_longest_column_of_help_ends_above_its_foot) {
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Player *player = start_at("orbit", sizes[i]);
        player_tap(player, KEY_F1);
        player_tap(player, KEY_RIGHT);
        assert_true(points_below(player, "Keep this moment", "Ctrl+Shift+S") > 20);
        player_end(player);
    }
}

TEST(a_message_takes_the_place_of_the_hint) {
    Player *player = player_start("{'scene': 'slopes', 'hint': 'Look here'}");
    player_tap(player, KEY_F5);
    assert_true(player_sees(player, "Saved") && !player_sees(player, "Look here"));
    player_wait(player, 5);
    assert_true(player_sees(player, "Look here"));
    player_end(player);
}

TEST(a_short_shots_label_keeps_clear_of_the_aim) {
    // The arrow points straight through the peak of this flight.
    Player *player =
        player_start("{'scene': 'artillery', 'gravity': [0, -30], 'goal': {}, "
                     "'terrain': [[-60, 0], [200, 0]], 'targets': [{'pos': [140, 0]}], "
                     "'tanks': [{'pos': [0, 0], 'angle': 88, 'power': 22, 'shield': 120}]}");
    player_tap(player, KEY_SPACE);
    player_wait(player, 2.2);
    // The aim's label is 40 points left of the arrow's tip, and the shot's is 80 to either side.
    double apart = player_find(player, "88°  power 22").x - player_find(player, "88°  22").x;
    assert_true(apart / player->game.viewport.ui.unit >= 40 + 80);
    player_end(player);
}

static const int smallest[2] = {640, 400};

TEST(a_short_shots_label_stays_by_its_shot) {
    Player *player = start_at("artillery/level-10-timber", smallest);
    player_tap(player, KEY_SPACE);
    player_wait(player, 3);
    // The shot peaks lower than the arrow's tip.
    assert_true(points_below(player, "40°  42", "40°  power 42") > 0);
    player_end(player);
}

TEST(a_tanks_name_keeps_clear_of_the_rack) {
    Player *player = start_at("artillery/level-7-veteran", smallest);
    // The plate ends 18 points under the name, and a button starts 21 over its middle.
    assert_true(points_below(player, "Blue  100", "Fire!") >= 18 + 21);
    player_end(player);
}

TEST(a_tank_does_not_talk_over_the_wind_gauge) {
    Player *player = start_at("artillery/level-13-castle", smallest);
    player_wait(player, 0.5);
    // The gauge ends 36 points under its words, and a bubble starts 15 over its own.
    assert_true(points_below(player, "Wind ", "Cover your ears") >= 36 + 15);
    player_end(player);
}

TEST(the_lasers_news_keeps_off_its_field) {
    Player *player = start_at("laser/level-1-first-light", smallest);
    player_hold(player, KEY_SPACE, true);
    for (int frame = 0; !player_sees(player, "Overheated"); frame++) {
        assert_true(frame < 600);
        player_frames(player, 1, TICK_SECONDS);
    }
    expect_off_stage(player, "Overheated");
    assert_false(player_sees(player, "Break every rock"));
    player_end(player);
}

TEST(a_crowded_bar_keeps_the_levels_number) {
    Player *player = start_at("slopes/level-2-gap", smallest);
    assert_true(player_sees(player, "Level 2"));
    player_end(player);
}

TEST(a_duel_has_the_whole_window_until_the_tools_are_asked_for) {
    Player *player = start_at("track/duel-lake", smallest);
    assert_false(player_sees(player, "Top speed"));
    player_choose(player, "Tools");
    assert_true(player_sees(player, "Top speed"));
    player_end(player);
}

TEST(the_word_to_go_shows_for_a_second) {
    Player *player = player_start("track/race"); // its countdown is 3 s
    player_wait(player, 3.5);
    assert_true(player_sees(player, "Go!"));
    player_wait(player, 0.7);
    assert_false(player_sees(player, "Go!"));
    player_end(player);
}

TEST(the_levels_name_holds_still_as_the_car_speeds_up) {
    Player *player = start_at("track/level-9-sideways", smallest);
    player_tap(player, KEY_E);
    double start = player_find(player, "Level ").x;
    for (int second = 0; second < 8; second++) {
        player_wait(player, 1);
        expect_near(player_find(player, "Level ").x, start, 1e-9);
    }
    player_end(player);
}

TEST(the_help_lists_only_what_the_keyboard_can_do) {
    Player *player = player_start("laser/level-1-first-light");
    player_tap(player, KEY_F1);
    assert_true(player_sees(player, "Reverse thrust") && !player_sees(player, "Point the gun"));
    player_end(player);
}

TEST(the_row_of_keys_does_not_call_a_drag_a_click) {
    Player *player = player_start("slopes/level-2-gap");
    assert_true(player_sees(player, "to draw") && !player_sees(player, "Click"));
    assert_true(player_sees(player, "Turn line") && !player_sees(player, "Tilt"));
    player_end(player);
}

TEST(no_labels_overlap_in_the_tracks_xray) {
    Player *player = player_start("track");
    player_tap(player, KEY_X);
    player_tap(player, KEY_F2);
    player_hold(player, KEY_UP, true);
    for (int frame = 0; frame < 300; frame++) {
        player_wait(player, TICK_SECONDS);
        const DrawList *list = &player->frame.list;
        Canvas canvas = {&player->frame.list, .unit = 1};
        Box labels[64];
        int count = 0;
        for (int i = 0; i < list->shapes.count && count < COUNT_OF(labels); i++) {
            const Shape *shape = list_at(&list->shapes, i, sizeof *shape);
            Vec2 at = {shape->text.anchor.x, shape->text.anchor.y};
            if (shape->type == SHAPE_TEXT &&
                box_contains(box_grow(player->game.viewport.stage, -60), at)) {
                labels[count] =
                    canvas_label_box(&canvas, at, list->strings.bytes + shape->text.start);
                for (int k = 0; k < count; k++) {
                    assert_false(box_overlaps(labels[k], labels[count]));
                }
                count++;
            }
        }
        assert_true(count > 0);
    }
    player_end(player);
}

TEST(a_scene_at_rest_has_plain_axes) {
    Player *player =
        player_start("{'scene': 'slopes', 'gravity': [0, 0], 'balls': [{'pos': [0, 0]}]}");
    player_tap(player, KEY_M);
    player_wait(player, 1);
    assert_true(player_sees(player, "Momentum") && !player_sees(player, "e-0"));
    player_end(player);
}

int main(void) {
    RUN_TESTS(
        CASE(insets_and_the_state_of_time_leave_the_stage_free),
        CASE(the_longest_column_of_help_ends_above_its_foot),
        CASE(a_message_takes_the_place_of_the_hint), CASE(a_scene_at_rest_has_plain_axes),
        CASE(a_short_shots_label_keeps_clear_of_the_aim),
        CASE(a_short_shots_label_stays_by_its_shot), CASE(a_tanks_name_keeps_clear_of_the_rack),
        CASE(a_tank_does_not_talk_over_the_wind_gauge), CASE(the_lasers_news_keeps_off_its_field),
        CASE(a_crowded_bar_keeps_the_levels_number),
        CASE(a_duel_has_the_whole_window_until_the_tools_are_asked_for),
        CASE(the_word_to_go_shows_for_a_second),
        CASE(the_levels_name_holds_still_as_the_car_speeds_up),
        CASE(the_help_lists_only_what_the_keyboard_can_do),
        CASE(the_row_of_keys_does_not_call_a_drag_a_click),
        CASE(no_labels_overlap_in_the_tracks_xray));
}
