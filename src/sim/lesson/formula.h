// Formulas that a lesson's author writes, such as `2*pi*sqrt(L/g)`. They set up a scene, so they
// give the same bits on every machine, which a library built on libm would not. Angles are in
// degrees, and NaN stands for a value that is not known yet.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum {
    PROGRAM_MOST_OPERATIONS = 2048,
    PROGRAM_MOST_MEMORIES = 48,
    FORMULA_MOST_VALUES = 6,
    FORMULA_NAME_SIZE = 128
};

// What a function of the whole run, such as `highest`, keeps from tick to tick. It starts zeroed.
typedef struct Memory {
    double samples;
    double last[2];
    double value, first, crossings;
} Memory;

typedef struct Operation {
    enum {
        PUSH_NUMBER,
        PUSH_VARIABLE,
        CALL
    } type;
    int16_t index; // of the variable or the function
    int16_t memory;
    double number;
} Operation;

// The operations of several formulas, in postfix order. A zeroed Program is empty.
typedef struct Program {
    Operation operations[PROGRAM_MOST_OPERATIONS];
    int count, memories;
} Program;

typedef struct Formula {
    int first, count; // of its program's operations
    int values;       // commas part several, as for a point
} Formula;

typedef struct FormulaScope {
    // Gives the index of a name's variable, or false with the cause.
    bool (*find)(void *context, const char *name, int *variable, Error *error);
    void *context;
    bool has_run; // functions of the whole run are allowed
} FormulaScope;

// `scope` may be NULL, for arithmetic on numbers alone.
bool formula_compile(Program *program, const char *text, const FormulaScope *scope,
                     Formula *formula, Error *error);

// Fills in `formula.values` values. One with functions of the run is evaluated once at each tick.
void formula_evaluate(const Program *program, Formula formula, const double *variables,
                      Memory *memories, double *values);

// Whether a variable could go by this name.
bool formula_is_name(const char *text);
