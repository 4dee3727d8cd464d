// Formulas, a lesson's keys, the shipped labs against closed forms, and a pupil in the game.
#include "base/trig.h"
#include "formats/replay.h"
#include "formats/tables.h"
#include "scenes/registry.h"
#include "sim/lesson/lesson.h"
#include "sim/lesson/trial.h"
#include "support/play.h"
#include "support/player.h"

#include <stdlib.h>
#include <string.h>

#define G 9.81

static double sum_of(const char *text) {
    double value = 0;
    Error error;
    return entry_read(text, NULL, &value, &error) ? value : NAN;
}

static double sine(double degrees) {
    return sin(degrees * PI / 180);
}

static double cosine(double degrees) {
    return cos(degrees * PI / 180);
}

TEST(formulas_follow_the_usual_rules_and_agree_with_libm) {
    const struct {
        const char *text;
        double value;
    } cases[] = {{"1 - 2 - 3*4/8", -2.5},
                 {"-2^2 + 2^3^2 + 2^-1", 508.5},
                 {"(1 < 2) + (2 <= 2) + (3 > 2 + 2)", 2},
                 {"1.5e-3*pi", 0.0015 * PI},
                 {"2,5", 2.5},
                 {"exp(-31.7)", exp(-31.7)},
                 {"ln(1.0001) + ln(3e40)", log(1.0001) + log(3e40)},
                 {"7^0.37", pow(7, 0.37)},
                 {"tan(25) + acos(0.3)", sine(25) / cosine(25) + acos(0.3) * 180 / PI},
                 {"atan2(1, -2)", atan2(1, -2) * 180 / PI},
                 {"if(known(1/0), 1, min(2, hypot(3, 4)))", 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_near(sum_of(cases[i].text) / cases[i].value, 1, 1e-14);
    }
    const char *const bad[] = {"",         "2 3",    "2pi",     "(1",   "1,2,3",
                               "sqrt(-1)", "min(1)", "mean(1)", "1.2.3"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_true(isnan(sum_of(bad[i])));
    }
}

#define FALL "{'scene': 'slopes', 'gravity': [0, -10], 'balls': [{'name': 'b', 'pos': [0, 20]}], "

TEST(a_broken_lesson_is_refused_with_its_key_and_the_cause) {
    const char *const cases[][2] = {
        {"'sliders': [{'name': 't'}]", "sliders[0].name: \"t\" is taken"},
        {"'sliders': [{'name': 'm', 'sets': 'balls.c.mass'}]", "balls has no \"c\""},
        {"'sliders': [{'name': 'm', 'sets': 'balls.0.pos'}]", "sets one number"},
        {"'sliders': [{'name': 'm', 'sets': 'bounce', 'value': 2}]", "outside the limits"},
        {"'derived': [{'sets': 'gravity', 'formula': '1'}]", "needs 2 values"},
        {"'derived': [{'sets': 'bounce', 'formula': '1/0'}]", "it has no value"},
        {"'derived': [{'sets': 'gravity.0', 'formula': '1'}, {'sets': 'gravity', 'formula': '1, "
         "1'}]",
         "derived[1].sets: gravity is set twice"},
        {"'results': [{'name': 'y', 'formula': 'sqr(2)'}]", "the nearest is sqrt"},
        {"'results': [{'name': 'y', 'measured': 'balls.0.height'}]", "no balls.0.height"},
        {"'results': [{'name': 'y', 'measured': 'balls.b.pos'}]", "is a list"},
        {"'actions': [{'action': 'grab 1'}]", "it takes 2 numbers"},
        {"'steps': [{}, {'with': 'q = 1'}]", "no slider \"q\""},
        {"'until': 'y > 1'", "until: \"y\" means nothing"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_contains(play_refusal(FALL "'lesson': {%s}}", cases[i][0]).message, cases[i][1]);
    }
}

TEST(functions_of_the_run_measure_a_fall_and_stop_at_its_end) {
    Play play = play_start(FALL "'lesson': {'until': 't >= 1.5', 'results': ["
                                "{'name': 'y', 'measured': 'balls.b.pos.1'},"
                                "{'name': 'half', 'measured': 'when(13 - y, t)'},"
                                "{'name': 'a', 'measured': 'rate(balls.0.vel.1)'},"
                                "{'name': 'way', 'measured': 'start(y) + total(balls.0.vel.1)'},"
                                "{'name': 'v', 'measured': 'mean(balls.0.vel.1)'}]}}");
    expect_restorable(&play, "set bounce 0", 30);
    assert_true(play_is(&play, "lesson.results[1].measured", "null"));
    play_steps(&play, 200);
    const double expected[] = {8.75, sqrt(1.4), -10, 8.75, -7.5};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        expect_near(play_number(&play, "lesson.results[%d].measured", i), expected[i], 1e-4);
    }
    play_end(&play);
}

static void change(Play *play, LessonChange wish) {
    Error error = {""};
    Document *document = lesson_changed(play->sim, wish, &error);
    assert_string_equal(document ? "" : error.message, "");
    sim_destroy(play->sim);
    document_destroy(play->document);
    play->document = document;
    play->sim = sim_create(document, &error);
}

static void finish(Play *play) {
    while (!trial_has_ended(play->sim->trial)) {
        play_steps(play, 1);
    }
}

// The exact period of a pendulum, by the midpoint rule on its elliptic integral.
static double swing_period(double length, double g, double degrees) {
    double sum = 0;
    for (int i = 0; i < 90; i++) {
        sum += PI / 180 / sqrt(1 - pow(sine(degrees / 2) * sine(i + 0.5), 2));
    }
    return 4 * sqrt(length / g) * sum;
}

// The speed at the top of a flight with drag, by small steps.
static double top_speed(double degrees, double speed, double drag) {
    Vec2 vel = {speed * cosine(degrees), speed * sine(degrees)};
    while (vel.y > 0) {
        vel = vec2_scale(vel, 1 - drag * vec2_length(vel) * 1e-4);
        vel.y -= G * 1e-4;
    }
    return vel.x;
}

// Each gives the values of its lab's results that are shown, in order, from its sliders `s` and the
// time `t` at which the trial ended. NAN is for one that has no closed form here.
#define LAB(name, ...)                                                                             \
    static void name(const double *s, double t, double *out) {                                     \
        const double values[] = {__VA_ARGS__};                                                     \
        memcpy(out, values, sizeof values);                                                        \
        (void)t;                                                                                   \
    }
#define UP (s[1] * sine(s[0]))
#define ACROSS (s[1] * cosine(s[0]))
#define SHARED (s[0] * s[2] / (s[0] + s[1])) // the speed of the centre of mass
#define OMEGA sqrt(s[1] / s[0] - pow(s[3] / s[0] / 2, 2))
#define RATIO (2 * PI * s[0] / sqrt(s[1])) // of the shaking to the natural frequency, at 1 kg
#define LOSS (RATIO * s[2] / sqrt(s[1]))
#define FALLS (s[2] * (s[0] - s[1]) / (s[0] + s[1]))
#define GAS (s[0] * PI * 0.015 * 0.015 * s[1] * s[1] / 4 + s[2])
#define HALF_B (s[1] * cosine(s[0]) + s[2] * sine(s[0]))
#define ROOT (HALF_B - sqrt(HALF_B * HALF_B - s[1] * s[1] - s[2] * s[2] + s[3] * s[3]))
#define BEARING (atan2(s[1], s[0]) * 180 / PI + s[2] * t)
#define ALONG (0.8 * s[0] + 0.6 * s[1])

// clang-format off
LAB(projectile, ACROSS * 2 * UP / s[2], UP * UP / 2 / s[2], 2 * UP / s[2])
LAB(drag, NAN, top_speed(s[0], s[1], s[2]), s[2] == 0 ? ACROSS * 2 * UP / G : INFINITY)
LAB(incline, G * (sine(s[0]) - s[1] * cosine(s[0])), G * sine(s[0]) / 1.5, G * sine(s[0]) / 2)
LAB(collisions, SHARED - s[3] * (s[2] - SHARED), SHARED * (1 + s[3]), s[0] * s[2],
    (1 - s[3] * s[3]) * s[0] * s[2] * (s[2] - SHARED) / 2)
LAB(pendulum, s[1] < 5 ? 2 * PI * sqrt(s[0] / s[3]) : INFINITY, swing_period(s[0], s[3], s[1]), NAN)
LAB(double_pendulum, 2 * PI * sqrt(s[2] / G * (1 + sqrt(0.5))), 2 * PI * sqrt(s[2] / G * (1 - sqrt(0.5))),
    G * s[2] * (2 * (1 - cosine(s[0])) + 1 - cosine(s[1])))
LAB(spring, 2 * PI / OMEGA, s[3] == 0 ? s[2] * cos(OMEGA * t) : NAN, s[3] == 0 ? s[1] * s[2] * s[2] / 2 : INFINITY)
LAB(resonance, 0.15 * sqrt((1 + LOSS * LOSS) / (pow(1 - RATIO * RATIO, 2) + LOSS * LOSS)), s[0])
LAB(atwood, FALLS, s[1] * (s[2] + FALLS), FALLS * t * t / 2)
LAB(lever, s[0] * G * s[1] / s[2], G * (2 + s[0] * (s[1] + s[2]) / s[2]))
LAB(kepler, 2 * s[0], s[0] * s[0] * sqrt(1 - s[1] * s[1]) / 2 / sqrt(pow(s[0], 3) / s[2]),
    2 * PI * s[0] / sqrt(s[2] / s[0]))
LAB(gas, GAS / s[2], GAS)
LAB(ray, ROOT, ROOT * sine(s[0]))
LAB(rotation, hypot(s[0], s[1]) * cosine(BEARING), hypot(s[0], s[1]) * sine(BEARING), hypot(s[0], s[1]))
LAB(bounce, s[2] * ((1 + s[1]) * pow(cosine(s[0]), 2) - 1), -s[2] * (1 + s[1]) * sine(2 * s[0]) / 2)
LAB(integers, ACROSS * (UP + s[2]), pow((UP + s[2]) / 2, 2), UP + s[2])
LAB(reset, ALONG, 0.8 * ALONG, 0.6 * ALONG)

// INFINITY above is for a formula that the lab shows failing, such as the range with no air.
static const struct Lab {
    const char *name;
    void (*expect)(const double *s, double t, double *out);
    double tolerance; // as a share: the solver's error, or what the formula leaves out
    int count;
    double sliders[2][4]; // two more trials, after that of the file
} shipped[] = {
    {"artillery/lab-projectile", projectile, 1e-6, 3, {{72, 11, 3.7}, {5, 30, 25}}},
    {"playground/lab-drag", drag, 0.005, 3, {{35, 12, 0}, {70, 16, 0.1}}},
    {"playground/lab-incline", incline, 1e-4, 3, {{30, 0.5, 10}, {8, 0, 0.5}}},
    {"playground/lab-collisions", collisions, 1e-6, 4, {{0.5, 8, 1, 0.6}, {8, 3, 1.7, 0}}},
    {"playground/lab-pendulum", pendulum, 1e-3, 4, {{0.25, 2, 5, 25}, {2, 90, 0.5, 3.7}}},
    {"playground/lab-double-pendulum", double_pendulum, 0.01, 3, {{3, -1, 0.4}, {1, 5, 0.75}}},
    {"playground/lab-spring", spring, 1e-3, 4, {{4, 5, 1.2, 0}, {2, 60, 0.5, 0.8}}},
    {"playground/lab-resonance", resonance, 0.02, 3, {{1, 40, 1.5}, {1.7, 20, 4}}},
    {"playground/lab-atwood", atwood, 1e-4, 3, {{0.5, 5, 25}, {3.1, 3, 1.62}}},
    {"playground/lab-lever", lever, 1e-4, 3, {{20, 1.9, 0.5}, {1, 0.2, 2.1}}},
    {"playground/lab-kepler", kepler, 1e-3, 3, {{4, 0.7, 60}, {1.5, 0, 20}}},
    // Atoms of this size add about 5% to the pressure, and so few of them are noisy.
    {"playground/lab-gas", gas, 0.1, 3, {{100, 8, 0.8}, {80, 6, 0.5}}},
    {"laser/lab-ray", ray, 1e-9, 4, {{-12, 3, -0.5, 0.4}, {20, 6, 1.5, 1.4}}},
    {"orbit/lab-rotation", rotation, 1e-9, 3, {{-1.3, 0.4, -175}, {0.2, -2, 20}}},
    {"slopes/lab-bounce", bounce, 1e-4, 3, {{-50, 0.3, 5}, {10, 1, 1}}},
    // Cut to whole metres.
    {"artillery/lab-integers", integers, 0.01, 3, {{70, 40, 0}, {30, 36, 8}}},
    {"track/lab-reset", reset, 1e-6, 2, {{70, -10}, {5, 60}}},
};
// clang-format on

static void expect_close(const struct Lab *lab, const char *what, double found, double expected) {
    if (!(fabs(found - expected) <= lab->tolerance * fabs(expected) + 1e-9)) {
        fail_msg("%s: %s is %.9g, and not %.9g", lab->name, what, found, expected);
    }
}

static void expect_lab(const struct Lab *lab, Play *play) {
    const Lesson *lesson = &play->document->head.lesson;
    const Trial *trial = play->sim->trial;
    double expected[LESSON_MOST_RESULTS];
    finish(play);
    lab->expect(trial->compiled.variables + VARIABLE_SLIDERS, sim_time(play->sim), expected);
    for (int i = 0, shown = 0; i < lesson->results.count; i++) {
        double value = lesson_result(lesson, i)->hidden ? INFINITY : expected[shown++];
        double theory = trial->findings->theories[i];
        if (!isinf(value)) {
            const char *name = lesson_result(lesson, i)->name;
            expect_close(lab, name, theory, isnan(value) ? theory : value);
            expect_close(lab, name, trial->findings->measurements[i],
                         isnan(value) ? theory : value);
        }
    }
}

TEST(each_lab_holds_its_formula_and_its_measurement_to_the_closed_form) {
    for (const struct Lab *lab = shipped; lab < shipped + COUNT_OF(shipped); lab++) {
        Play play = play_shipped(lab->name);
        expect_lab(lab, &play);
        for (int trial = 0; trial < 2; trial++) {
            for (int i = 0; i < lab->count; i++) {
                change(&play, (LessonChange){LESSON_SLIDE, i, lab->sliders[trial][i]});
            }
            expect_lab(lab, &play);
        }
        play_end(&play);
    }
}

TEST(every_question_of_every_lab_can_be_checked) {
    for (const struct Lab *lab = shipped; lab < shipped + COUNT_OF(shipped); lab++) {
        Play play = play_shipped(lab->name);
        // The gas is slow to run, and asks only for results that the last test has seen.
        int steps = lab->expect == gas ? 0 : play.document->head.lesson.steps.count;
        for (int step = 1; step < steps; step++) {
            change(&play, (LessonChange){LESSON_TURN, step});
            if (trial_is_asking(play.sim)) {
                change(&play, (LessonChange){LESSON_ANSWER, .value = -999});
                finish(&play);
                assert_int_equal(trial_question(play.sim, step, NULL), QUESTION_WRONG);
            }
        }
        play_end(&play);
    }
}

static void type(Player *player, const char *text) {
    player_send(player, (InputEvent){INPUT_TEXT, .text = text});
    player_tap(player, KEY_ENTER);
    player_frames(player, 1, 0);
}

static void choose(Player *player, const char *label) {
    player_choose(player, label);
    player_frames(player, 1, 0);
}

static Play handed_in(Player *player) {
    Source source = {.name = "hand-in"};
    Replay replay;
    Error error;
    assert_true(session_write(player_session(player), SHARED_REPLAY, &source.text, &error));
    assert_true(replay_read(&source, &scene_registry, &replay, &error));
    source_free(&source);
    recording_free(&replay.recording);
    return (Play){replay.document, sim_create(replay.document, &error)};
}

TEST(a_pupil_predicts_before_seeing_and_the_replay_keeps_the_answers) {
    Player *player = player_start("playground/lab-pendulum");
    choose(player, "Next");
    player_tap(player, KEY_P);
    player_tap(player, KEY_PERIOD);
    player_tap(player, KEY_PAGE_DOWN);
    player_wait(player, 1);
    assert_int_equal(player_sim(player)->core->tick, 0);
    assert_true(player_sees(player, "2 of 4") && !player_sees(player, "2.006"));
    assert_false(player_sees(player, "weight"));
    choose(player, "Shorter");
    player_tap(player, KEY_3); // a slip, which must not open the third kind
    player_wait(player, 1);
    assert_true(player_sees(player, "weight ? N"));
    assert_false(player_sees(player, "2.006"));
    player_wait(player, 3);
    assert_true(player_sees(player, "Not quite") && player_sees(player, "2.006"));
    assert_true(player_session(player)->paused);

    player_tap(player, KEY_R);
    choose(player, "Next");
    player_tap(player, KEY_2); // types, and does not open the second kind
    type(player, ",8 s");
    player_wait(player, 5);
    assert_true(player_sees(player, "Right!"));

    choose(player, "Next");
    choose(player, "Hand in");
    type(player, "Ada");
    assert_true(player_sees(player, "replays/Ada.replay"));

    Play play = handed_in(player);
    assert_true(play_is(&play, "lesson.answers[0].answer", "'Shorter'"));
    assert_true(play_is(&play, "lesson.answers[0].measured", "'The same'"));
    expect_near(play_number(&play, "lesson.answers[1].answer"), 2.8, 0);
    expect_near(play_number(&play, "lesson.answers[1].measured"), swing_period(2, G, 10), 1e-3);
    assert_true(play_is(&play, "lesson.right", "1"));
    play_end(&play);
    player_end(player);
}

TEST(a_locked_lab_ignores_the_hand_and_its_length_moves_the_bob) {
    Player *player = player_start("playground/lab-pendulum");
    Vec2 bob = player_body(player, 0).pos;
    player_drag(player, player_pixel(player, bob.x, bob.y), player_pixel(player, -1, -1));
    assert_int_equal(player_session(player)->timeline.recording.actions.count, 0);
    choose(player, "1.5 m");
    type(player, "3");
    assert_true(player_sees(player, "from 0.25 to 2"));
    player_tap(player, KEY_BACKSPACE);
    type(player, "0.6");
    player_tap(player, KEY_SPACE);
    player_wait(player, 0.5);
    assert_true(player_sim(player)->core->tick > 0);
    expect_near(vec2_length(player_body(player, 0).pos), 0.6, 1e-6);
    player_end(player);
}

static const char *results_csv(Player *player, Text *csv) {
    Results *results = &player_session(player)->study.results;
    results_update(results, player_sim(player), NULL);
    text_cut(csv, 0);
    tables_write_results(results, ",", csv);
    return text_string(csv);
}

TEST(a_labs_table_has_its_sliders_and_results_and_keeps_its_secrets) {
    Player *player = player_start("artillery/lab-projectile");
    const Results *results = &player_session(player)->study.results;
    Text csv = {0};
    player_tap(player, KEY_SPACE);
    player_wait(player, 3);
    choose(player, "9.81 m/s²");
    type(player, "20");
    player_tap(player, KEY_SPACE);
    player_wait(player, 3);
    expect_contains(results_csv(player, &csv),
                    "trial,Gravity g (m/s²),Range formula (m),Range measured (m),");
    assert_int_equal(results->rows.count, 2);
    int order[RESULT_COLUMNS];
    results_order(results, order);
    for (int row = 0; row < 2; row++) {
        double gravity = row == 0 ? G : 20;
        expect_near(results_row(results, row)->of[order[0]], gravity, 0);
        expect_near(results_row(results, row)->of[order[1]], 400 * sine(60) / gravity, 1e-9);
        expect_near(results_row(results, row)->of[order[2]], 400 * sine(60) / gravity, 1e-4);
    }
    choose(player, "Next");
    results_csv(player, &csv);
    assert_int_equal(results->rows.count, 2);
    text_free(&csv);
    player_end(player);
}

TEST(plots_leave_a_lab_its_sliders_and_equal_figures_read_alike) {
    Player *player = player_start("playground/lab-collisions");
    player_tap(player, KEY_SPACE);
    player_wait(player, 3);
    assert_true(player_find(player, "Graphs").x > player_find(player, "Next").x);
    assert_true(player_sees(player, "4.000 kg m/s") && !player_sees(player, "4 kg m/s"));
    player_point(player, player_find(player, "Bounce e"));
    player_tap(player, KEY_0);
    type(player, ".5");
    expect_near(trial_slider(player_sim(player)->trial, 3), 0.5, 0);
    player_end(player);
}

TEST(no_label_of_a_diagram_lies_on_an_upright_arrow) {
    Player *player = player_start("playground/lab-atwood");
    player_tap(player, KEY_SPACE);
    player_wait(player, 0.5);
    Vec2 mass = player_body(player, OBJECT_FIRST_BODY).pos;
    double line = player_pixel(player, mass.x, mass.y).x;
    Canvas canvas = {&player->frame.list, .unit = 1};
    const char *const labels[] = {"tension 16.8 N", "sum 2.80 N"};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        Box box = canvas_label_box(&canvas, player_find(player, labels[i]), labels[i]);
        expect_near(scalar_max(box.min.x - line, line - box.max.x), 10, 1);
    }
    player_end(player);
}

