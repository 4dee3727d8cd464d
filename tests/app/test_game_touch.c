// The whole game with fingers alone, at a tablet's size.
#include "app/game/events.h"
#include "formats/report.h"
#include "support/player.h"

#include <jansson.h>
#include <string.h>

enum {
    DOWN = INPUT_FINGER_DOWN,
    MOVE = INPUT_FINGER_MOVE,
    UP = INPUT_FINGER_UP
};

#define ROOM "{'scene': 'slopes', 'gravity': [0, 0], 'walls': [0, 0, 8, 5]"

static void finger(Player *player, int type, int id, Vec2 pixel) {
    game_event(&player->game, &(InputEvent){(InputType)type, .pointer = pixel, .finger = id});
    player_frames(player, 1, 0);
}

static void tap(Player *player, Vec2 pixel) {
    finger(player, DOWN, 1, pixel);
    finger(player, UP, 1, pixel);
    player_frames(player, 2, 0);
}

static Vec2 place_of(const Player *player, const char *label) {
    return vec2_add(player_find(player, label), vec2(2, 0));
}

static void tap_on(Player *player, const char *label) {
    tap(player, place_of(player, label));
}

static void hold(Player *player, Vec2 pixel, double seconds) {
    finger(player, DOWN, 1, pixel);
    player_wait(player, seconds);
    finger(player, UP, 1, pixel);
}

static void drag_and_rest(Player *player, Vec2 from, Vec2 to, double seconds) {
    finger(player, DOWN, 1, from);
    for (int step = 1; step <= 12; step++) {
        player_wait(player, TICK_SECONDS);
        finger(player, MOVE, 1, vec2_lerp(from, to, step / 12.0));
    }
    player_wait(player, seconds);
    finger(player, UP, 1, to);
    player_frames(player, 2, 0);
}

static void drag(Player *player, Vec2 from, Vec2 to) {
    drag_and_rest(player, from, to, 0);
}

// The first touch is on the edge of the top bar, which does nothing.
static Player *start(const char *scene) {
    Player *player = player_start(scene);
    player->width = 1024;
    player->height = 768;
    player_frames(player, 1, 0);
    tap(player, vec2(1023, 0));
    return player;
}

// A number in the report, by its keys; a digit is an index, and "#" a list's length.
static double reported(const Player *player, const char *path) {
    Text text = {0};
    report_write(player_sim(player), &text);
    json_t *report = json_loads(text_string(&text), 0, NULL);
    const json_t *value = report;
    for (; *path && *path != '#'; path += *path == '.') {
        size_t length = strcspn(path, ".");
        value = json_is_array(value) ? json_array_get(value, (size_t)(*path - '0'))
                                     : json_object_getn(value, path, length);
        path += length;
    }
    assert_non_null(value);
    double number = *path == '#' ? (double)json_array_size(value) : json_number_value(value);
    json_decref(report);
    text_free(&text);
    return number;
}

TEST(the_bar_comes_with_a_finger_and_goes_with_a_key_but_the_first_tap_still_lands) {
    Player *player = player_start("track");
    assert_false(player_sees(player, "Accelerate"));
    tap_on(player, "Plots");
    assert_true(player->game.viewport.overlays.plots && player_sees(player, "Accelerate"));
    player_tap(player, KEY_G);
    assert_false(player_sees(player, "Accelerate"));
    player_end(player);
}

#define CIRCUIT "{'scene': 'track', 'width': 200, 'waypoints': [[0, 0], [900, 0], [900, 900]]}"

TEST(two_thumbs_drive_just_as_two_keys_do) {
    Player *player = player_start(CIRCUIT);
    player_hold(player, KEY_W, true);
    player_hold(player, KEY_A, true);
    player_wait(player, 1);
    player_hold(player, KEY_A, false);
    player_hold(player, KEY_D, true);
    player_wait(player, 0.5);
    Vec2 by_keys = {reported(player, "car.pos.0"), reported(player, "car.pos.1")};
    assert_true(by_keys.x > 1 && by_keys.y > 0.1);
    player_end(player);

    player = start(CIRCUIT);
    finger(player, DOWN, 1, place_of(player, "Accelerate"));
    finger(player, DOWN, 2, place_of(player, "Steer left"));
    player_wait(player, 1);
    finger(player, MOVE, 2, place_of(player, "Steer right"));
    player_wait(player, 0.5);
    expect_point(by_keys, reported(player, "car.pos.0"), reported(player, "car.pos.1"), 0);
    player_send(player, (InputEvent){INPUT_FOCUS_LOST});
    assert_false(touch_is_down(&player->game.touch));
    for (int i = 0; i < MAX_CONTROLS; i++) {
        assert_false(player->game.input.state.buttons[i].held);
    }
    player_end(player);
}

