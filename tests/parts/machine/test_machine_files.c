// Machines in files: refusals, reports, traces, saving and rewinding.
#include "formats/trace.h"
#include "parts/machine/scenes.h"

#define A "'bodies': [{'name': 'a', 'box': [1, 1]}], "
#define SAMPLE CAROM_SOURCE_DIR "/tests/fuzz/samples/scene/machine.json"

TEST(each_fault_is_named_with_its_place) {
    const char *const cases[][2] = {
        {"'attractors': [{'strength': -1e15}]", "attractors[0]: its pull at its `radius` is past"},
        {"'bodies': [{}]", ":2:12: bodies[0]: it has no shape"},
        {"'bodies': [{'box': [1, 1], 'radius': 1}]", "bodies[0]: it has both `box` and `radius`"},
        {"'bodies': [{'box': [1, 0]}]", "bodies[0]: its shape has no area"},
        {"'bodies': [{'box': [1, -1]}]", "bodies[0].box[1]: -1 is outside"},
        {"'bodies': [{'outline': []}]", "no area"},
        {"'bodies': [{'outline': [[0, 0], [0.1, 0.3], [0.3, 0.9]]}]", "no area"},
        {"'bodies': [{'stroke': [[0, 0], [1, 0]], 'thickness': 0}]", "no area"},
        {A "'balls': [{'name': 'a'}]", "bodies[0]: ball 0 is already named \"a\""},
        {A "'welds': [{'name': 'a', 'a': 'a'}]", "welds[0]: body 0 is already named"},
        {A "'hinges': [{'a': 'a'}, {'at': [0, 0]}]", "hinges[1]: `a` is missing"},
        {A "'hinges': [{'a': 'a', 'b': 'c'}]", "hinges[0]: `b` is \"c\", but no body or ball"},
        {A "'gears': [{'name': 'g', 'a': 'g'}]", "which is a gear and not a body"},
        {A "'rods': [{'a': 'a', 'b': 'a'}]", "rods[0]: it joins \"a\" to itself"},
        {A "'ropes': [{'a': 'a'}]", "ropes[0]: with no `b` it needs `to`"},
        {"'chains': [{'to': [1, 0]}]", "chains[0]: with no `a` it needs `from`"},
        {A "'sliders': [{'a': 'a', 'limits': [2, 1]}]", "sliders[0]: its `limits` are reversed"},
        {A "'thrusters': [{'a': 'a', 'b': 'a'}]", "unknown key \"b\""},
        {A "'welds': [{'a': 'a'}], 'chains': [{'a': 'a', 'to': [9, 0], 'links': 100000}]",
         "chains[0]: this passes the limit of 100000 joints"},
        {A "'gravitation': 1, 'fills': [{'box': [0, 0, 50, 50], 'count': 1000}]",
         "gravitation: 1001 free things are more than the limit of 1000"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_contains(play_refusal("{'scene': 'slopes',\n%s}", cases[i][0]).message, cases[i][1]);
    }
}

static void expect_too_many(const char *form, const char *item, int count, const char *message) {
    Text items = {0};
    for (int i = 0; i < count; i++) {
        text_add(&items, item);
    }
    expect_contains(play_refusal(EARTH "%s%s]}]}", form, items.bytes).message, message);
    text_free(&items);
}

TEST(long_lists_are_refused_by_their_limits) {
    expect_too_many("'bodies': [", "{},", 50001, "limit of 50000");
    expect_too_many("'rods': [", "{},", 100001, "limit of 100000");
    expect_too_many("'bodies': [{'outline': [", "[0, 0],", 1001, "limit of 1000");
}

TEST(actions_that_cannot_be_done_are_refused) {
    Play play = play_start(EARTH A "'sliders': [{'name': 's', 'a': 'a'}],"
                                   " 'fills': [{'box': [2, 2, 50, 50], 'count': 1000}]}");
    expect_contains(play_refused_action(&play, "motor a 1").message, "no hinge or slider is named");
    expect_contains(play_refused_action(&play, "motor s 1e5").message, "limit of 10000 m/s");
    expect_contains(play_refused_action(&play, "set gravitation 1").message, "limit of 1000");
    play_end(&play);
}

TEST(no_ball_is_added_past_the_limit_of_gravitation) {
    Play play =
        play_start(SPACE A "'gravitation': 1, 'fills': [{'box': [2, 2, 50, 50], 'count': 998}]}");
    play_do(&play, "add -5 0; add -6 0");
    Play saved = play_saved(&play);
    assert_int_equal(play_count(&saved, "balls"), 999);
    play_do(&play, "set gravitation 0; add -6 0");
    expect_contains(play_refused_action(&play, "set gravitation 1").message, "1001 free things");
    play_end(&saved);
    play_end(&play);
}

TEST(a_report_tells_pos_from_the_centre_of_mass) {
    Play play =
        play_start(EARTH "'bodies': [{'pos': [1, 2], 'angle': 450, 'density': 2, 'spin': 60,"
                         " 'outline': [[0, 0], [0, 3], [3, 0], [3, 0], [1, 0]]}]}");
    expect_point(play_vector(&play, "bodies[0].pos"), 1, 2, 0);
    expect_point(play_vector(&play, "bodies[0].center"), 0, 3, 1e-12);
    expect_near(play_number(&play, "bodies[0].mass"), 9, 1e-12);
    expect_near(play_number(&play, "bodies[0].inertia"), 9, 1e-12);
    expect_near(play_number(&play, "energy.kinetic"), PI * PI / 2, 1e-12);
    expect_near(play_number(&play, "energy.potential"), 27 * G, 1e-9);
    play_steps(&play, 60);
    expect_near(play_number(&play, "bodies[0].angle"), 510, 1e-9);
    play_end(&play);
}

TEST(a_trace_names_bodies_and_keeps_names_as_text) {
    Play play = play_start(EARTH "'balls': [{'pos': [9, 9]}], 'bodies': [{'name': '=a,b', 'radius':"
                                 " 1}, {'outline': [[2, 0], [4, 0], [4, 2], [2, 2]]}]}");
    Text rows = {0};
    trace_write_tick(play.sim, &rows);
    assert_string_equal(rows.bytes, "0,0,0,9,9,0,0\n0,0,\"'=a,b\",0,0,0,0\n0,0,body 1,3,1,0,0\n");
    text_free(&rows);
    play_end(&play);
}

TEST(a_save_at_the_start_has_the_same_hash) {
    Play play = play_file(SAMPLE), saved = play_saved(&play);
    for (int pass = 0; pass < 2; pass++) {
        assert_true(store_hash(play.sim->store) == store_hash(saved.sim->store));
        play_steps(&play, 30);
        play_steps(&saved, 30);
    }
    play_end(&saved);
    play_end(&play);
}

TEST(a_saved_machine_carries_on_the_same) {
    Play play = play_file(SAMPLE);
    play_do(&play, "motor the crank -40");
    play_steps(&play, 45);
    Play saved = play_saved(&play);
    assert_true(play_is(&saved, "ropes[1].broken", "true"));
    assert_true(play_is(&saved, "chains[1].broken", "true"));
    expect_near(play_number(&saved, "energy.total"), play_number(&play, "energy.total"), 1e-6);
    play_steps(&play, 45);
    play_steps(&saved, 45);
    for (int i = 0; i < play_count(&play, "bodies"); i++) {
        Vec2 pos = play_vector(&play, "bodies[%d].pos", i);
        expect_point(play_vector(&saved, "bodies[%d].pos", i), pos.x, pos.y, 0.002);
    }
    expect_near(play_number(&saved, "hinges[0].angle"), -50, 0.1);
    expect_near(play_number(&saved, "sliders[0].travel"), 1, 0.001);
    expect_near(play_number(&saved, "energy.total"), play_number(&play, "energy.total"), 0.05);
    play_end(&saved);
    play_end(&play);
}

TEST(a_chain_outlasts_its_weight_in_a_save) {
    Play play = play_start(EARTH "'balls': [{'name': 'w', 'pos': [2, 0]}], 'drains': [{'pos':"
                                 " [0, -2]}], 'chains': [{'b': 'w', 'from': [0, 0]}]}");
    play_steps(&play, 90);
    Play saved = play_saved(&play);
    assert_int_equal(play_count(&saved, "balls"), 0);
    play_steps(&play, 10);
    play_steps(&saved, 10);
    expect_within(play_number(&saved, "energy.kinetic"), play_number(&play, "energy.kinetic"),
                  0.02);
    play_end(&saved);
    play_end(&play);
}

TEST(a_machine_rewinds_to_the_bit) {
    Play play = play_file(SAMPLE);
    expect_restorable(&play, "grab 1.8 5; drag 2 7; add 2 8", 90);
    expect_restorable(&play, "throw 1 1; motor the crank 200; set gravitation 0.1", 90);
    play_end(&play);

    play = play_start(SPACE "'balls': [{'pos': [1, 0]}, {'pos': [2, 0]}]}");
    expect_restorable(&play, "set gravitation 5", 90);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(
        CASE(each_fault_is_named_with_its_place), CASE(long_lists_are_refused_by_their_limits),
        CASE(actions_that_cannot_be_done_are_refused),
        CASE(no_ball_is_added_past_the_limit_of_gravitation),
        CASE(a_report_tells_pos_from_the_centre_of_mass),
        CASE(a_trace_names_bodies_and_keeps_names_as_text),
        CASE(a_save_at_the_start_has_the_same_hash), CASE(a_saved_machine_carries_on_the_same),
        CASE(a_chain_outlasts_its_weight_in_a_save), CASE(a_machine_rewinds_to_the_bit));
}
