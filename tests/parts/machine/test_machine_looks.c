// How machines are drawn, explained by the x-ray, and heard.
#include "support/play.h"

#include <stdlib.h>
#include <string.h>

#define GROUND "{'pos': [0, -1], 'box': [40, 2], 'fixed': true}"
#define SCALE 100.0 // pixels a metre

typedef struct Seen {
    DrawList list;
    Palette palette;
} Seen;

// With the origin in the middle. Each ink is its own number in red, so that shapes can be told
// apart.
static Seen *look(const Play *play, View view) {
    Seen *seen = calloc(1, sizeof *seen);
    for (int ink = 0; ink < INK_COUNT; ink++) {
        seen->palette.inks[ink] = (Color){(uint8_t)(9 * ink), 0, 0, UINT8_MAX};
    }
    draw_begin(&seen->list, 1000, 1000, (Color){0});
    view.stage = seen->list.clip;
    Canvas canvas = {&seen->list, &seen->palette, {.anchor = {500, 500}, .scale = SCALE}, 1};
    play->sim->kind->draw(play->sim, &view, &canvas);
    return seen;
}

static void forget(Seen *seen) {
    draw_free(&seen->list);
    free(seen);
}

static const Shape *shape_at(const Seen *seen, int index) {
    return list_at(&seen->list.shapes, index, sizeof(Shape));
}

static Vec2 world_of(Point pixel) {
    return vec2((pixel.x - 500) / SCALE, (500 - pixel.y) / SCALE);
}

typedef struct Strokes {
    double length;
    Box bounds;
} Strokes;

static Strokes strokes_in(const Seen *seen, Ink ink) {
    Strokes strokes = {0, box_empty()};
    for (int i = 0; i < seen->list.shapes.count; i++) {
        const Shape *shape = shape_at(seen, i);
        if (shape->type == SHAPE_CAPSULE && shape->color.red == 9 * ink) {
            Vec2 from = world_of(shape->capsule.from), to = world_of(shape->capsule.to);
            strokes.length += vec2_distance(from, to);
            strokes.bounds = box_join(strokes.bounds, box_between(from, to));
        }
    }
    return strokes;
}

static Strokes drawn(const Play *play, double blend, Ink ink) {
    Seen *seen = look(play, (View){blend});
    Strokes strokes = strokes_in(seen, ink);
    forget(seen);
    return strokes;
}

// ---- Drawing

TEST(a_slack_rope_sags_and_is_drawn_at_its_own_length) {
    Play play = play_start("{'scene': 'playground', 'bodies': [{'name': 'a', 'box': [1, 1]}],"
                           "'ropes': [{'a': 'a', 'to': [4, 0], 'length': 4.5}]}");
    Strokes rope = drawn(&play, 1, INK_SPARK);
    expect_near(rope.length, 4.5, 0.01);
    expect_near(rope.bounds.min.y, -0.904, 0.02); // a catenary of this length and span
    play_end(&play);
}

TEST(a_rod_stays_on_its_body_between_ticks) {
    Play play = play_start("{'scene': 'playground', 'gravity': [0, 0], 'bodies': [{'name': 'a',"
                           "'pos': [0, -3], 'radius': 0.5, 'vel': [30, 0]}],"
                           "'rods': [{'a': 'a', 'to': [0, 0]}]}");
    play_steps(&play, 1);
    for (int quarter = 0; quarter <= 4; quarter++) {
        double reached = 3 * sin(30.0 / 3 * TICK_SECONDS);
        expect_near(drawn(&play, quarter / 4.0, INK_SOLID).bounds.max.x, reached * quarter / 4,
                    0.002);
    }
    play_end(&play);
}

#define HANGING                                                                                    \
    "{'scene': 'playground', 'bodies': [{'name': 'a', 'box': [1, 1], 'mass': %g}], 'ropes': "      \
    "[{'a': 'a', 'to': [0, 3], 'breaks': 100}]}"

