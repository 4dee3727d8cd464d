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
};

static int count_numbers(const Row *row) {
    int count = 0;
    for (int i = 0; i < row->filled; i++) {
        count += csv_is_number(row->cells[i]);
    }
    return count;
}

// The first delimiter under which the line holds two numbers, or -1.
static int vote(const char *line, Row *row) {
    csv_split(line, ' ', row);
    bool decimal_commas = count_numbers(row) >= 2; // as in "1,5 2,5"
    for (int i = 0; i < row->filled; i++) {
        decimal_commas &= !cell_has(row->cells[i], ",") || csv_is_number(row->cells[i]);
    }
    for (int i = 0; i < COUNT_OF(delimiters); i++) {
        csv_split(line, delimiters[i], row);
        if (count_numbers(row) >= 2 && !(delimiters[i] == ',' && decimal_commas)) {
            return i;
        }
    }
    return -1;
}

static char find_delimiter(const char *text, Row *row) {
    int votes[COUNT_OF(delimiters)] = {0}, best = -1, cast = 0;
    for (int i = 0;
         i < MOST_TITLE_ROWS && cast < ROWS_TO_VOTE && (text = csv_next_row(text, '\n', row));
         i++) {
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

// Exact names count for most, then being no comment, then being as wide as the points. Prose can
// mention x and y too, so a doubtful row must be that wide.
static int merit(const Header *header, const Row *row, char delimiter, const Layout *layout,
                 int width) {
    if (header->x == ROLE_NONE) {
        return 0;
    }
    int roles = 0;
    for (Role role = 0; role < ROLE_NONE; role++) {
        roles += header->columns[role].found;
    }
    bool loose = header->columns[header->x].loose || header->columns[header->y].loose;
    bool spaced = delimiter == ' ', wide = header->count == width;
    bool is_prose = ((spaced || loose) && !wide) ||
                    (spaced && layout->delimiter != ' ' && roles != header->count);
    return is_prose ? 0 : 1 + 4 * !loose + 2 * !row->comment + wide;
}

// A header, above all in a comment, does not always have the delimiter of the points.
static void offer_header(Layout *layout, Row *row, int width, int *best) {
    bool may_differ = row->filled == 1 || layout->delimiter == ' ';
    for (int i = -1, found = 0; found == 0 && i < (may_differ ? COUNT_OF(delimiters) : 0); i++) {
        char delimiter = (char)(i < 0 ? layout->delimiter : delimiters[i]);
        Header header;
        csv_split(row->start, delimiter, row);
        csv_header(row, &header);
        found = merit(&header, row, delimiter, layout, width);
        if (found > 0 && found >= *best) {
            *best = found;
            layout->header = header;
            layout->rows = row->end;
        }
    }
}

static bool is_lost_number(Cell cell) {
    return cell_is_among(cell, " nan inf -inf na n/a null none ") || *cell.start == '#';
}

// Whether a row above the points must not be passed over as a title. A comment must name something
// that is logged, since remarks have commas too.
static bool is_heading(const Row *row, const Layout *layout, int width) {
    Header header;
    csv_header(row, &header);
    int numbers = count_numbers(row);
    if (row->comment) {
        return row->filled == width && numbers == 0 &&
               (header.columns[ROLE_CHANNEL].found || header.columns[ROLE_DISTANCE].found);
    }
    if (numbers > 0) { // "Monza, 2024" is a title if it stands apart
        return csv_is_number(row->cells[0]) ||
               (row->filled == width && row->end + 1 == layout->rows);
    }
    return layout->delimiter == ' ' ? row->filled == width
                                    : row->filled > 1 && row->filled >= width - 1;
}

// Loggers put a row of units under the header, and then perhaps one of sources.
static void take_subheadings(Layout *layout, Row *row) {
    Column *columns = layout->header.columns;
    const char *after = NULL;
    for (int i = 0; i < 2 && (after = csv_next_row(layout->rows, layout->delimiter, row)); i++) {
        Cell x = csv_cell(row, columns[layout->header.x].index);
        Cell y = csv_cell(row, columns[layout->header.y].index);
        Unit unit;
        bool units = (csv_unit(x, &unit) || cell_is_among(x, " - ")) &&
                     (csv_unit(y, &unit) || cell_is_among(y, " - "));
        bool sources = i > 0 || (!cell_is_empty(x) && cell_differences(x, y) == 0);
        if (count_numbers(row) > 0 || is_lost_number(x) || !(units || sources)) {
            return;
        }
        for (Role role = 0; units && role < ROLE_NONE; role++) {
            csv_unit(csv_cell(row, columns[role].index), &columns[role].unit);
        }
        layout->rows = after;
    }
}

void csv_layout(const char *text, Layout *layout) {
    Row row;
    *layout = (Layout){take_stated_delimiter(&text), .header = {.x = ROLE_NONE, .y = ROLE_NONE}};
    layout->delimiter = (char)(layout->delimiter ? layout->delimiter : find_delimiter(text, &row));
    // A row with two numbers that opens with a word may only be a note, as "Points,59,Laps,3" is.
    const char *at = text, *sure = NULL;
    int width = 0, best = 0;
    for (int i = 0;
         i < MOST_TITLE_ROWS && !sure && (at = csv_next_row(at, layout->delimiter, &row)); i++) {
        if (count_numbers(&row) >= 2) {
            layout->rows = layout->rows ? layout->rows : row.start;
            sure = csv_is_number(row.cells[0]) ? row.start : NULL;
            width = row.filled;
        }
    }
    const char *first = layout->rows, *last_comment = sure ? sure : first;
    at = text;
    for (int i = 0; i < MOST_TITLE_ROWS && *at && at != sure; i++) {
        at = csv_split(at, layout->delimiter, &row);
        if (!row.comment && count_numbers(&row) >= 2) {
            i = best > 0 ? MOST_TITLE_ROWS : i;
        } else if (!row.comment || (first && row.start < last_comment)) {
            bool is_above = first && row.start < first && !layout->heading;
            layout->heading =
                is_above && is_heading(&row, layout, width) ? row.start : layout->heading;
            offer_header(layout, &row, width, &best);
        }
    }
    if (layout_is_named(layout)) {
        take_subheadings(layout, &row);
    }
}
