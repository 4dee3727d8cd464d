// A table of points: which of its columns hold what, and the habits of its rows, against which each
// row is then checked. A Table borrows its source.
#pragma once

#include "formats/circuit/csv_layout.h"
#include "formats/circuit/survey.h"

enum {
    VALUE_X,
    VALUE_Y,
    VALUE_RIGHT,
    VALUE_LEFT,
    VALUES
};

typedef struct Table {
    const Source *source;
    Layout layout;
    SurveyFrame frame;
    int values; // two, or four with the half-widths
    int columns[VALUES];
    double scales[VALUES]; // from a cell's number to metres or degrees
    bool states_unit;
    double distance; // metres travelled, by the column that says so, or 0

    int rows;
    int width;                           // the columns up to the last that mostly holds numbers
    bool decimal_points, decimal_commas; // seen where they can be nothing else
    bool whole_numbers;                  // some have no mark at all
} Table;

bool csv_table(Survey *survey, Table *table, Error *error);

static inline Mark table_mark(const Table *table, const char *at) {
    return (Mark){.offset = (size_t)(at - text_string(&table->source->text))};
}

static inline Place table_place(const Table *table, const char *at) {
    return source_place(table->source, table_mark(table, at).offset);
}
