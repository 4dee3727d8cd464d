// The free-body diagram, the plots' figures and the table of results, against closed forms.
#include "formats/tables.h"
#include "sim/analysis.h"
#include "sim/speeds.h"
#include "support/play.h"
#include "ui/desk.h"
#include "ui/study/curves.h"
#include "ui/study/diagram.h"

#include <string.h>

#define G 9.81
#define GROUND "{'pos': [0, -1], 'box': [40, 2], 'fixed': true}"

// A slope of 3 in 4, and on it a disc of radius 0.5 and mass 2.
#define INCLINE                                                                                    \
    "{'scene': 'slopes', 'bounce': 0, 'friction': %g, 'slopes': [{'from': [-4, 3], 'to': [40, "    \
    "-30]}], 'balls': [{'pos': [0.3, 0.4], 'radius': 0.5, 'mass': 2}]}"

static double greatest_of(const Forces *forces) {
    double greatest = 0;
    for (int i = 0; i < forces->count; i++) {
        greatest = scalar_max(greatest, vec2_length(forces->of[i].vector));
    }
    return greatest;
}

// At each tick, the forces must add up to m a as the real run then shows it. Gives the last.
static FreeBody expect_newtons_second_law(Play *play, int id, int ticks, double share) {
    ForceProbe probe = {0};
    FreeBody body = {0};
    for (int tick = 0; tick < ticks; tick++) {
        uint64_t hash = store_hash(play->sim->store);
        assert_true(force_probe_measure(&probe, play->sim, id, &body));
        assert_int_equal(store_hash(play->sim->store), hash);
        play_steps(play, 1);
        Vec2 wanted = vec2_scale(vec2_sub(play_body(play, id).vel, body.object.vel),
                                 body.object.mass * TICKS_PER_SECOND);
        expect_point(forces_sum(&body.forces, FORCE_NET), wanted.x, wanted.y,
                     share * greatest_of(&body.forces));
    }
    force_probe_free(&probe);
    return body;
}

static double size_of(const FreeBody *body, ForceKind kind) {
    return vec2_length(forces_sum(&body->forces, kind));
}

TEST(a_disc_that_rolls_or_slides_has_the_textbooks_forces) {
    const double cases[][2] = {{0.9, 2 * G * 0.6 / 3}, {0.1, 0.1 * 2 * G * 0.8}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start(INCLINE, cases[i][0]);
        FreeBody body = expect_newtons_second_law(&play, 0, 60, 1e-9);
        expect_near(size_of(&body, FORCE_WEIGHT), 2 * G, 1e-9);
        expect_near(size_of(&body, FORCE_NORMAL), 2 * G * 0.8, 1e-6);
        expect_near(size_of(&body, FORCE_FRICTION), cases[i][1], 1e-6);
        play_end(&play);
    }
}

TEST(a_ball_that_bounces_to_rest_and_sleeps_is_held_up_by_its_weight) {
    Play play = play_start("{'scene': 'slopes', 'bounce': 0.3, 'walls': [0, 0, 4, 4],"
                           "'balls': [{'pos': [1, 1], 'mass': 3}]}");
    FreeBody body = expect_newtons_second_law(&play, 0, 150, 1e-6);
    expect_point(forces_sum(&body.forces, FORCE_NORMAL), 0, 3 * G, 1e-6);
    play_end(&play);
}

TEST(the_forces_in_a_pile_add_up) {
    for (int count = 6; count <= 150; count += 144) {
        Play play =
            play_start("{'scene': 'slopes', 'bounce': 0.1, 'sleep': false, 'walls': [0, 0, 1, 9],"
                       "'fills': [{'box': [0, 0, 1, %g], 'count': %d, 'radius': %g}]}",
                       count == 6 ? 2.0 : 4.0, count, count == 6 ? 0.17 : 0.05);
        play_steps(&play, 240);
        for (int id = 0; id < 6; id++) {
            FreeBody body = expect_newtons_second_law(&play, id, 3, 0.01);
            expect_at_least(body.forces.count, 2);
        }
        play_end(&play);
    }
}

