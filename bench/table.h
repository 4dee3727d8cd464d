// The results as a Markdown table. A zeroed Table is empty, and owns its memory.
#pragma once

#include "base/list.h"
#include "base/text.h"
#include "workload.h"

#include <stdio.h>

typedef enum Outcome {
    OUTCOME_SKIPPED,
    OUTCOME_FAILED,
    OUTCOME_MEASURED
} Outcome;

typedef struct Standing {
    Outcome outcome;
    bool cut_short; // it ran one round of several
    Result result;
} Standing;

typedef struct Table {
    List lines;
    Text notes;
} Table;

// The row whose ratio decides the target, or -1.
int table_rival(const Workload *workload, const Standing *standings);

// Takes a standing for each of the workload's contenders. False when memory runs out.
bool table_add(Table *table, const Workload *workload, const Standing *standings);
void table_print(const Table *table, FILE *stream);
void table_free(Table *table);
