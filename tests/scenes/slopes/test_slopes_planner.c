// Planning a level in the whole game, with the mouse, the keys and a gamepad.
#include "scenes/slopes/design.h"
#include "support/player.h"

#define PIXEL 0.02 // metres, at most

// The kind keeps its level straight after its arena.
static const Level *level_of(const Player *player) {
    const Arena *arena = player_sim(player)->scene;
    return (const Level *)(arena + 1);
}

static const CurveSet *curves_of(const Player *player) {
    return ((const Design *)(level_of(player) + 1))->curves.set;
}

static int line_count(const Player *player) {
    return lines_count(&level_of(player)->tries.lines);
}

static Line line_of(const Player *player, int index) {
    return lines_at(&level_of(player)->tries.lines, index);
}

static void drag(Player *player, Vec2 from, Vec2 to) {
    player_drag(player, player_pixel(player, from.x, from.y), player_pixel(player, to.x, to.y));
}

static void hold_for(Player *player, Key key, double seconds) {
    player_hold(player, key, true);
    player_wait(player, seconds);
    player_hold(player, key, false);
}

TEST(the_mouse_draws_adjusts_and_erases) {
    Player *player = player_start("slopes/level-2-gap");
    player_click(player, player_pixel(player, 6, 6));
    assert_int_equal(line_count(player), 0);
    drag(player, vec2(5, 2), vec2(7, 2));
    drag(player, vec2(6, 2), vec2(6, 3));
    expect_point(line_of(player, 0).from, 5, 3, PIXEL);
    drag(player, vec2(5, 3), vec2(5, 4));
    assert_int_equal(line_count(player), 1);
    expect_point(line_of(player, 0).from, 7, 3, PIXEL);
    expect_point(line_of(player, 0).to, 5, 4, PIXEL);
    player_tap(player, KEY_DELETE);
    assert_int_equal(line_count(player), 0);

    drag(player, vec2(4.04, 4.83), vec2(6, 4));
    expect_point(line_of(player, 0).from, 4, 4.8, 0); // the end of the ramp
    player_click(player, player_pixel(player, 1, 6.7));
    assert_false(level_is_waiting(level_of(player)));
    assert_false(player->game.viewport.overlays.plots);
    drag(player, vec2(2, 2), vec2(3, 2));
    assert_true(level_is_waiting(level_of(player)));
    assert_int_equal(line_count(player), 2);
    player_end(player);
}

TEST(keys_alone_or_a_gamepad_alone_do_the_same) {
    const Key sets[][5] = {
        {KEY_D, KEY_F, KEY_Q, KEY_SPACE, KEY_B},
        {KEY_STICK_RIGHT, KEY_PAD_X, KEY_PAD_LEFT_TRIGGER, KEY_PAD_A, KEY_PAD_B},
    };
    for (int i = 0; i < COUNT_OF(sets); i++) {
        Key right = sets[i][0], pen = sets[i][1], tilt = sets[i][2], go = sets[i][3],
            erase = sets[i][4];
        Player *player = player_start("slopes/level-2-gap");
        player_hold(player, pen, true);
        hold_for(player, right, 0.4);
        player_hold(player, pen, false);
        Line flat = line_of(player, 0);
        expect_point(flat.from, 1, 6.7, 1e-9);
        expect_between(flat.to.x, 2, 4);
        player_tap(player, tilt);
        Line turned = line_of(player, 0);
        expect_near(trig_angle(vec2_sub(turned.to, turned.from)), 1, 1e-9);
        expect_near(line_length(turned), line_length(flat), 1e-9);
        player_tap(player, go);
        assert_false(level_is_waiting(level_of(player)));
        player_tap(player, erase);
        assert_int_equal(line_count(player), 0);
        player_end(player);
    }
}

TEST(restart_keeps_the_plan_once_and_a_better_try_sets_a_record) {
    Player *player = player_start("slopes/level-2-gap");
    drag(player, vec2(5.3, 3.7), vec2(6.9, 3.7));
    drag(player, vec2(1, 1), vec2(3, 1));
    for (int stars = 2; stars <= 3; stars++) {
        player_tap(player, KEY_SPACE);
        player_await_result(player);
        assert_int_equal(records_find(&player->game.records, "slopes/level-2-gap")->stars, stars);
        player_click(player, player_find(player, "Try again"));
        assert_int_equal(line_count(player), 4 - stars);
        if (stars == 2) {
            player_point(player, player_pixel(player, 2, 1));
            player_tap(player, KEY_B);
        }
    }
    player_tap(player, KEY_R);
    assert_int_equal(line_count(player), 0);
    player_end(player);
}

