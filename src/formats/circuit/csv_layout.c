#include "formats/circuit/csv_layout.h"

#include "base/scalar.h"
#include "formats/circuit/csv_number.h"

#include <string.h>
#include <strings.h>

// From the one least likely to turn up inside a cell.
static const char delimiters[] = {';', '\t', '|', ',', ' '};

enum {
    ROWS_TO_VOTE = 100,
    MOST_TITLE_ROWS = 1000,
    COMMENTS_TO_TRY = 16, // as the header, counting back from the points
};

static int count_numbers(const Row *row) {
    int count = 0;
    for (int i = 0; i < row->filled; i++) {
        count += csv_is_number(row->cells[i]);
    }
    return count;
}

// The first delimiter under which the row holds two numbers, or -1.
static int vote(const char *start, Row *row) {
    for (int i = 0; i < COUNT_OF(delimiters); i++) {
        if (delimiters[i] == ',') {
            // In "1,5 2,5" the commas are decimal.
            csv_split(start, ' ', row);
            if (row->filled >= 2 && count_numbers(row) == row->filled) {
                continue;
            }
        }
        csv_split(start, delimiters[i], row);
        if (count_numbers(row) >= 2) {
            return i;
        }
    }
    return -1;
}

static char find_delimiter(const char *text, Row *row) {
    int votes[COUNT_OF(delimiters)] = {0}, best = -1, cast = 0;
    const char *at = text;
    for (int rows = 0; rows < MOST_TITLE_ROWS + ROWS_TO_VOTE && cast < ROWS_TO_VOTE; rows++) {
        at = csv_next_row(at, '\n', row);
        if (!at) {
            break;
        }
        int choice = vote(row->start, row);
        if (choice >= 0) {
            cast++;
            votes[choice]++;
            best = best < 0 || votes[choice] >= votes[best] ? choice : best;
        }
    }
    return (char)(best < 0 ? ',' : delimiters[best]);
}

// Takes a first line such as "sep=;", which spreadsheets write.
static char take_stated_delimiter(const char **text) {
    const char *at = *text + (**text == '"');
    if (strncasecmp(at, "sep=", 4) != 0 || at[4] == '\0' || strchr("\n\"", at[4])) {
        return '\0';
    }
    *text = at + strcspn(at, "\n");
    return (char)((unsigned char)at[4] < 0x80 ? at[4] : '\0');
}

// Prose can mention x and y too, so a doubtful row must be as wide as the rows of points.
static bool try_header(const char *start, char delimiter, int width, Row *row, Header *header) {
    Header found;
    csv_split(start, delimiter, row);
    csv_header(row, &found);
    if (found.x == ROLE_NONE) {
        return false;
    }
    bool doubtful =
        delimiter == ' ' || found.columns[found.x].loose || found.columns[found.y].loose;
    if (doubtful && found.count != width) {
        return false;
    }
    *header = found;
    return true;
}

// A header, above all in a comment, does not always have the delimiter of the points.
static bool take_header(Layout *layout, const char *start, int width, Row *row) {
    bool found = try_header(start, layout->delimiter, width, row, &layout->header);
    for (int i = 0; i < COUNT_OF(delimiters) && !found; i++) {
        found = try_header(start, delimiters[i], width, row, &layout->header);
    }
    return found;
}

// The first row with two numbers. One that opens with a word may only be a note such as
// "Points,1159,Length,5790", so `sure` is the first that opens with a number, if that comes soon.
typedef struct Start {
    const char *first, *sure;
    int width;
} Start;

static Start find_start(const char *at, char delimiter, Row *row) {
    Start start = {0};
    for (int i = 0; i < MOST_TITLE_ROWS && !start.sure; i++) {
        at = csv_next_row(at, delimiter, row);
        if (!at) {
            break;
        }
        if (count_numbers(row) >= 2) {
            start.first = start.first ? start.first : row->start;
            start.sure = csv_is_number(row->cells[0]) ? row->start : NULL;
            start.width = row->filled;
        }
    }
    return start;
}

static bool find_plain_header(Layout *layout, const char *at, Start start, Row *row) {
    for (int i = 0; i < MOST_TITLE_ROWS; i++) {
        at = csv_next_row(at, layout->delimiter, row);
        if (!at || row->start == start.sure) {
            break;
        }
        const char *row_start = row->start;
        if (count_numbers(row) < 2 && take_header(layout, row_start, start.width, row)) {
            layout->rows = at;
            return true;
        }
        layout->title = start.first && row_start < start.first ? row_start : layout->title;
    }
    return false;
}

static bool find_comment_header(Layout *layout, const char *at, Start start, Row *row) {
    const char *comments[COMMENTS_TO_TRY];
    int count = 0;
    while (start.first && at < start.first) {
        at = csv_split(at, layout->delimiter, row);
        if (row->comment && row->filled > 0) {
            comments[count++ % COMMENTS_TO_TRY] = row->start;
        }
    }
    for (int i = count - 1; i >= int_max(0, count - COMMENTS_TO_TRY); i--) {
        if (take_header(layout, comments[i % COMMENTS_TO_TRY], start.width, row)) {
            layout->rows = row->end;
            return true;
        }
    }
    return false;
}

// Takes a row of units from under the header.
static void take_units(Layout *layout, Row *row) {
    Header *header = &layout->header;
    const char *after = csv_next_row(layout->rows, layout->delimiter, row);
    Unit unit;
    if (!after || !csv_unit(csv_cell(row, header->columns[header->x].index), &unit) ||
        !csv_unit(csv_cell(row, header->columns[header->y].index), &unit)) {
        return;
    }
    for (Role role = 0; role < ROLE_NONE; role++) {
        if (csv_unit(csv_cell(row, header->columns[role].index), &unit)) {
            header->columns[role].unit = unit;
        }
    }
    layout->rows = after;
}

void csv_layout(const char *text, Layout *layout) {
    Row row;
    *layout = (Layout){take_stated_delimiter(&text), .header = {.x = ROLE_NONE, .y = ROLE_NONE}};
    if (!layout->delimiter) {
        layout->delimiter = find_delimiter(text, &row);
    }
    Start start = find_start(text, layout->delimiter, &row);
    if (find_plain_header(layout, text, start, &row) ||
        find_comment_header(layout, text, start, &row)) {
        layout->title = NULL;
        take_units(layout, &row);
    } else {
        layout->rows = start.first;
    }
}