TEST(so_do_those_of_air_orbits_the_hand_and_a_collision) {
    const char *const cases[] = {
        "'wind': 5, 'drag': 0.3", "'attractors': [{'pos': [0, -3], 'strength': 20}]",
        "'bounce': 0.5", ("'bodies': [" GROUND "]"), "'ropes': [{'a': 'a', 'to': [-1, 3]}]"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start(
            "{'scene': 'playground', 'sleep': false, 'balls': [{'name': 'a', 'pos': [0, 1], "
            "'vel': [3, 0]}, {'pos': [1, 1.1], 'mass': 0.5}], %s}",
            cases[i]);
        expect_newtons_second_law(&play, 0, 40, 1e-4);
        play_do(&play, "grab %.17g %.17g; drag 2 2", play_body(&play, 0).pos.x,
                play_body(&play, 0).pos.y);
        expect_newtons_second_law(&play, 0, 5, 1e-4);
        play_end(&play);
    }
}

TEST(so_do_those_on_a_body_with_any_joint) {
    const char *const cases[][2] = {
        {"normal", "'bounce': 0.6"},
        {"friction", "'gravity': [8, -9.81]"},
        {"friction", "'gravity': [1, -9.81]"},
        {"hinge", "'hinges': [{'a': 'a', 'at': [1, 2], 'motor': 50, 'torque': 3}]"},
        {"slider", "'sliders': [{'a': 'a', 'angle': 60, 'limits': [-0.2, 0]}]"},
        {"weld", "'welds': [{'a': 'b', 'b': 'a'}]"},
        {"compression", "'rods': [{'a': 'b', 'b': 'a', 'to': [0.2, 1.2]}]"},
        {"tension", "'ropes': [{'a': 'a', 'b': 'b', 'via': [[1, 4], [3, 4]], 'breaks': 25}]"},
        {"spring", "'springs': [{'a': 'a', 'from': [0.3, 1], 'to': [-2, 3], 'damping': 2}]"},
        {"tension", "'chains': [{'a': 'a', 'from': [-0.5, 1.25], 'to': [-1, 3], 'links': 4}]"},
        {"thrust", "'thrusters': [{'a': 'a', 'at': [0.1, 1], 'angle': 80, 'force': 15}]"},
        {"gravity", "'attractors': [{'pos': [-2, 3], 'strength': 30}]"},
        {"push", "'wind': 12"},
        {"hand", "'gravitation': 0.5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play =
            play_start("{'scene': 'playground', 'friction': 0.4, 'sleep': false, 'bodies': ["
                       "{'name': 'a', 'pos': [0, 1], 'box': [1, 0.5], 'angle': 10, 'mass': 2},"
                       "{'name': 'b', 'pos': [3, 2], 'radius': 0.3, 'mass': 1}, " GROUND "], %s}",
                       cases[i][1]);
        if (strcmp(cases[i][0], "hand") == 0) {
            play_do(&play, "grab 0.3 1; drag -1 2");
        }
        bool has_label = false;
        for (int tick = 0; tick < 90; tick++) {
            FreeBody body = expect_newtons_second_law(&play, OBJECT_FIRST_BODY, 1, 1e-3);
            for (int k = 0; k < body.forces.count; k++) {
                has_label |= strcmp(body.forces.of[k].label, cases[i][0]) == 0;
            }
        }
        if (!has_label) {
            fail_msg("there is no force called %s", cases[i][0]);
        }
        play_end(&play);
    }
}

TEST(a_hanging_ball_has_its_tension_and_a_shell_its_drag) {
    Play play = play_start("{'scene': 'playground', 'balls': [{'name': 'a', 'mass': 2}],"
                           "'ropes': [{'a': 'a', 'to': [0, 3]}]}");
    FreeBody body = expect_newtons_second_law(&play, 0, 90, 1e-6);
    expect_point(forces_sum(&body.forces, FORCE_TENSION), 0, 2 * G, 1e-4);
    play_end(&play);

    play = play_start("{'scene': 'artillery', 'model': 'drag', 'drag': 0.002,"
                      "'cannons': [{'pos': [0, 0], 'angle': 45, 'power': 30}]}");
    play_do(&play, "fire");
    body = expect_newtons_second_law(&play, 0, 1, 1e-9);
    expect_near(size_of(&body, FORCE_DRAG), 0.002 * 30 * 30, 0.01);
    expect_point(forces_sum(&body.forces, FORCE_WEIGHT), 0, -10, 1e-6);
    play_end(&play);
}

typedef struct Run {
    Play play;
    Timeline timeline;
    Study study;
} Run;

static void study_for(Run *run, int ticks) {
    Error error;
    assert_true(timeline_start(&run->timeline, run->play.document,
                               (TimelineSetup){.budget = HISTORY_BUDGET}, &error));
    study_open(&run->study, run->timeline.sim);
    for (int tick = 0; tick < ticks; tick++) {
        timeline_step(&run->timeline);
    }
    study_update(&run->study, &run->timeline, (StudyNeeds){true, .effort = INT32_MAX});
}

static void end_run(Run *run) {
    study_end_run(&run->study, run->timeline.sim);
    timeline_free(&run->timeline);
    play_end(&run->play);
}

// The triangle of an arrow's head ends at its tip.
static double arrow_span(const DrawList *list, Ink ink) {
    double span = 0;
    for (int i = 0; i < list->shapes.count; i++) {
        const Shape *shape = list_at(&list->shapes, i, sizeof *shape);
        for (int k = 0; shape->type == SHAPE_POLYGON && shape->color.red == ink &&
                        shape->polygon.count == 3 && k < 3;
             k++) {
            const Point *corner = list_at(&list->corners, shape->polygon.first + k, sizeof *corner);
            span = scalar_max(span, vec2_distance(vec2(corner->x, corner->y), vec2(500, 500)));
        }
    }
    return span;
}

TEST(arrows_are_to_one_scale_from_the_first_tick) {
    Run run = {play_start(
        "{'scene': 'playground', 'show': {'select': 'a', 'forces': true}, 'bodies': "
        "[{'name': 'a', 'box': [1, 1], 'mass': 3}], 'thrusters': [{'a': 'a', 'force': 12}]}")};
    study_for(&run, 0);
    Palette palette;
    for (int ink = 0; ink < INK_COUNT; ink++) {
        palette.inks[ink] = (Color){(uint8_t)ink, 0, 0, UINT8_MAX};
    }
    DrawList list = {0};
    draw_begin(&list, 1000, 1000, (Color){0});
    diagram_draw(&run.study, &(View){1, list.clip},
                 &(Canvas){&list, &palette, {.anchor = {500, 500}, .scale = 100}, 1});
    expect_near(arrow_span(&list, INK_ORANGE) / arrow_span(&list, INK_MUTED), 3 * G / 12, 1e-3);
    draw_free(&list);
    end_run(&run);
    study_free(&run.study);
}

static Analysis analyse_plot(const Run *run, int plot, int first, int last) {
    Curve curves[MOST_CURVES];
    curves_of(&run->study.series, run->study.view.plots[plot], curves);
    return analyse((CurvePoints){curve_point, curves, first, last});
}

TEST(plots_of_a_spring_give_its_period_and_stiffness) {
    Run run = {play_start("{'scene': 'playground', 'gravity': [0, 0], 'bodies': [{'name': 'a', "
                          "'pos': [2.5, 0], 'box': [0.2, 0.2], 'mass': 2}],"
                          "'springs': [{'name': 's', 'a': 'a', 'to': [0, 0], 'length': 2, "
                          "'stiffness': 18, 'damping': 0}],"
                          "'show': {'select': 'a', 'plots': [{'y': 'vx'}, {'y': 'ax', 'x': 'x'}, "
                          "{'y': 'reading', 'of': 's stretch'}]}}")};
    study_for(&run, 400);
    assert_string_equal(run.study.problem.message, "");
    expect_near(analyse_plot(&run, 0, 0, 400).period, 2 * PI / 3, 1e-3);
    expect_near(analyse_plot(&run, 0, 0, 60).area, 0.5 * (cos(3) - 1), 1e-3);
    expect_near(analyse_plot(&run, 1, 1, 399).slope, -9, 0.01);
    expect_near(series_reading(&run.study.series, run.study.view.plots[2].y.reading, 60),
                0.5 * cos(3), 1e-3);
    assert_true(isnan(analyse_plot(&run, 0, 0, 60).period));
    end_run(&run);
    study_free(&run.study);
}

TEST(heat_and_angle_are_counted_over_the_whole_run) {
    Run run = {
        play_start("{'scene': 'slopes', 'walls': [0, 0, 999, 9], 'show': {'select': 'ball', "
                   "'plots': [{'y': 'heat'}]},"
                   "'balls': [{'pos': [1, 0.5], 'vel': [6, 0], 'radius': 0.5, 'mass': 2}]}")};
    study_for(&run, 900);
    const double *of = series_at(&run.study.series, TRACK_SCENE, 900);
    double skid = 2 / (0.3 * G); // seconds, until it rolls at 4 m/s
    expect_near(of[QUANTITY_HEAT], 12, 1e-6);
    expect_near(of[QUANTITY_ANGLE], -8 * (15 - skid / 2) * DEGREES_PER_RADIAN, 1e-3);
    end_run(&run);
    study_free(&run.study);
}

TEST(a_very_long_run_keeps_every_second_sample) {
    Run run = {play_start("{'scene': 'slopes', 'gravity': [0, 0], 'balls': [{'vel': [1, 0]}]}")};
    study_for(&run, MOST_SAMPLES + 101);
    const Series *series = &run.study.series;
    assert_false(study_is_filling(&run.study, MOST_SAMPLES + 101));
    expect_near(series_at(series, TRACK_SCENE, series_index(series, 6000))[QUANTITY_X], 100, 1e-6);
    expect_at_most(series->samples.count, MOST_SAMPLES);
    end_run(&run);
    study_free(&run.study);
}

TEST(a_show_that_names_nothing_says_so) {
    Run run = {play_start("{'scene': 'slopes', 'show': {'select': 'bob'}}")};
    study_for(&run, 1);
    expect_contains(run.study.problem.message, "\"bob\"");
    end_run(&run);
    study_free(&run.study);
}

TEST(a_gas_settles_to_maxwells_curve) {
    Play play = play_start(
        "{'scene': 'slopes', 'gravity': [0, 0], 'bounce': 1, 'friction': 0, 'walls': [0, 0, 6, 6],"
        "'fills': [{'box': [0, 0, 6, 6], 'count': 600, 'radius': 0.06, 'jitter': 1, 'speed': 3}]}");
    play_steps(&play, 120);
    Speeds speeds = speeds_of(play.sim);
    double counted = 0, expected = 0;
    for (int i = 0; i < SPEED_BINS; i++) {
        counted += speeds.counts[i];
        expected += speeds.expected[i];
        // Kolmogorov's bound, at one chance in a thousand.
        expect_near(counted, expected, 1.95 * sqrt(speeds.count));
    }
    expect_near(expected, speeds.count, 0.02 * speeds.count);
    play_end(&play);
}

TEST(each_trial_is_a_row_with_what_was_changed) {
    Run run = {0};
    for (int height = 5; height <= 20; height += 15) {
        run.play = play_start(
            "{'scene': 'slopes', 'gravity': [0, -10], 'balls': [{'name': 'a', 'pos': [0, %d]}],"
            "'light_gates': [{'name': '=1+1', 'from': [-1, 0], 'to': [1, 0]}]}",
            height);
        study_for(&run, 150);
        end_run(&run);
    }
    const Results *results = &run.study.results;
    int order[RESULT_COLUMNS];
    results_order(results, order);
    assert_int_equal(results->kept, 2);
    for (int row = 0; row < 2; row++) {
        expect_near(results_row(results, row)->of[order[0]], 5 + 15 * row, 0);
        expect_near(results_row(results, row)->of[order[1]], 1 + row, 1e-9);
    }
    Text csv = {0};
    tables_write_results(results, ",", &csv);
    expect_contains(csv.bytes, "trial,a pos y (m),'=1+1 time (s),'=1+1 speed (m/s),time (s)\n1,5,");
    text_free(&csv);
    study_free(&run.study);
}

TEST(each_shot_is_a_row) {
    Play play = play_start("{'scene': 'artillery', 'cannons': [{'pos': [0, 0], 'power': 20}]}");
    for (int angle = 15; angle <= 45; angle += 30) {
        play_do(&play, "aim %d; fire", angle);
        play_steps(&play, 200);
    }
    Results results = {0};
    results_update(&results, play.sim, NULL);
    assert_int_equal(results.rows.count, 2);
    assert_string_equal(results.columns[3].quantity, "range");
    expect_near(results_row(&results, 0)->of[3], 20, 1e-3);
    expect_near(results_row(&results, 1)->of[3], 40, 1e-3);
    results_free(&results);
    play_end(&play);
}

TEST(an_instrument_follows_the_thing_that_the_editor_puts_it_on) {
    Desk *desk = desk_open(
        play_start("{'scene': 'playground', 'balls': [{'pos': [0, 0]}, {'pos': [2, 1]}]}"));
    desk_tool(desk, "Trace");
    desk_click(desk, 2, 1);
    desk_tool(desk, "Gate");
    desk_drag(desk, {1, 0}, {1, 1});
    expect_contains(desk_file(desk), "\"of\": \"ball 1\"");
    expect_point(desk_vector(desk, "light_gates[0].to"), 1, 1, 0.05);
    desk_close(desk);
}

TEST(a_meter_stands_clear_of_its_thing_and_gates_are_told_apart) {
    Desk *desk = desk_open(play_start("{'scene': 'playground', 'walls': [0, 0, 10, 6], 'balls': "
                                      "[{'pos': [1, 5]}], 'light_gates': [{}, {}]}"));
    desk_tool(desk, "Force");
    desk_click(desk, 1, 5);
    expect_contains(desk_file(desk), "\"of\": \"ball 1\"");
    expect_point(desk_vector(desk, "force_meters[0].pos"), 1 + desk_metres(desk, 90),
                 5 - desk_metres(desk, 54), 0.05);
    assert_true(desk_shows(desk, "peak 0 N") && desk_shows(desk, "Light gate 2"));
    desk_close(desk);
}

int main(void) {
    RUN_TESTS(
        CASE(a_meter_stands_clear_of_its_thing_and_gates_are_told_apart),
        CASE(a_disc_that_rolls_or_slides_has_the_textbooks_forces),
        CASE(a_ball_that_bounces_to_rest_and_sleeps_is_held_up_by_its_weight),
        CASE(the_forces_in_a_pile_add_up), CASE(so_do_those_of_air_orbits_the_hand_and_a_collision),
        CASE(so_do_those_on_a_body_with_any_joint),
        CASE(a_hanging_ball_has_its_tension_and_a_shell_its_drag),
        CASE(arrows_are_to_one_scale_from_the_first_tick),
        CASE(plots_of_a_spring_give_its_period_and_stiffness),
        CASE(heat_and_angle_are_counted_over_the_whole_run),
        CASE(a_very_long_run_keeps_every_second_sample), CASE(a_show_that_names_nothing_says_so),
        CASE(a_gas_settles_to_maxwells_curve), CASE(each_trial_is_a_row_with_what_was_changed),
        CASE(each_shot_is_a_row), CASE(an_instrument_follows_the_thing_that_the_editor_puts_it_on));
}
