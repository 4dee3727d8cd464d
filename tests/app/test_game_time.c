// The game's clock, rewind, camera and measuring tools, through its input.
#include "scenes/registry.h"
#include "support/player.h"

#include <glob.h>
#include <stdio.h>

#define FALL                                                                                       \
    "{'scene': 'slopes', 'gravity': [0, -2], 'view': [-5, -5, 5, 5], 'balls': [{'radius': 0.5, "   \
    "'pos': [0, 0], 'mass': 3}]}"

static double tick_of(const Player *player) {
    return (double)player_sim(player)->core->tick;
}

static Text read_only_match(const char *pattern) {
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    Text text = sandbox_read(found.gl_pathv[0]);
    globfree(&found);
    return text;
}

TEST(the_same_actions_give_the_same_run_on_any_display) {
    const int rates[] = {30, 60, 144};
    uint64_t hashes[COUNT_OF(rates)];
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Player *player = player_start("laser");
        player_frames(player, 1, TICK_SECONDS / 2); // keeps whole seconds clear of a tick's edge
        player_hold(player, KEY_W, true);
        player_frames(player, rates[i], 1.0 / rates[i]);
        player_hold(player, KEY_W, false);
        player_tap(player, KEY_SPACE);
        player_frames(player, rates[i], 1.0 / rates[i]);
        expect_near(tick_of(player), 120, 0);
        hashes[i] = store_hash(player_sim(player)->store);
        assert_true(hashes[i] == hashes[0]);
        player_end(player);
    }
}

TEST(a_stall_is_not_made_up_for) {
    Player *player = player_start(FALL);
    player_frames(player, 1, 30);
    expect_between(tick_of(player), 1, 15);
    double before = tick_of(player);
    player_frames(player, 10, TICK_SECONDS);
    expect_between(tick_of(player) - before, 9, 11);
    player_end(player);
}

// A clock that moves only when a tick is simulated.
static struct {
    const Timeline *timeline;
    double tick_cost, now;
    int64_t steps;
} machine;

static double machine_clock(void) {
    int64_t steps = machine.timeline->reached + machine.timeline->scout_steps;
    machine.now += machine.tick_cost * (double)(steps - machine.steps);
    machine.steps = steps;
    return machine.now;
}

static Player *start_on_machine(double tick_cost) {
    Player *player = player_start(FALL);
    machine.timeline = &player_session(player)->timeline;
    machine.tick_cost = tick_cost;
    machine_clock();
    player_session(player)->clock = machine_clock;
    return player;
}

TEST(long_ticks_are_told_of_and_leave_every_frame_to_the_player) {
    Player *player = start_on_machine(0.1);
    player_frames(player, 20, 0.1);
    expect_near(tick_of(player), 20, 0);
    assert_true(player_sees(player, "Running slow: 17% speed"));
    player_tap(player, KEY_P);
    assert_true(player_sees(player, "Paused at tick") && !player_sees(player, "Running slow"));
    player_tap(player, KEY_P);
    machine.tick_cost = 0.001;
    player_wait(player, 1.1);
    assert_false(player_sees(player, "Running slow"));
    player_end(player);
}

// Gives the ticks that a frame does when the one before it took `seconds`.
static double ticks_in_frame(Player *player, double seconds) {
    double before = tick_of(player);
    player_frames(player, 1, seconds);
    return tick_of(player) - before;
}

TEST(ticks_are_doubled_up_only_where_that_gains_speed) {
    Player *player = start_on_machine(0.014);
    for (int frame = 0; frame < 20; frame++) { // a tick and 6 ms of drawing
        expect_near(ticks_in_frame(player, 0.02), 1, 0);
    }
    for (int frame = 0; frame < 20; frame++) { // a display at 30 Hz
        expect_near(ticks_in_frame(player, 2 * TICK_SECONDS), 2, 0);
    }
    player_tap(player, KEY_EQUALS);
    expect_near(ticks_in_frame(player, TICK_SECONDS), 2, 0);
    player_end(player);
}

TEST(the_frame_that_builds_a_run_does_no_tick) {
    Player *player = player_start(FALL);
    player_send(player, (InputEvent){INPUT_PRESS, KEY_R, .letter = KEY_R});
    expect_near(ticks_in_frame(player, TICK_SECONDS), 0, 0);
    expect_near(ticks_in_frame(player, TICK_SECONDS), 1, 0);
    player_end(player);
}

