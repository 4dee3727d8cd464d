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
    assert_true(points_below(player, "88°  power 22", "88°  22") >= 18);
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
    RUN_TESTS(CASE(insets_and_the_state_of_time_leave_the_stage_free),
              CASE(the_longest_column_of_help_ends_above_its_foot),
              CASE(a_message_takes_the_place_of_the_hint), CASE(a_scene_at_rest_has_plain_axes),
              CASE(a_short_shots_label_keeps_clear_of_the_aim),
              CASE(no_labels_overlap_in_the_tracks_xray));
}
