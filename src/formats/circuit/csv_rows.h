// Splits text into rows of cells. Cells point into the text, which ends with a NUL and whose lines
// end with \n.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    CSV_MOST_COLUMNS = 512 // cells past these are left out
};

// Without its quotes and padding.
typedef struct Cell {
    const char *start, *end;
} Cell;

typedef struct Row {
    const char *start, *end;
    bool comment; // its cells are what follows the mark
    int count;
    int filled; // the cells up to the last that is not empty
    Cell cells[CSV_MOST_COLUMNS];
} Row;

// Reads the row at `start` and gives the start of the next. A delimiter of ' ' is any run of
// blanks.
const char *csv_split(const char *start, char delimiter, Row *row);

// As csv_split, but passes over comments and empty rows. Gives NULL when no row is left.
const char *csv_next_row(const char *start, char delimiter, Row *row);

// The bytes in the space, tab or no-break space at `at`, or 0.
size_t csv_blank_size(const char *at);

// Past the row's last cell, gives an empty one at its end.
static inline Cell csv_cell(const Row *row, int column) {
    return column < row->count ? row->cells[column] : (Cell){row->end, row->end};
}

static inline bool cell_is_empty(Cell cell) {
    return cell.start == cell.end;
}

Cell cell_trimmed(const char *start, const char *end);

// Both ignore the case of letters. `words` has a space on each side of every word.
bool cell_has(Cell cell, const char *word);
bool cell_is_among(Cell cell, const char *words);

int cell_differences(Cell a, Cell b);

typedef struct Excerpt {
    char text[48];
} Excerpt;

// The start of the cell, on one line, for a message.
Excerpt cell_excerpt(Cell cell);