TEST(a_large_runs_history_is_freed_over_the_frames_after_a_restart) {
    Player *player = player_start("slopes/drum");
    const History *old = &player_session(player)->old_history;
    player_frames(player, 4 * KEYFRAME_TICKS, TICK_SECONDS);
    player_hold(player, KEY_R, true);
    assert_true(old->used > 0);
    player_frames(player, 10, 0);
    assert_true(old->used == 0 && !old->spare.bytes);
    player_end(player);
}

TEST(a_stall_or_slow_motion_is_not_called_running_slow) {
    Player *player = start_on_machine(0.001);
    for (int frame = 0; frame < 600; frame++) {
        if (frame >= 120 && frame < 124) {
            player_tap(player, KEY_MINUS);
        }
        player_frames(player, 1, frame == 40 ? 3 : TICK_SECONDS);
        assert_false(player_sees(player, "Running slow"));
    }
    player_end(player);
}

TEST(a_costly_past_is_rewound_and_sought_a_tick_a_frame) {
    Player *player = start_on_machine(1e-6);
    const Timeline *timeline = machine.timeline;
    player_frames(player, 1, TICK_SECONDS / 2);
    player_frames(player, 119, TICK_SECONDS);
    machine.tick_cost = 0.1;
    player_hold(player, KEY_BACKSPACE, true);
    player_frames(player, 18, TICK_SECONDS);
    assert_int_equal(timeline->scout_steps, 18);
    expect_near(tick_of(player), 118, 0);
    player_hold(player, KEY_BACKSPACE, false);
    assert_true(timeline_seek_begin(&player_session(player)->timeline, 59, &(Error){0}));
    player_frames(player, 5, TICK_SECONDS);
    assert_int_equal(timeline->scout_steps, 18 + 5);
    assert_true(player_sees(player, "Seeking"));
    player_end(player);
}

TEST(pause_step_speed_and_restart) {
    Player *player = player_start(FALL);
    player_tap(player, KEY_P);
    player_wait(player, 0.5);
    assert_true(game_idle_seconds(&player->game) > 0);
    player_tap(player, KEY_PERIOD);
    player_tap(player, KEY_PERIOD);
    player_tap(player, KEY_COMMA);
    expect_near(tick_of(player), 1, 0);
    player_tap(player, KEY_P);
    player_tap(player, KEY_MINUS);
    player_tap(player, KEY_R);
    expect_near(tick_of(player), 0, 0);
    player_wait(player, 1);
    expect_between(tick_of(player), 29, 30);
    player_end(player);
}

TEST(rewinding_and_scrubbing_return_to_the_past) {
    Player *player = player_start(FALL);
    player_wait(player, 2);
    player_hold(player, KEY_BACKSPACE, true);
    player_wait(player, 1);
    player_hold(player, KEY_BACKSPACE, false);
    expect_between(tick_of(player), 58, 62);
    double time = tick_of(player) / 60;
    expect_point(player_body(player, 0).pos, 0, -time * time, 1e-5);

    player_tap(player, KEY_P);
    double bar = player_find(player, "1×").y;
    player_drag(player, vec2(640, bar), vec2(0, bar));
    player_frames(player, 5, 0);
    expect_near(tick_of(player), 0, 0);
    player_drag(player, vec2(640, bar), vec2(1280, bar));
    player_frames(player, 30, 0);
    expect_between(tick_of(player), 119, 120);
    player_end(player);
}

TEST(a_slider_sets_its_setting_through_an_action) {
    Player *player = player_start(FALL);
    Vec2 knob = vec2_add(player_find(player, "Gravity"), vec2(90, 20));
    player_drag(player, knob, vec2(1000, knob.y));
    expect_point(player_body(player, 0).gravity, 0, -20, 0);
    player_tap(player, KEY_F5);
    Text replay = read_only_match("*/replays/*.replay");
    expect_contains(replay.bytes, "0 set gravity 0 -20\n");
    text_free(&replay);
    player_end(player);
}

TEST(zoom_holds_the_point_under_the_pointer_and_panning_follows_it) {
    Player *player = player_start(FALL);
    Vec2 pixel = player_pixel(player, 3, 1);
    double scale = player->game.viewport.camera.scale;
    player_point(player, pixel);
    player_send(player, (InputEvent){INPUT_WHEEL, .wheel = 4});
    player_frames(player, 1, 0);
    expect_near(player->game.viewport.camera.scale, 2 * scale, 1e-9);
    expect_point(player_pixel(player, 3, 1), pixel.x, pixel.y, 1e-6);
    player_hold(player, KEY_MOUSE_MIDDLE, true);
    player_point(player, vec2(500, 300));
    expect_point(player_pixel(player, 3, 1), 500, 300, 1e-6);
    player_end(player);
}

