// The table of results: a row for each trial or shot. Its columns are what the instruments read,
// and every number of the scene that has been changed from one trial to another. In a lesson they
// are its results and its sliders instead. A zeroed Results is empty; it owns its rows.
#pragma once

#include "base/text.h"
#include "sim/pick.h"

enum {
    RESULT_COLUMNS = 24,
    RESULT_ROWS = 500,   // the oldest goes first
    RESULT_INPUTS = 512, // the numbers of a scene that are watched for changes
    RESULT_INPUT_COLUMNS = 8
};

typedef struct ResultColumn {
    char owner[48], quantity[40], unit[24];
    bool is_input;
} ResultColumn;

typedef struct ResultRow {
    double of[RESULT_COLUMNS]; // NaN where it has no value
} ResultRow;

typedef struct Results {
    int column_count;
    ResultColumn columns[RESULT_COLUMNS];
    List rows;
    int kept, kept_columns; // the other rows are of the run under way
    int dropped;            // rows that have gone, to make room
    int trials_taken;       // of that run, where its shots are the trials
    int input_count;
    struct ResultInput {
        uint64_t key;
        double value;
    } inputs[RESULT_INPUTS]; // as they stood in the first row
} Results;

// Whether each shot is a row, rather than each run.
bool results_are_shots(const Sim *sim);

// Brings the rows of the run under way up to date. `subject` may be NULL.
void results_update(Results *results, const Sim *sim, const Subject *subject);

// The same, and then keeps those rows.
void results_keep(Results *results, const Sim *sim, const Subject *subject);
void results_remove(Results *results, int row);
void results_clear(Results *results, const Sim *sim);
void results_free(Results *results);

static inline const ResultRow *results_row(const Results *results, int index) {
    return list_at(&results->rows, index, sizeof(ResultRow));
}

// The columns as they are shown, with the inputs first. Gives their count.
int results_order(const Results *results, int order[RESULT_COLUMNS]);
