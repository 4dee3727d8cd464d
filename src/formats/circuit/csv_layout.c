#include "formats/circuit/csv_layout.h"

#include "base/scalar.h"
#include "base/text.h"
#include "formats/circuit/csv_number.h"

#include <string.h>

// From the one least likely to turn up inside a cell.
static const char delimiters[] = {';', '\t', '|', ',', ' '};

enum {
    ROWS_TO_VOTE = 100,
    BYTES_TO_VOTE = 2048, // of each of them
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

// As in "1,5 2,5", where the commas separate nothing.
static bool is_spaced_with_decimal_commas(const char *line, Row *row) {
    csv_split(line, ' ', row);
    for (int i = 0; i < row->filled; i++) {
        Cell cell = row->cells[i];
        if (memchr(cell.start, ',', (size_t)(cell.end - cell.start)) && !csv_is_number(cell)) {
            return false;
        }
    }
    return count_numbers(row) >= 2;
}

// The first delimiter under which the line holds two numbers, or -1.
static int vote(const char *line, Row *row) {
    for (int i = 0; i < COUNT_OF(delimiters); i++) {
        if (delimiters[i] == ',' && is_spaced_with_decimal_commas(line, row)) {
            continue;
        }
        csv_split(line, delimiters[i], row);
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
        char line[BYTES_TO_VOTE] = "";
        memcpy(line, row->start, (size_t)int_min((int)(row->end - row->start), BYTES_TO_VOTE - 1));
        int choice = vote(line, row);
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
    if (!text_has_prefix(at, "sep=") || at[4] == '\0' || strchr("\n\"", at[4])) {
        return '\0';
    }
    *text = at + strcspn(at, "\n");
    return (char)((unsigned char)at[4] < 0x80 ? at[4] : '\0');
}

static bool all_have_roles(const Header *header) {
    int count = 0;
    for (Role role = 0; role < ROLE_NONE; role++) {
        count += header->columns[role].found;
    }
    return count == header->count;
}

static bool is_loose(const Header *header) {
    return header->columns[header->x].loose || header->columns[header->y].loose;
}

// Exact names count for most, then being as wide as the rows of points.
static int merit(const Header *header, int width) {
    return header->x == ROLE_NONE ? 0 : 1 + 2 * !is_loose(header) + (header->count == width);
}

static bool try_header(Layout *layout, const char *start, char delimiter, int width, Row *row) {
    Header found;
    csv_split(start, delimiter, row);
    csv_header(row, &found);
    if (found.x == ROLE_NONE || merit(&found, width) < merit(&layout->header, width)) {
        return false;
    }
    // Prose can mention x and y too, so a doubtful row must be as wide as the rows of points.
    bool spaced = delimiter == ' ';
    if (((spaced || is_loose(&found)) && found.count != width) ||
        (spaced && layout->delimiter != ' ' && !all_have_roles(&found))) {
        return false;
    }
    layout->header = found;
    layout->rows = row->end;
    return true;
}

// A header, above all in a comment, does not always have the delimiter of the points.
static void offer_header(Layout *layout, const char *start, int width, Row *row) {
    bool taken = try_header(layout, start, layout->delimiter, width, row);
    bool other = row->filled == 1 || layout->delimiter == ' ';
    for (int i = 0; i < COUNT_OF(delimiters) && other && !taken; i++) {
        taken = try_header(layout, start, delimiters[i], width, row);
    }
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

static void find_plain_header(Layout *layout, const char *at, Start start, Row *row) {
    for (int i = 0; i < MOST_TITLE_ROWS && (at = csv_next_row(at, layout->delimiter, row)); i++) {
        if (count_numbers(row) < 2) {
            layout->title = start.first && row->start < start.first ? row->start : layout->title;
            offer_header(layout, row->start, start.width, row);
        } else if (layout_is_named(layout) || row->start == start.sure) {
            break;
        }
    }
}

static void find_comment_header(Layout *layout, const char *at, Start start, Row *row) {
    const char *comments[COMMENTS_TO_TRY];
    int count = 0;
    const char *end = start.sure ? start.sure : start.first;
    while (end && at < end) {
        at = csv_split(at, layout->delimiter, row);
        if (row->comment && row->filled > 0) {
            comments[count++ % COMMENTS_TO_TRY] = row->start;
        }
    }
    for (int i = int_max(0, count - COMMENTS_TO_TRY); i < count; i++) {
        offer_header(layout, comments[i % COMMENTS_TO_TRY], start.width, row);
    }
}

static bool is_unit_or_dash(Cell cell) {
    Unit unit;
    return csv_unit(cell, &unit) || (cell.end == cell.start + 1 && *cell.start == '-');
}

// Takes a row of units from under the header.
static void take_units(Layout *layout, Row *row) {
    Header *header = &layout->header;
    const char *after = csv_next_row(layout->rows, layout->delimiter, row);
    if (!after || !is_unit_or_dash(csv_cell(row, header->columns[header->x].index)) ||
        !is_unit_or_dash(csv_cell(row, header->columns[header->y].index))) {
        return;
    }
    for (Role role = 0; role < ROLE_NONE; role++) {
        Unit unit;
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
    layout->rows = start.first;
    find_plain_header(layout, text, start, &row);
    if (!layout_is_named(layout) || is_loose(&layout->header) || layout->delimiter == ' ') {
        find_comment_header(layout, text, start, &row);
    }
    if (layout_is_named(layout)) {
        take_units(layout, &row);
    }
}