TEST(the_tape_measures_without_touching_the_scene) {
    Player *player = player_start(FALL);
    player_tap(player, KEY_T);
    player_drag(player, player_pixel(player, 0, 0), player_pixel(player, 4, -3));
    assert_true(player_sees(player, "5.00 m  -36.9°"));
    assert_int_equal(player_session(player)->timeline.recording.actions.count, 0);
    player_end(player);
}

TEST(a_click_plots_a_bodys_past_and_exports_it) {
    Player *player = player_start(FALL);
    player_tap(player, KEY_P);
    for (int tick = 0; tick < 60; tick++) {
        player_tap(player, KEY_PERIOD);
    }
    player_click(player, player_pixel(player, 0, -1));
    assert_true(player_sees(player, "Ball 0") && player_sees(player, "kinetic 6"));
    assert_int_equal(player_session(player)->timeline.recording.actions.count, 0);
    player_click(player, player_find(player, "Export CSV"));
    player_send(player, (InputEvent){INPUT_TEXT, .text = "my fall"});
    player_tap(player, KEY_ENTER);
    assert_true(player_sees(player, "my fall.csv"));
    Text csv = read_only_match("*/plots/my fall.csv");
    expect_contains(csv.bytes, "tick,time,object,x,y,vx,vy,speed,");
    expect_contains(csv.bytes, "\n0,0,0,0,0,0,0,0,");
    expect_contains(csv.bytes, "\n60,1,0,0,-");
    text_free(&csv);
    player_end(player);
}

#define DRIFT                                                                                      \
    "{'scene': 'slopes', 'gravity': [0, 0], 'view': [-4, -2, 4, 2], 'balls': [{'radius': 0.3, "    \
    "'vel': [2, 0]}]}"

TEST(a_click_leaves_a_ball_moving_and_a_longer_press_takes_it) {
    for (int is_long = 0; is_long < 2; is_long++) {
        Player *player = player_start(DRIFT);
        player_point(player, player_pixel(player, 0, 0));
        player_hold(player, KEY_MOUSE_LEFT, true);
        player_wait(player, is_long ? 1.5 : 0.15);
        player_hold(player, KEY_MOUSE_LEFT, false);
        expect_point(player_body(player, 0).vel, is_long ? 0 : 2, 0, 0);
        expect_near(player_body(player, 0).pos.x, is_long ? 0 : 0.3, 0.05);
        assert_int_equal(player_sees(player, "Ball 0"), !is_long);
        player_end(player);
    }
}

TEST(plots_are_chosen_measured_resized_and_compared) {
    Player *player = player_start(DRIFT);
    const Study *study = &player_session(player)->study;
    player_click(player, player_pixel(player, 0, 0));
    player_wait(player, 5);
    Vec2 title = player_find(player, "Position (m)");
    player_drag(player, vec2(title.x + 80, title.y + 90), vec2(title.x + 160, title.y + 90));
    player_frames(player, 1, 0);
    assert_true(player_sees(player, "slope 2 m/s"));
    player_choose(player, "Position (m)");
    player_choose(player, "Acceleration");
    assert_true(player_sees(player, "Acceleration (m/s²)"));
    double top = player_find(player, "Graphs").y - 17 * player->frame.ui.unit;
    player_drag(player, vec2(640, top), vec2(640, top - 100));
    player_frames(player, 1, 0);
    expect_near(player_find(player, "Acceleration").y, title.y - 100, 3);
    player_tap(player, KEY_R);
    expect_at_least(study->earlier.samples.count, 295);
    player_choose(player, "Results");
    player_frames(player, 1, 0);
    assert_true(study->results.kept == 1 && player_sees(player, "speed (m/s)"));
    player_end(player);
}

TEST(the_plots_that_a_scene_opens_go_when_it_does) {
    Player *player = player_start("{'scene': 'slopes', 'balls': [{}], 'show': {'select': 'ball',"
                                  "'forces': true, 'plots': [{'y': 'vy'}]}}");
    player_frames(player, 1, 0);
    assert_true(player_sees(player, "vy (m/s)") && player_sees(player, "weight 1.23 N"));
    game_open(&player->game, "orbit");
    player_frames(player, 1, 0);
    assert_false(player->game.viewport.overlays.plots);
    player_end(player);
}

