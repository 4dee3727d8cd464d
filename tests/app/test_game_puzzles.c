// Puzzles played by the mouse, a finger and the keys, from the tray to the result.
#include "app/game/events.h"
#include "scenes/playground/hooks.h"
#include "support/player.h"

static const Pieces *pieces_of(const Player *player) {
    return &((const Scene *)player_sim(player)->scene)->plan.pieces;
}

static int placed(const Player *player) {
    return pieces_of(player)->counts->pieces;
}

static Player *open_level(const char *name) {
    Player *player = player_start(name);
    player_frames(player, 2, 0);
    return player;
}

static void drag(Player *player, Vec2 from, Vec2 to) {
    player_drag(player, player_pixel(player, from.x, from.y), player_pixel(player, to.x, to.y));
}

// The pixel in the middle of one.
static Vec2 slot(const Player *player, int index) {
    const Viewport *viewport = &player->game.viewport;
    const Camera *camera = &viewport->camera;
    Box stage = box_between(camera_to_world(camera, viewport->stage.min),
                            camera_to_world(camera, viewport->stage.max));
    Tray tray = tray_lay_out(pieces_of(player), stage, viewport->ui.unit / camera->scale);
    return camera_to_screen(camera, box_center(tray.slots[index]));
}

static Handles handles_of(const Player *player, int index) {
    const Viewport *viewport = &player->game.viewport;
    return builder_handles(pieces_of(player), &pieces_of(player)->of[index],
                           viewport->ui.unit / viewport->camera.scale);
}

static void expect_win(Player *player) {
    player_click(player, slot(player, TRAY_GO));
    for (int i = 0; i < 40 && player_sim(player)->core->status == STATUS_PLAYING; i++) {
        player_frames(player, 10, 0.025);
    }
    assert_int_equal(player_sim(player)->core->status, STATUS_WON);
    player_end(player);
}

TEST(a_ramp_is_dragged_from_the_tray_and_turned_by_its_knob) {
    Player *player = open_level("playground/level-3-ramp");
    assert_true(player_sees(player, "Roll the ball into the basket"));
    player_drag(player, slot(player, 0), player_pixel(player, 3.9, 3.9));
    expect_point(pieces_of(player)->of[0].pos, 3.9, 3.9, 0.03);
    drag(player, handles_of(player, 0).knob, vec2_along(vec2(3.9, 3.9), trig_direction(-20), 2));
    expect_near(pieces_of(player)->of[0].angle, -20, 1);
    assert_false(player->game.viewport.overlays.plots);
    expect_win(player);
}

TEST(dots_foretell_the_plan_even_while_a_part_is_held) {
    Player *player = open_level("playground/level-6-trampoline");
    const Preview *preview = &player_session(player)->forecast.preview;
    player_click(player, slot(player, 0));
    player_point(player, player_pixel(player, 3, 2));
    do {
        player_frames(player, 1, 0);
    } while (!preview->is_done);
    assert_int_equal(placed(player), 0);
    expect_at_least(preview->dots.count, 50);
    for (int i = 0; i < preview->dots.count; i++) {
        expect_at_least(((const PreviewDot *)list_at(&preview->dots, i, sizeof(PreviewDot)))->pos.y,
                        2);
    }
    player_end(player);
}

TEST(a_part_that_overlaps_the_ground_is_lifted_onto_it) {
    Player *player = open_level("playground/level-5-dominoes");
    player_click(player, slot(player, 0));
    player_click(player, player_pixel(player, 5.3, 0.5));
    expect_point(pieces_of(player)->of[0].pos, 5.3, 0.67, 0.03);
    player_drag(player, slot(player, 0), player_pixel(player, 9.1, 0.55));
    expect_win(player);
}