TEST(a_tap_fires_the_laser_at_its_place) {
    Player *player = start("{'scene': 'laser', 'asteroids': [{'pos': [0, 6], 'radius': 1},"
                           "{'pos': [10, 0], 'radius': 1}]}");
    tap(player, player_pixel(player, 0, 3));
    expect_near(reported(player, "asteroids.0.health"), 70, 0);
    player_wait(player, 1);
    tap_on(player, "Fire");
    expect_near(reported(player, "asteroids.0.health"), 40, 0);
    expect_near(reported(player, "asteroids.1.health"), 100, 0);
    player_end(player);
}

TEST(an_orbit_steps_either_way) {
    Player *player = start("{'scene': 'orbit', 'speed': 0, 'balls': [{'pos': [1, 0]}]}");
    tap_on(player, "Step forward");
    assert_true(reported(player, "balls.0.pos.1") > 0.01);
    tap_on(player, "Step back");
    expect_near(reported(player, "balls.0.pos.1"), 0, 1e-9);
    player_end(player);
}

TEST(artillery_is_aimed_and_fired) {
    Player *player =
        start("{'scene': 'artillery', 'cannons': [{'pos': [0, 0], 'angle': 45, 'power': 30}]}");
    hold(player, place_of(player, "Aim left"), 1);
    tap_on(player, "Fire");
    player_wait(player, 0.2);
    assert_true(reported(player, "shot.path.1.1") > 1.05 * reported(player, "shot.path.1.0"));
    player_end(player);
}

TEST(a_ball_is_dragged_and_with_shift_thrown_and_a_long_press_pours) {
    Player *player = start(ROOM ", 'balls': [{'pos': [2, 2], 'radius': 0.3}]}");
    hold(player, player_pixel(player, 7, 1), 0.3);
    expect_near(reported(player, "balls.#"), 1, 0);
    drag_and_rest(player, player_pixel(player, 2, 2), player_pixel(player, 4, 3), 1);
    expect_near(reported(player, "balls.0.pos.0"), 4, 0.01);
    expect_near(reported(player, "balls.0.vel.0"), 0, 0);
    tap_on(player, "Shift");
    drag(player, player_pixel(player, reported(player, "balls.0.pos.0"), 3),
         player_pixel(player, 3, 3));
    assert_true(reported(player, "balls.0.vel.0") < -1);
    hold(player, player_pixel(player, 7, 1), 0.7);
    assert_true(reported(player, "balls.#") > 1);
    player_end(player);
}

TEST(the_playground_fires) {
    Player *player = start("playground");
    int before = player_session(player)->timeline.recording.actions.count;
    tap_on(player, "Fire");
    assert_true(player_session(player)->timeline.recording.actions.count > before);
    player_end(player);
}

TEST(a_machines_own_keys_get_buttons) {
    Player *player = start(
        "{'scene': 'playground', 'bodies': [{'name': 'wheel', 'pos': [0, 0], 'radius': 1}],"
        "'hinges': [{'a': 'wheel', 'at': [0, 0], 'motor': 90, 'torque': 1000, 'key': 'right'}]}");
    player_wait(player, 0.5);
    expect_near(reported(player, "bodies.0.spin"), 0, 1e-6);
    finger(player, DOWN, 1, place_of(player, "Key right"));
    player_wait(player, 0.5);
    expect_near(reported(player, "bodies.0.spin"), 90, 0.1);
    player_end(player);
}

TEST(time_is_paused_rewound_and_restarted) {
    Player *player = start("slopes");
    player_wait(player, 2);
    tap_on(player, "Pause");
    player_wait(player, 1);
    int64_t paused_at = player_sim(player)->core->tick;
    assert_in_range(paused_at, 118, 122);
    hold(player, place_of(player, "Rewind"), 0.5);
    assert_in_range(player_sim(player)->core->tick, 1, paused_at - 20);
    drag(player, place_of(player, "Restart"), vec2(500, 300)); // sliding off is no tap
    assert_true(player_sim(player)->core->tick > 0);
    tap_on(player, "Restart");
    assert_int_equal(player_sim(player)->core->tick, 0);
    player_end(player);
}

static void expect_pinch_to_hold_its_points(Player *player) {
    const Camera *camera = &player->game.viewport.camera;
    Vec2 from[] = {{480, 300}, {560, 300}};
    Vec2 to[] = {{420, 340}, {600, 340}};
    Vec2 world[] = {camera_to_world(camera, from[0]), camera_to_world(camera, from[1])};
    finger(player, DOWN, 1, from[0]);
    finger(player, DOWN, 2, from[1]);
    for (int step = 2; step < 202; step++) {
        int i = step % 2;
        finger(player, MOVE, 1 + i, vec2_lerp(from[i], to[i], floor(step / 2.0) / 100));
    }
    for (int i = 0; i < 2; i++) {
        finger(player, UP, 1 + i, to[i]);
        expect_point(camera_to_screen(camera, world[i]), to[i].x, to[i].y, 1);
    }
}