TEST(the_playgrounds_x_ray_needs_no_scrolling) {
    const char *const scenes[] = {"playground/classic", "playground/machine",
                                  "playground/crosswind", "playground/lighthouse",
                                  "slopes/classic"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Player *player = player_start(scenes[i]);
        player_tap(player, KEY_X);
        for (int second = 0; second < 4; second++) {
            player_session(player)->working_scroll = 1000;
            player_frames(player, 4, 0.25);
            expect_near(player_session(player)->working_scroll, 0, 0);
        }
        player_end(player);
    }
}

TEST(a_replay_plays_to_its_end_unless_it_is_taken_over) {
    Player *player = player_start("orbit");
    player_wait(player, 0.5);
    player_tap(player, KEY_SPACE);
    player_wait(player, 0.5);
    uint64_t hash = store_hash(player_sim(player)->store);
    Error error;
    assert_true(session_export(player_session(player), SHARED_REPLAY, "run.replay", &error));

    player_start_again(player, "run.replay");
    player_wait(player, 2);
    assert_true(player_session(player)->paused && store_hash(player_sim(player)->store) == hash);
    player_start_again(player, "run.replay");
    player_wait(player, 0.2);
    player_tap(player, KEY_W);
    assert_false(session_is_replaying(player_session(player)));
    player_end(player);
}

TEST(a_bad_dropped_file_leaves_the_scene_running) {
    Player *player = player_start(FALL);
    sandbox_write("bad.json", "{\"scene\": \"orbit\", \"sped\": 1}");
    sandbox_write("oval.CSV", "x,y\n0,0\n90,0\n90,40\n0,40\n0,0\n");
    player_send(player, (InputEvent){INPUT_DROP, .text = "bad.json"});
    player_wait(player, 0.2);
    assert_true(player_sees(player, "bad.json:1:20: unknown key") && tick_of(player) > 10);
    player_send(player, (InputEvent){INPUT_DROP, .text = "oval.CSV"});
    assert_string_equal(player_sim(player)->kind->name, "track");
    player_end(player);
}

TEST(help_lists_every_control_on_offer) {
    Player *player = player_start("laser");
    player->width = 1920; // without real fonts, text is taken to be wider than it is
    for (int kind = 0; kind < scene_registry.count; kind++) {
        player_tap(player, (Key)(KEY_1 + kind));
        player_tap(player, KEY_F1);
        const Sim *sim = player_sim(player);
        assert_ptr_equal(sim->kind, scene_registry.kinds[kind]);
        for (int i = 0; i < sim->kind->control_count; i++) {
            char start[20];
            snprintf(start, sizeof start, "%s", sim->kind->controls[i].label);
            const Control *control = &sim->kind->controls[i];
            bool needs_pad = control->keys[0] == KEY_NONE && control->pad[0] != KEY_NONE;
            assert_true(!kind_offers_control(sim, i) || needs_pad || player_sees(player, start));
        }
        player_tap(player, KEY_F1);
    }
    player_end(player);
}

int main(void) {
    RUN_TESTS(
        CASE(the_same_actions_give_the_same_run_on_any_display), CASE(a_stall_is_not_made_up_for),
        CASE(long_ticks_are_told_of_and_leave_every_frame_to_the_player),
        CASE(ticks_are_doubled_up_only_where_that_gains_speed),
        CASE(the_frame_that_builds_a_run_does_no_tick),
        CASE(a_large_runs_history_is_freed_over_the_frames_after_a_restart),
        CASE(a_stall_or_slow_motion_is_not_called_running_slow),
        CASE(a_costly_past_is_rewound_and_sought_a_tick_a_frame),
        CASE(pause_step_speed_and_restart), CASE(rewinding_and_scrubbing_return_to_the_past),
        CASE(a_slider_sets_its_setting_through_an_action),
        CASE(zoom_holds_the_point_under_the_pointer_and_panning_follows_it),
        CASE(the_tape_measures_without_touching_the_scene),
        CASE(a_click_plots_a_bodys_past_and_exports_it),
        CASE(a_click_leaves_a_ball_moving_and_a_longer_press_takes_it),
        CASE(plots_are_chosen_measured_resized_and_compared),
        CASE(the_plots_that_a_scene_opens_go_when_it_does),
        CASE(the_playgrounds_x_ray_needs_no_scrolling),
        CASE(a_replay_plays_to_its_end_unless_it_is_taken_over),
        CASE(a_bad_dropped_file_leaves_the_scene_running), CASE(help_lists_every_control_on_offer));
}
