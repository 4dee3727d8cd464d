#include "sim/lesson/trial.h"

#include "base/number.h"

#include <string.h>

// No share of a measured 0 would let the answer 0 be right.
#define NEGLIGIBLE 1e-6
#define LONGEST_TRIAL 120.0

static double evaluate(const Trial *trial, Formula formula, const double *variables) {
    double value = NAN;
    formula_evaluate(&trial->compiled.program, formula, variables, trial->findings->memories,
                     &value);
    return value;
}

static void measure(const Trial *trial, const Sim *sim) {
    const CompiledLesson *compiled = &trial->compiled;
    const Lesson *lesson = &sim->document->head.lesson;
    struct Findings *findings = trial->findings;
    double variables[VARIABLE_COUNT];
    memcpy(variables, compiled->variables, sizeof variables);
    variables[VARIABLE_TIME] = sim_time(sim);
    probes_read(compiled->probes, compiled->probe_count, sim, variables + VARIABLE_PROBES, NULL);
    for (int i = 0; i < lesson->results.count; i++) {
        findings->theories[i] = evaluate(trial, compiled->theories[i], variables);
        findings->measurements[i] = evaluate(trial, compiled->measurements[i], variables);
        variables[VARIABLE_RESULTS + i] = findings->measurements[i];
    }
    findings->asked = evaluate(trial, compiled->asks[lesson->step], variables);
    // A condition that never comes true must not keep a question open for ever.
    if (evaluate(trial, compiled->until, variables) > 0 || sim_time(sim) >= LONGEST_TRIAL) {
        findings->end_tick = sim->core->tick;
    }
}

Trial *trial_start(const Sim *sim, Store *store) {
    if (!sim->document->head.has_lesson) {
        return NULL;
    }
    Trial *trial = store_scratch(store, 1, sizeof *trial);
    Error unused; // a document that is played has passed lesson_settle
    if (!lesson_compile(&trial->compiled, sim->document, &unused)) {
        return NULL;
    }
    trial->findings = store_picture(store, sizeof *trial->findings);
    trial->findings->end_tick = -1;
    measure(trial, sim);
    return trial;
}

void trial_measure(const Sim *sim) {
    if (sim->trial && !trial_has_ended(sim->trial)) {
        measure(sim->trial, sim);
    }
}

Question trial_question(const Sim *sim, int step, double *outcome) {
    const Lesson *lesson = &sim->document->head.lesson;
    const LessonStep *record = step < lesson->steps.count ? lesson_step(lesson, step) : NULL;
    bool is_fresh = step == lesson->step && trial_has_ended(sim->trial);
    double value = !record || !record->has_answer ? NAN
                   : record->has_outcome          ? record->outcome
                   : is_fresh                     ? sim->trial->findings->asked
                                                  : NAN;
    if (outcome) {
        *outcome = value;
    }
    if (!record || !record->ask) {
        return QUESTION_NONE;
    }
    if (isnan(value)) {
        return !record->has_answer                 ? QUESTION_WAITING
               : step == lesson->step && !is_fresh ? QUESTION_RUNNING
                                                   : QUESTION_UNMEASURED;
    }
    double allowed = record->choices ? 0 : fabs(value) * record->tolerance / 100;
    return fabs(record->answer - value) <= allowed + NEGLIGIBLE ? QUESTION_RIGHT : QUESTION_WRONG;
}

bool trial_is_asking(const Sim *sim) {
    Question question =
        sim->trial ? trial_question(sim, sim->document->head.lesson.step, NULL) : QUESTION_NONE;
    return question == QUESTION_WAITING || question == QUESTION_RUNNING;
}

void trial_write_sliders(const Sim *sim, Text *out) {
    const Lesson *lesson = &sim->document->head.lesson;
    for (int i = 0; i < lesson->sliders.count; i++) {
        text_format(out, "%s%s = %s", i > 0 ? ", " : "", lesson_slider(lesson, i)->name,
                    number_text(trial_slider(sim->trial, i)).text);
    }
}

static void put_value(JsonWriter *json, const char *key, const LessonStep *step, double value) {
    if (step->choices && !isnan(value)) {
        json_put_text(json, key, lesson_choice(step, value).text);
    } else {
        json_put_number(json, key, value);
    }
}

static void report_answer(const Sim *sim, int index, JsonWriter *json) {
    const LessonStep *step = lesson_step(&sim->document->head.lesson, index);
    double outcome = NAN;
    Question question = trial_question(sim, index, &outcome);
    json_open_object(json, NULL);
    json_put_number(json, "step", index);
    json_put_text(json, "question", step->text ? step->text : "");
    put_value(json, "answer", step, step->has_answer ? step->answer : NAN);
    put_value(json, "measured", step, outcome);
    if (isnan(outcome)) {
        json_put_null(json, "right");
    } else {
        json_put_bool(json, "right", question == QUESTION_RIGHT);
    }
    if (step->trial) {
        json_put_text(json, "sliders", step->trial);
    } else {
        json_put_null(json, "sliders");
    }
    json_close(json);
}

void trial_report(const Sim *sim, JsonWriter *json) {
    const Lesson *lesson = &sim->document->head.lesson;
    const Trial *trial = sim->trial;
    if (!trial) {
        return;
    }
    json_open_block(json, "lesson");
    json_put_number(json, "step", lesson->step);
    json_put_number(json, "ended",
                    trial_has_ended(trial) ? (double)trial->findings->end_tick / TICKS_PER_SECOND
                                           : NAN);
    json_open_object(json, "sliders");
    for (int i = 0; i < lesson->sliders.count; i++) {
        json_put_number(json, lesson_slider(lesson, i)->name, trial_slider(trial, i));
    }
    json_close(json);
    json_open_rows(json, "results");
    for (int i = 0; i < lesson->results.count; i++) {
        json_open_object(json, NULL);
        json_put_text(json, "name", lesson_result(lesson, i)->name);
        json_put_number(json, "formula", trial->findings->theories[i]);
        json_put_number(json, "measured", trial->findings->measurements[i]);
        json_close(json);
    }
    json_close(json);
    json_open_rows(json, "answers");
    int right = 0;
    for (int i = 0; i < lesson->steps.count; i++) {
        right += trial_question(sim, i, NULL) == QUESTION_RIGHT;
        if (lesson_step(lesson, i)->ask) {
            report_answer(sim, i, json);
        }
    }
    json_close(json);
    json_put_number(json, "right", right);
    json_close(json);
}
