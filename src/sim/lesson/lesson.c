#include "sim/lesson/lesson.h"

#include "sim/lesson/trial.h"
#include "sim/record.h"

#include <stdlib.h>

#define NO_MEMORY "there is not enough memory for this lesson"

static void take_step_sliders(Lesson *lesson, const CompiledLesson *compiled) {
    for (int i = 0; i < lesson->sliders.count; i++) {
        if (!isnan(compiled->withs[lesson->step][i])) {
            lesson_slider(lesson, i)->value = compiled->withs[lesson->step][i];
            lesson_slider(lesson, i)->has_value = true;
        }
    }
}

static bool drive(Document *document, CompiledLesson *compiled, Error *error) {
    Lesson *lesson = &document->head.lesson;
    lesson->step = int_clamp(lesson->step, 0, int_max(lesson->steps.count - 1, 0));
    if (!lesson_compile(compiled, document, error)) {
        return false;
    }
    // An answer is checked with the sliders that the question named, however it was given.
    const LessonStep *step = lesson_present_step(lesson);
    if (step && step->has_answer && !step->has_outcome) {
        take_step_sliders(lesson, compiled);
        if (!lesson_compile(compiled, document, error)) {
            return false;
        }
    }
    for (int i = 0; i < lesson->sliders.count; i++) {
        LessonSlider *slider = lesson_slider(lesson, i);
        const PathTarget *target = &compiled->slider_targets[i];
        if (target->field &&
            !target_put(document, target, &compiled->variables[VARIABLE_SLIDERS + i], error)) {
            return error_set(error, "sliders[%d]: %s: %s", i, slider->sets, error->message);
        }
        slider->has_value = slider->has_value && !target->field; // the scene's key now holds it
    }
    for (int i = 0; i < lesson->derived.count; i++) {
        const PathTarget *target = &compiled->derived_targets[i];
        if (target->field && !target_put(document, target, compiled->derived[i], error)) {
            return error_set(error, "derived[%d]: %s: %s", i, target->field->name, error->message);
        }
    }
    return true;
}

bool lesson_drive(Document *document, Error *error) {
    if (!document->head.has_lesson) {
        return true;
    }
    CompiledLesson *compiled = malloc(sizeof *compiled);
    bool is_driven = compiled ? drive(document, compiled, error) : error_set(error, NO_MEMORY);
    free(compiled);
    return is_driven;
}

// Only a running scene can say what its report holds.
static bool check_paths(const Document *document, Error *error) {
    Sim *sim = sim_create(document, error);
    const CompiledLesson *compiled = sim && sim->trial ? &sim->trial->compiled : NULL;
    double values[MOST_PROBES];
    bool is_good = compiled
                       ? probes_read(compiled->probes, compiled->probe_count, sim, values, error)
                       : error_set(error, NO_MEMORY);
    sim_destroy(sim);
    return is_good;
}

bool lesson_settle(Document *document, Fault *fault) {
    if (!document->head.has_lesson) {
        return true;
    }
    Error error;
    if (lesson_drive(document, &error)) {
        if (document->kind->check && !document->kind->check(document, fault)) {
            return false;
        }
        if (check_paths(document, &error)) {
            return true;
        }
    }
    return fault_set(fault, "lesson", -1, "%s", error.message);
}

static bool compiles(const Document *document) {
    CompiledLesson *compiled = malloc(sizeof *compiled);
    Error unused;
    bool is_compiled = compiled && lesson_compile(compiled, document, &unused);
    free(compiled);
    return is_compiled;
}

void lesson_fit_capture(Document *capture, int64_t tick) {
    Lesson *lesson = &capture->head.lesson;
    bool starts_over = tick > 0 && lesson->derived.count + lesson->actions.count > 0;
    if (capture->head.has_lesson && (starts_over || !compiles(capture))) {
        record_free(&lesson_table, lesson);
        record_init(&lesson_table, lesson);
        capture->head.has_lesson = false;
    }
}

bool lesson_drives(const Document *document, const char *path) {
    const List *list = &document->head.lesson.derived;
    PathTarget wanted, driven;
    Error unused;
    bool is_driven = false;
    for (int i = 0; i < list->count && target_find(document, path, &wanted, &unused); i++) {
        const LessonDerived *derived = list_at(list, i, sizeof *derived);
        is_driven |= derived->sets && target_find(document, derived->sets, &driven, &unused) &&
                     target_overlaps(&wanted, &driven);
    }
    return is_driven;
}

bool lesson_keep_outcome(const Sim *sim, Document *document) {
    LessonStep *step = sim->trial ? lesson_present_step(&document->head.lesson) : NULL;
    double outcome = NAN;
    if (!step || step->has_outcome) {
        return false;
    }
    trial_question(sim, document->head.lesson.step, &outcome);
    step->has_outcome = !isnan(outcome);
    step->outcome =
        scalar_clamp(step->has_outcome ? outcome : 0, -LESSON_LARGEST_VALUE, LESSON_LARGEST_VALUE);
    return step->has_outcome;
}

static bool apply(const Sim *sim, Lesson *lesson, LessonChange change, Error *error) {
    LessonStep *step = lesson_present_step(lesson);
    bool is_waiting = trial_question(sim, lesson->step, NULL) == QUESTION_WAITING;
    if (!(fabs(change.value) <= LESSON_LARGEST_VALUE)) {
        return error_set(error, "That number is too large.");
    }
    if (change.type == LESSON_ANSWER && is_waiting) {
        Text sliders = {0};
        trial_write_sliders(sim, &sliders);
        free(step->trial);
        step->trial = sliders.bytes;
        step->answer = change.value;
        step->has_answer = true;
    } else if (is_waiting) {
        return error_set(error, "Make your prediction first.");
    } else if (change.type != LESSON_RUN && trial_is_asking(sim)) {
        return error_set(error, "Let the run finish first, to check your prediction.");
    } else if (change.type == LESSON_SLIDE) {
        lesson_slider(lesson, change.index)->value = change.value;
        lesson_slider(lesson, change.index)->has_value = true;
    } else if (change.type == LESSON_TURN) {
        lesson->step = change.index;
        take_step_sliders(lesson, &sim->trial->compiled);
    }
    return true;
}

Document *lesson_changed(const Sim *sim, LessonChange change, Error *error) {
    Document *document = document_copy(sim->document);
    Fault fault = {.error = {NO_MEMORY}};
    if (document) {
        lesson_keep_outcome(sim, document);
    }
    if (!document || !apply(sim, &document->head.lesson, change, &fault.error) ||
        !lesson_settle(document, &fault)) {
        document_destroy(document);
        *error = fault.error;
        return NULL;
    }
    return document;
}

void lesson_clear_answers(Document *document) {
    Lesson *lesson = &document->head.lesson;
    lesson->step = 0;
    for (int i = 0; i < lesson->steps.count; i++) {
        LessonStep *step = lesson_step(lesson, i);
        free(step->trial);
        step->trial = NULL;
        step->has_answer = step->has_outcome = false;
    }
}