TEST(a_rope_reddens_near_breaking_and_then_is_gone) {
    const struct { double mass, plain, red; } cases[] = {{2, 3, 0}, {9.5, 0, 3}, {11, 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start(HANGING, cases[i].mass);
        play_steps(&play, 45);
        expect_near(drawn(&play, 1, INK_SPARK).length, cases[i].plain, 1e-3);
        expect_near(drawn(&play, 1, INK_DANGER).length, cases[i].red, 1e-3);
        play_end(&play);
    }
}

static bool moves(Play *play, bool reduced_motion) {
    Seen *before = look(play, (View){1, .reduced_motion = reduced_motion});
    play_steps(play, 7);
    Seen *after = look(play, (View){1, .reduced_motion = reduced_motion});
    bool moved = false;
    for (int i = 0; i < before->list.shapes.count; i++) {
        const Shape *a = shape_at(before, i), *b = shape_at(after, i);
        moved |= a->type == SHAPE_RING && a->circle.radius != b->circle.radius;
        moved |= a->type == SHAPE_CAPSULE && a->capsule.to.x != b->capsule.to.x;
    }
    forget(before);
    forget(after);
    return moved;
}

TEST(flames_and_ripples_hold_still_under_reduced_motion) {
    const char *parts[] = {"'thrusters': [{'a': 'a'}]", "'attractors': [{'pos': [2, 0]}]"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Play play = play_start(
            "{'scene': 'playground', 'bodies': [{'name': 'a', 'box': [1, 1], 'fixed': true}], %s}",
            parts[i]);
        assert_true(moves(&play, false));
        assert_false(moves(&play, true));
        play_end(&play);
    }
}

// ---- The x-ray

TEST(the_x_ray_changes_nothing) {
    Play play = play_shipped("playground/rope-bridge");
    play_steps(&play, 200);
    expect_restorable(&play, "set friction 0.9", 30);
    play_end(&play);
}

// ---- Sound

static Cue first_blow(const char *body, double speed) {
    Play play =
        play_start("{'scene': 'playground', 'gravity': [0, 0], 'bounce': 0.1, 'friction': 0.3,"
                   "'bodies': [{'pos': [0, 0.6], 'vel': [0, %g], %s}, " GROUND "]}",
                   -speed, body);
    play_steps(&play, 60);
    assert_int_equal(play.sim->cues->total, 1);
    Cue cue = play.sim->cues->recent[0];
    play_end(&play);
    return cue;
}

TEST(a_blow_sounds_by_material_size_and_force) {
    Cue wood = first_blow("'box': [1, 1]", 2);
    assert_int_equal(wood.type, CUE_KNOCK);
    assert_int_equal(first_blow("'box': [1, 1], 'bounce': 0.9", 2).type, CUE_CLANG);
    assert_int_equal(first_blow("'box': [1, 1], 'density': 500", 2).type, CUE_CLANG);
    assert_int_equal(first_blow("'box': [1, 1], 'friction': 1", 2).type, CUE_THUD);
    expect_near(first_blow("'box': [0.5, 0.5]", 2).size, wood.size / 2, 1e-9);
    expect_near(first_blow("'box': [1, 1]", 4).strength, 2 * wood.strength, 0.02);
    expect_at_least(first_blow("'box': [1, 1], 'mass': 10", 2).strength, 1.5 * wood.strength);
}

TEST(a_big_pile_gives_few_cues_and_none_at_rest) {
    Text boxes = {0};
    for (int i = 0; i < 400; i++) {
        int row = i / 100;
        text_format(&boxes, "{'pos': [%g, %g], 'box': [0.2, 0.2]},", i % 100 * 0.3 - 15,
                    0.2 + 0.5 * row + 0.003 * i);
    }
    Play play = play_start("{'scene': 'playground', 'bounce': 0.2, 'friction': 0.5, 'sleep': "
                           "false, 'bodies': [%s" GROUND "]}",
                           text_string(&boxes));
    play_steps(&play, 120);
    int64_t heard = play.sim->cues->total;
    expect_between((double)heard, 5, 120 / 4.0);
    play_steps(&play, 60);
    assert_int_equal(play.sim->cues->total, heard);
    play_end(&play);
    text_free(&boxes);
}

TEST(a_joint_snaps_once_and_not_again_in_a_saved_scene) {
    Play play = play_start(HANGING, 11.0);
    play_steps(&play, 10);
    assert_int_equal(play.sim->cues->total, 1);
    assert_int_equal(play.sim->cues->recent[0].type, CUE_SNAP);
    Play saved = play_saved(&play);
    play_steps(&saved, 10);
    assert_int_equal(saved.sim->cues->total, 0);
    play_end(&saved);
    play_end(&play);
}

static Hum hum_at(Play *play, double speed) {
    play_do(play, "motor m %g", speed);
    play_steps(play, 2);
    return play->sim->kind->hum(play->sim);
}

TEST(a_motor_hums_higher_when_faster_and_louder_when_held_back) {
    Play play = play_start("{'scene': 'slopes', 'bodies': [{'name': 'a', 'radius': 0.5}],"
                           "'hinges': [{'name': 'm', 'a': 'a', 'limits': [-30, 30]}]}");
    expect_near(hum_at(&play, 0).motor, 0, 0);
    Hum slow = hum_at(&play, 30), fast = hum_at(&play, -300);
    expect_at_least(slow.motor, 0.1);
    expect_at_least(fast.motor_revs, 2 * slow.motor_revs);
    play_steps(&play, 30);
    expect_at_least(hum_at(&play, -300).motor, 1.5 * fast.motor);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_slack_rope_sags_and_is_drawn_at_its_own_length),
              CASE(a_rod_stays_on_its_body_between_ticks),
              CASE(a_rope_reddens_near_breaking_and_then_is_gone),
              CASE(flames_and_ripples_hold_still_under_reduced_motion),
              CASE(the_x_ray_changes_nothing), CASE(a_blow_sounds_by_material_size_and_force),
              CASE(a_big_pile_gives_few_cues_and_none_at_rest),
              CASE(a_joint_snaps_once_and_not_again_in_a_saved_scene),
              CASE(a_motor_hums_higher_when_faster_and_louder_when_held_back));
}