TEST(a_part_is_taken_back_in_three_ways_and_restart_can_be_undone) {
    Player *player = open_level("playground/level-3-ramp");
    player_drag(player, slot(player, 0), player_pixel(player, 8, 4));
    Vec2 cross = handles_of(player, 0).cross;
    player_click(player, player_pixel(player, cross.x, cross.y));
    assert_int_equal(placed(player), 0);
    player_click(player, slot(player, TRAY_UNDO));
    assert_int_equal(placed(player), 1);
    player_drag(player, player_pixel(player, 8, 4), slot(player, 0));
    assert_int_equal(placed(player), 0);
    player_command(player, KEY_Z, false);
    assert_int_equal(placed(player), 1);
    player_point(player, player_pixel(player, 8, 4));
    player_tap(player, KEY_DELETE);
    assert_int_equal(placed(player), 0);
    player_tap(player, KEY_Z);
    player_tap(player, KEY_SPACE);
    player_wait(player, 0.2);
    player_tap(player, KEY_R);
    assert_int_equal(placed(player), 1);
    player_tap(player, KEY_R);
    player_tap(player, KEY_R);
    assert_int_equal(placed(player), 0);
    player_tap(player, KEY_Z);
    assert_int_equal(placed(player), 1);
    player_end(player);
}

TEST(beams_snap_to_anchors_and_to_each_other) {
    Player *player = open_level("playground/level-13-first-bridge");
    drag(player, vec2(5.08, 2.52), vec2(7, 2.45));
    drag(player, vec2(6.92, 2.4), vec2(9.1, 2.5));
    drag(player, vec2(4.95, 1), vec2(7.08, 2.5));
    const Piece *beams = pieces_of(player)->of;
    expect_point(beams[0].pos, 5, 2.45, 0);
    expect_point(beams[1].pos, beams[0].to.x, beams[0].to.y, 0);
    expect_point(beams[2].to, beams[0].to.x, beams[0].to.y, 0);
    expect_win(player);
}

static void finger(Player *player, InputType type, Vec2 pixel) {
    game_event(&player->game, &(InputEvent){type, .pointer = pixel, .finger = 1});
    player_frames(player, 1, TICK_SECONDS);
}

static void swipe(Player *player, Vec2 from, Vec2 to) {
    finger(player, INPUT_FINGER_DOWN, from);
    for (int step = 1; step <= 20; step++) {
        finger(player, INPUT_FINGER_MOVE, vec2_lerp(from, to, step / 20.0));
    }
    finger(player, INPUT_FINGER_UP, to);
    player_frames(player, 2, 0);
}

static Player *open_by_touch(const char *name) {
    Player *player = open_level(name);
    swipe(player, vec2(player->width - 1, 0), vec2(player->width - 1, 0));
    return player;
}

TEST(a_finger_drags_a_part_and_sketches_along_the_ground) {
    Player *player = open_by_touch("playground/level-2-see-saw");
    swipe(player, slot(player, 0), player_pixel(player, 8.6, 5));
    expect_win(player);

    // The stroke starts and ends a little inside the banks.
    player = open_by_touch("playground/level-8-first-sketch");
    swipe(player, player_pixel(player, 4.6, 1.98), player_pixel(player, 9.3, 1.58));
    assert_int_equal(placed(player), 1);
    expect_near(pieces_ink(pieces_of(player)), 4.7, 0.2);
    expect_win(player);
}

TEST(the_keys_alone_pick_put_and_turn_a_part) {
    Player *player = open_level("playground/level-3-ramp");
    player_tap(player, KEY_V);
    player_hold(player, KEY_DOWN, true);
    player_wait(player, 0.3);
    player_hold(player, KEY_DOWN, false);
    player_tap(player, KEY_F);
    assert_int_equal(placed(player), 1);
    player_tap(player, KEY_E);
    player_tap(player, KEY_E);
    expect_near(pieces_of(player)->of[0].angle, -2, 0);
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(a_ramp_is_dragged_from_the_tray_and_turned_by_its_knob),
              CASE(dots_foretell_the_plan_even_while_a_part_is_held),
              CASE(a_part_that_overlaps_the_ground_is_lifted_onto_it),
              CASE(a_part_is_taken_back_in_three_ways_and_restart_can_be_undone),
              CASE(beams_snap_to_anchors_and_to_each_other),
              CASE(a_finger_drags_a_part_and_sketches_along_the_ground),
              CASE(the_keys_alone_pick_put_and_turn_a_part));
}
