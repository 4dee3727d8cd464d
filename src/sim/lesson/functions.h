// The operators and functions of formulas.
#pragma once

#include "sim/lesson/formula.h"

typedef struct Function {
    const char *name;
    int arity;
    double (*apply)(const double *x);                  // or NULL, for a function of the run
    double (*follow)(Memory *memory, const double *x); // takes one more tick, and gives its value
    bool takes_unknown;                                // any other is unknown when an argument is
} Function;

extern const Function formula_functions[];

// Its index, or -1. Unary minus is called `neg`.
int function_find(const char *name);
const char *function_nearest(const char *name);
