// A document's lesson with its formulas compiled, and all that the sliders decide worked out. It
// borrows the document's texts.
#pragma once

#include "sim/lesson/formula.h"
#include "sim/lesson/probe.h"
#include "sim/lesson/target.h"

// Where each sort of variable starts.
enum {
    VARIABLE_TIME,
    VARIABLE_SLIDERS,
    VARIABLE_DERIVED = VARIABLE_SLIDERS + LESSON_MOST_SLIDERS,
    VARIABLE_RESULTS = VARIABLE_DERIVED + LESSON_MOST_DERIVED,
    VARIABLE_PROBES = VARIABLE_RESULTS + LESSON_MOST_RESULTS,
    VARIABLE_COUNT = VARIABLE_PROBES + MOST_PROBES
};

typedef struct CompiledLesson {
    Program program;
    const char *names[VARIABLE_PROBES]; // NULL for a variable that is not in use
    double variables[VARIABLE_COUNT];   // as they are before the run
    Probe probes[MOST_PROBES];
    int probe_count;

    PathTarget slider_targets[LESSON_MOST_SLIDERS]; // with no field, for one that sets nothing
    PathTarget derived_targets[LESSON_MOST_DERIVED];
    double derived[LESSON_MOST_DERIVED][FORMULA_MOST_VALUES];
    Action actions[LESSON_MOST_ACTIONS];
    Formula theories[LESSON_MOST_RESULTS], measurements[LESSON_MOST_RESULTS]; // empty if not given
    Formula asks[LESSON_MOST_STEPS];
    double withs[LESSON_MOST_STEPS][LESSON_MOST_SLIDERS]; // NaN for a slider that stays
    Formula until;
} CompiledLesson;

// The error names the lesson's key that is at fault, such as `results[1].measured`.
bool lesson_compile(CompiledLesson *compiled, const Document *document, Error *error);