TEST(a_pinch_zooms_and_pans_and_does_nothing_else) {
    Player *player = start("laser");
    expect_pinch_to_hold_its_points(player);
    assert_int_equal(player_session(player)->timeline.recording.actions.count, 0);
    tap_on(player, "Edit");
    expect_pinch_to_hold_its_points(player);
    assert_false(session_is_unsaved(player_session(player)));
    player_end(player);
}

TEST(lists_follow_a_swipe_which_chooses_nothing) {
    Player *player = start(NULL);
    double before = player_find(player, "Sights").y;
    drag(player, vec2(700, 400), vec2(700, 380));
    expect_near(player_find(player, "Sights").y, before - 20, 1);
    assert_int_equal(pages_top(&player->game.pages), PAGE_HOME);
    tap(player, vec2(700, 200));
    assert_int_equal(pages_top(&player->game.pages), PAGE_NONE);

    tap_on(player, "Menu");
    tap_on(player, "Change the keys");
    Pages *pages = &player->game.pages;
    int depth = pages->depth;
    drag(player, vec2(500, 600), vec2(500, 600 - 4.5 * 42 * player->game.viewport.ui.unit));
    assert_int_equal(pages->focus[depth - 1].first_shown, 4);
    assert_false(pages->state.awaits_key);
    tap(player, vec2(50, 40)); // Back
    assert_int_equal(pages->depth, depth - 1);
    player_end(player);
}

static int bodies_in_editor(Player *player) {
    tap_on(player, "Play");
    int count = (int)reported(player, "bodies.#");
    tap_on(player, "Edit");
    return count;
}

TEST(the_editor_places_moves_deletes_and_undoes) {
    Player *player = start(ROOM ", 'bodies': [{'pos': [7, 1], 'radius': 0.2}]}");
    tap_on(player, "Edit");
    tap_on(player, "Disc");
    tap(player, player_pixel(player, 2, 2));
    tap_on(player, "Back"); // puts the tool down
    drag(player, player_pixel(player, 2, 2), player_pixel(player, 5, 3));
    tap_on(player, "Delete");
    assert_int_equal(bodies_in_editor(player), 1);
    tap_on(player, "Undo");
    assert_int_equal(bodies_in_editor(player), 2);
    expect_near(reported(player, "bodies.1.pos.0"), 5, 0.1);
    tap_on(player, "Redo");
    assert_int_equal(bodies_in_editor(player), 1);
    player_end(player);
}

TEST(a_tap_that_just_misses_a_button_still_presses_it) {
    Player *player = start("slopes");
    tap(player, vec2(place_of(player, "X-ray").x, 2));
    assert_true(player->game.viewport.overlays.xray);
    player_end(player);
}

TEST(every_button_of_every_scene_is_on_screen_and_large_enough) {
    Player *player = start("slopes");
    for (int i = 0; i < player->library.scenes.count; i++) {
        game_open(&player->game, library_scene(&player->library, i)->name);
        player_frames(player, 1, 0);
        const TouchBar *bar = &player->game.viewport.bar;
        assert_true(bar->count > 0);
        for (int b = 0; b < bar->count; b++) {
            Box box = bar->boxes[b];
            assert_true(box_size(box).x >= 44 && box_size(box).y >= 44);
            assert_true(box.min.x >= 0 && box.max.x <= 1024 && box.max.y <= 768);
        }
    }
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(the_bar_comes_with_a_finger_and_goes_with_a_key_but_the_first_tap_still_lands),
              CASE(two_thumbs_drive_just_as_two_keys_do), CASE(a_tap_fires_the_laser_at_its_place),
              CASE(an_orbit_steps_either_way), CASE(artillery_is_aimed_and_fired),
              CASE(a_ball_is_dragged_and_with_shift_thrown_and_a_long_press_pours),
              CASE(the_playground_fires), CASE(a_machines_own_keys_get_buttons),
              CASE(time_is_paused_rewound_and_restarted),
              CASE(a_pinch_zooms_and_pans_and_does_nothing_else),
              CASE(lists_follow_a_swipe_which_chooses_nothing),
              CASE(the_editor_places_moves_deletes_and_undoes),
              CASE(a_tap_that_just_misses_a_button_still_presses_it),
              CASE(every_button_of_every_scene_is_on_screen_and_large_enough));
}