TEST(the_gas_behind_a_piston_is_not_taken_to_fill_the_walls) {
    Player *player = player_start("playground/lab-gas");
    player_tap(player, KEY_SPACE);
    player_wait(player, 0.1);
    assert_true(player_sees(player, "gauge") && !player_sees(player, "NkT/A"));
    player_end(player);

    Play play = play_shipped("playground/lab-gas");
    finish(&play);
    // The force on the piston, over its 2 m.
    expect_near(play_number(&play, "pressure_gauges[0].pressure"), 0.25, 0.025);
    play_end(&play);
}

TEST(the_xray_can_hide_its_figures) {
    Player *player =
        player_start("{'scene': 'laser', 'asteroids': [{'pos': [10, 0], 'radius': 1.25}],"
                     "'lesson': {'steps': [{'ask': '1'}]}}");
    player_tap(player, KEY_X);
    assert_false(player_sees(player, "8.75"));
    player_tap(player, KEY_1);
    player_tap(player, KEY_ENTER);
    player_wait(player, 11);
    assert_true(player_sees(player, "8.75"));
    player_end(player);
}

TEST(any_slider_can_be_typed_while_the_scene_plays) {
    Player *player = player_start("slopes/classic");
    const Field *gravity = field_find(player_sim(player)->kind->settings, "gravity");
    player_wait(player, 0.1);
    player_point(player, player_find(player, "Gravity"));
    player_tap(player, KEY_1);
    type(player, ".62");
    player_wait(player, 0.1);
    assert_string_equal(player_sim(player)->kind->name, "slopes");
    expect_point(*(const Vec2 *)field_of(gravity, player_sim(player)->settings), 0, -1.62, 0);
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(formulas_follow_the_usual_rules_and_agree_with_libm),
              CASE(a_broken_lesson_is_refused_with_its_key_and_the_cause),
              CASE(functions_of_the_run_measure_a_fall_and_stop_at_its_end),
              CASE(each_lab_holds_its_formula_and_its_measurement_to_the_closed_form),
              CASE(every_question_of_every_lab_can_be_checked),
              CASE(a_pupil_predicts_before_seeing_and_the_replay_keeps_the_answers),
              CASE(a_locked_lab_ignores_the_hand_and_its_length_moves_the_bob),
              CASE(a_labs_table_has_its_sliders_and_results_and_keeps_its_secrets),
              CASE(plots_leave_a_lab_its_sliders_and_equal_figures_read_alike),
              CASE(no_label_of_a_diagram_lies_on_an_upright_arrow),
              CASE(the_gas_behind_a_piston_is_not_taken_to_fill_the_walls),
              CASE(the_xray_can_hide_its_figures),
              CASE(any_slider_can_be_typed_while_the_scene_plays));
}
