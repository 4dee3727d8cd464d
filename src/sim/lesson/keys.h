// The `lesson` key, which any kind of scene may have: a task in steps, sliders of its own, and
// results that set a formula beside a measurement.
#pragma once

#include "sim/field.h"

#define LESSON_LARGEST_VALUE 1e15

enum {
    LESSON_MOST_STEPS = 24,
    LESSON_MOST_SLIDERS = 8,
    LESSON_MOST_DERIVED = 32,
    LESSON_MOST_ACTIONS = 16,
    LESSON_MOST_RESULTS = 12,
    LESSON_MOST_CHOICES = 6
};

typedef struct LessonStep {
    char *text, *with, *ask, *choices;
    double tolerance; // percent
    double answer, outcome;
    char *trial; // the sliders when it was answered
    bool has_answer, has_outcome;
} LessonStep;

typedef struct LessonSlider {
    char *name, *label, *unit, *sets;
    double value, min, max, step;
    bool has_value;
} LessonSlider;

typedef struct LessonDerived {
    char *name, *sets, *formula;
} LessonDerived;

typedef struct LessonAction {
    double time;
    char *action;
} LessonAction;

typedef struct LessonResult {
    char *name, *label, *unit, *formula, *written, *measured;
    bool hidden;
} LessonResult;

typedef struct Lesson {
    List steps, sliders, derived, actions, results; // of the records above
    char *until;
    bool lock, hide_answers;
    int32_t step;
} Lesson;

extern const FieldTable lesson_table;

static inline LessonStep *lesson_step(const Lesson *lesson, int index) {
    return list_at(&lesson->steps, index, sizeof(LessonStep));
}

static inline LessonSlider *lesson_slider(const Lesson *lesson, int index) {
    return list_at(&lesson->sliders, index, sizeof(LessonSlider));
}

static inline LessonResult *lesson_result(const Lesson *lesson, int index) {
    return list_at(&lesson->results, index, sizeof(LessonResult));
}

// The step that the pupil is on, or NULL when there are none.
static inline LessonStep *lesson_present_step(const Lesson *lesson) {
    return lesson->step < lesson->steps.count ? lesson_step(lesson, lesson->step) : NULL;
}

typedef struct ChoiceText {
    char text[96];
} ChoiceText;

// A step's choices are numbered from 1. The text is empty for a number that is none of them.
int lesson_choice_count(const LessonStep *step);
ChoiceText lesson_choice(const LessonStep *step, double number);
