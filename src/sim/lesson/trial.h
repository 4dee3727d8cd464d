// One run of a lesson, from tick 0 until its results are final. Its figures are picture memory:
// they rewind, and cannot affect the scene. NaN is a figure that is not known yet.
#pragma once

#include "sim/lesson/compiled.h"

typedef struct Trial {
    CompiledLesson compiled;
    struct Findings {
        Memory memories[PROGRAM_MOST_MEMORIES];
        double theories[LESSON_MOST_RESULTS], measurements[LESSON_MOST_RESULTS];
        double asked;     // what the present step asks for
        int64_t end_tick; // or -1
    } * findings;
} Trial;

// For a scene that has been built. NULL if it has no lesson.
Trial *trial_start(const Sim *sim, Store *store);

// Follows each step.
void trial_measure(const Sim *sim);

static inline bool trial_has_ended(const Trial *trial) {
    return trial->findings->end_tick >= 0;
}

static inline double trial_slider(const Trial *trial, int index) {
    return trial->compiled.variables[VARIABLE_SLIDERS + index];
}

typedef enum Question {
    QUESTION_NONE,
    QUESTION_WAITING, // for the pupil's prediction
    QUESTION_RUNNING, // toward the end of the trial that checks it
    QUESTION_RIGHT,
    QUESTION_WRONG,
    QUESTION_UNMEASURED, // the trial ended with no value for it
} Question;

// How a step's question stands, and the value that it was checked against. `outcome` may be NULL.
Question trial_question(const Sim *sim, int step, double *outcome);

// Whether the present step's question is still to be checked. Any scene may be asked.
bool trial_is_asking(const Sim *sim);

// Adds the key `lesson` to a report, if the scene has one.
void trial_report(const Sim *sim, JsonWriter *json);

// Appends the sliders as a step's `with` has them.
void trial_write_sliders(const Sim *sim, Text *out);
