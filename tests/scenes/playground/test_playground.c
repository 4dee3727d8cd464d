// The playground as a whole: its likeness to `slopes`, its controls, saving and its contraptions.
#include "parts/hand.h"
#include "support/play.h"

#include <string.h>

#define TABLE                                                                                      \
    "{'scene': '%s', 'walls': [0, 0, 8, 6], 'show_ghost': true, 'show_bounds': true,"              \
    " 'balls': [{'pos': [4, 5]}], 'slopes': [{'from': [3, 2], 'to': [7, 2], 'spin': 20}]}"

TEST(it_runs_a_slopes_scene_to_the_same_bits) {
    Play plays[] = {play_start(TABLE, "slopes"), play_start(TABLE, "playground")};
    for (int i = 0; i < COUNT_OF(plays); i++) {
        play_do(&plays[i], "add 5 5; tilt 0 10; grab 4 5; drag 4 4; throw 1 2; set bounce 0.8");
        play_steps(&plays[i], 200);
    }
    for (int id = 0; id < 2; id++) {
        Vec2 pos = play_body(&plays[0], id).pos;
        expect_point(play_body(&plays[1], id).pos, pos.x, pos.y, 0);
    }
    play_end(&plays[0]);
    play_end(&plays[1]);
}

static int control_named(const Play *play, const char *name) {
    int index = 0;
    while (strcmp(play->sim->kind->controls[index].name, name) != 0) {
        index++;
    }
    return index;
}

TEST(space_fires_or_else_drops_a_ball) {
    Play play = play_start("{'scene': 'playground', 'cannons': [{'pos': [0, 0], 'interval': 0}],"
                           "'carousels': [{'pos': [5, 5]}]}");
    assert_false(kind_offers_control(play.sim, HAND_CONTROL_DROP));
    Controls controls = {.metres_per_point = 0.01, .seconds = TICK_SECONDS};
    controls.of[control_named(&play, "fire")].pressed = true;
    controls.of[control_named(&play, "reverse")].pressed = true;
    play_controls(&play, &controls);
    play_steps(&play, 60);
    assert_int_equal(play_count(&play, "balls"), 1);
    expect_near(play_number(&play, "carousels[0].angle"), -45, 1e-9);
    play_end(&play);

    play = play_start("{'scene': 'playground'}");
    assert_true(kind_offers_control(play.sim, HAND_CONTROL_DROP));
    assert_false(kind_offers_control(play.sim, control_named(&play, "fire")));
    play_end(&play);
}

TEST(a_saved_emitter_keeps_its_beat_and_its_spread) {
    Play play = play_start("{'scene': 'playground', 'bumpers': [{'pos': [9, 9]}], 'emitters':"
                           "[{'pos': [0, 0], 'power': 9, 'interval': 0.31, 'spread': 40}]}");
    play_steps(&play, 50);
    Play saved = play_saved(&play);
    play_steps(&play, 50);
    play_steps(&saved, 50);
    assert_int_equal(play_count(&saved, "balls"), 6);
    for (int i = 0; i < 6; i++) {
        Vec2 pos = play_vector(&play, "balls[%d].pos", i);
        expect_point(play_vector(&saved, "balls[%d].pos", i), pos.x, pos.y, 1e-9);
    }
    play_end(&saved);
    play_end(&play);
}

TEST(extreme_machines_stay_in_range_and_save) {
    Play play = play_start(
        "{'scene': 'playground', 'wind': 10000, 'drag': 100, 'pace': 10, 'capacity': 20,"
        "'carousels': [{'pos': [99000, 0], 'radius': 10000, 'spin': 3600}, {'pos': [99000, 9000]}],"
        "'bumpers': [{'pos': [95000, 0], 'kick': 10000}], 'cups': [{'pos': [99000, -8000]}],"
        "'lasers': [{'pos': [0, 0], 'force': 1e15, 'angle': 1e300}, {'pos': [99000, 9000]}],"
        "'drains': [{'pos': [99000, 5000], 'radius': 10000, 'pull': 10000}],"
        "'cannons': [{'pos': [1, 0], 'power': 10000, 'interval': 1e-9, 'radius': 0.001}]}");
    play_steps(&play, 200);
    Play saved = play_saved(&play);
    expect_restorable(&saved, "fire", 10);
    play_end(&saved);
    play_end(&play);
}

static void count_moving(const SceneObject *body, void *context) {
    *(int *)context += vec2_length(body->vel) > 0.3;
}

TEST(the_contraptions_rewind_and_keep_going) {
    const char *names[] = {"playground/classic",    "playground/crosswind", "playground/galaxy",
                           "playground/lighthouse", "playground/orrery",    "playground/pinball"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Play play = play_shipped(names[i]);
        play_steps(&play, 200);
        expect_restorable(&play, "fire; set wind 1", 20);
        play_end(&play);

        play = play_shipped(names[i]);
        play_steps(&play, 60 * TICKS_PER_SECOND);
        int moving = 0;
        play.sim->kind->objects(play.sim, (ObjectVisitor){count_moving, &moving});
        expect_at_least(moving, play_count(&play, "balls") / 2.0);
        expect_at_least(moving, 1);
        play_end(&play);
    }
}

int main(void) {
    RUN_TESTS(CASE(it_runs_a_slopes_scene_to_the_same_bits), CASE(space_fires_or_else_drops_a_ball),
              CASE(a_saved_emitter_keeps_its_beat_and_its_spread),
              CASE(extreme_machines_stay_in_range_and_save),
              CASE(the_contraptions_rewind_and_keep_going));
}