// Along a circle about (6, 5) of radius 2, with a hand that shakes by two pixels.
static void drag_arc(Player *player, int from, int to) {
    for (int angle = from; angle <= to; angle += 3) {
        Vec2 point = vec2_along(vec2(6, 5), trig_direction(angle), 2 + (angle % 2 ? 0.02 : -0.02));
        player_point(player, player_pixel(player, point.x, point.y));
        if (angle == from) {
            player_hold(player, KEY_MOUSE_LEFT, true);
        }
    }
    player_hold(player, KEY_MOUSE_LEFT, false);
}

static Chain first_chain(const Player *player) {
    Chain chain;
    assert_true(curves_of(player)->count > 0);
    curve_flatten(&curves_of(player)->of[0], &chain);
    return chain;
}

#define OPEN_LEVEL(keys)                                                                           \
    "{'scene': 'slopes', 'stage': [0, 0, 12, 7.5], 'balls': [{'pos': [1, 7], 'radius': 0.2}], "    \
    "'slopes': [{'from': [9, 1], 'to': [11, 1], 'loose': true}], 'goal': {'freehand': true, " keys \
    "}}"

TEST(a_drawn_curve_stays_a_curve_and_loses_the_shake) {
    Player *player = player_start(OPEN_LEVEL("'ink': 9"));
    drag_arc(player, 180, 360);
    assert_int_equal(line_count(player), 0);
    Chain chain = first_chain(player);
    expect_near(chain.length, 2 * PI, 0.08);
    for (int i = 1; i + 1 < chain.count; i++) {
        const Vec2 *at = &chain.corners[i];
        expect_near(vec2_distance(*at, vec2(6, 5)), 2, 0.04);
        double bend = trig_angle(vec2_sub(at[1], at[0])) - trig_angle(vec2_sub(at[0], at[-1]));
        expect_between(trig_wrap(bend), 0, 3);
    }
    drag(player, vec2(6, 3), vec2(7, 2));
    expect_point(first_chain(player).corners[0], 5, 4, 3 * PIXEL);
    drag(player, vec2(2, 6), vec2(3, 6));
    assert_int_equal(line_count(player), 1);
    expect_near(level_counters(level_of(player)).of[COUNTER_INK], chain.length + 1, 2 * PIXEL);
    player_point(player, player_pixel(player, 7, 2));
    player_tap(player, KEY_B);
    assert_int_equal(curves_of(player)->count, 0);
    assert_int_equal(line_count(player), 1);
    player_end(player);
}

TEST(a_curve_stops_at_a_zone_or_where_the_ink_ends) {
    const char *levels[] = {OPEN_LEVEL("'ink': 3.1416"),
                            OPEN_LEVEL("'ink': 9, 'no_ink': [{'box': [6, 0, 7, 7]}]")};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Player *player = player_start(levels[i]);
        drag_arc(player, 180, 360);
        Chain chain = first_chain(player);
        expect_point(chain.corners[chain.count - 1], 6, 3, 0.06);
        drag(player, chain.corners[chain.count / 2], vec2(5.6, 3.6));
        expect_near(first_chain(player).corners[0].x, i == 0 ? 5 : 4, 0.15);
        player_end(player);
    }
}

TEST(undo_takes_back_each_change_in_turn_and_a_restart_too) {
    Player *player = player_start(OPEN_LEVEL("'ink': 12"));
    const World *world = level_of(player)->arena->world;
    drag_arc(player, 180, 360);
    drag(player, vec2(10.9, 1), vec2(10.9, 1.9));
    drag(player, vec2(2, 6), vec2(3, 6));
    Vec2 tilted = world_segment(world, 0).to;
    assert_true(tilted.y > 1.02);
    int segments = world_counts(world).segments;
    player_tap(player, KEY_R);
    assert_int_equal(world_counts(world).segments, 1);
    expect_point(world_segment(world, 0).to, 11, 1, 0);
    player_tap(player, KEY_Z);
    assert_int_equal(world_counts(world).segments, segments);
    expect_point(world_segment(world, 0).to, tilted.x, tilted.y, 0);

    player_tap(player, KEY_SPACE);
    player_wait(player, 0.2);
    player_command(player, KEY_Z, false);
    assert_true(level_is_waiting(level_of(player)));
    assert_int_equal(line_count(player), 0);
    player_tap(player, KEY_PAD_Y);
    expect_point(world_segment(world, 0).to, 11, 1, 0);
    assert_int_equal(curves_of(player)->count, 1);
    player_tap(player, KEY_U);
    assert_int_equal(world_counts(world).segments, 1);
    player_tap(player, KEY_U);
    assert_true(player_sees(player, "Nothing to undo"));
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(a_drawn_curve_stays_a_curve_and_loses_the_shake),
              CASE(a_curve_stops_at_a_zone_or_where_the_ink_ends),
              CASE(undo_takes_back_each_change_in_turn_and_a_restart_too),
              CASE(the_mouse_draws_adjusts_and_erases),
              CASE(keys_alone_or_a_gamepad_alone_do_the_same),
              CASE(restart_keeps_the_plan_once_and_a_better_try_sets_a_record));
}
