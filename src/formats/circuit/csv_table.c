#include "formats/circuit/csv_table.h"

#include "base/units.h"
#include "formats/circuit/csv_number.h"

#include <string.h>

#define NAME_THE_COLUMNS "name the columns in a first line, such as x,y or lon,lat"

typedef struct Tally {
    int filled, numbers;
    int rises;   // numbers greater than the one above
    int counts;  // those of them greater by one
    int changes; // numbers that differ from the one above
    double last;
    bool decimal_points, decimal_commas, whole_numbers;
} Tally;

typedef struct Census {
    Tally columns[CSV_MOST_COLUMNS];
    Row first;
} Census;

Mark table_mark(const Table *table, const char *at) {
    return (Mark){.offset = (size_t)(at - text_string(&table->source->text))};
}

Place table_place(const Table *table, const char *at) {
    return source_place(table->source, table_mark(table, at).offset);
}

static void tally_cell(Tally *tally, Cell cell) {
    CellNumber number;
    tally->filled += !cell_is_empty(cell);
    if (csv_number(cell, &number)) {
        if (tally->numbers++ > 0) {
            tally->rises += number.value > tally->last;
            tally->counts += number.value == tally->last + 1;
            tally->changes += number.value != tally->last;
        }
        tally->last = number.value;
        tally->decimal_points |= number.mark == '.' && !number.groupable;
        tally->decimal_commas |= number.mark == ',' && !number.groupable;
        tally->whole_numbers |= !number.mark && number.value != 0;
    }
}

// Counting alone is many times quicker than reading numbers, so a file past the limit is refused
// at once. One row more may repeat the first.
static bool count_rows(const Survey *survey, Table *table, Row *row, Error *error) {
    const char *at = table->layout.rows, *past_limit = NULL;
    while (at && (at = csv_next_row(at, table->layout.delimiter, row))) {
        if (past_limit) {
            return survey_refuse_too_many(survey, table_mark(table, past_limit), error);
        }
        past_limit = ++table->rows > LIMIT_POINTS ? row->start : NULL;
    }
    return true;
}

static bool mostly_numbers(const Table *table, const Tally *tally) {
    return 2 * tally->numbers > table->rows;
}

static void take_census(Table *table, Census *census) {
    Row row;
    const char *at = table->layout.rows;
    csv_next_row(at, table->layout.delimiter, &census->first);
    while ((at = csv_next_row(at, table->layout.delimiter, &row))) {
        for (int i = 0; i < row.filled; i++) {
            tally_cell(&census->columns[i], row.cells[i]);
        }
    }
    for (int i = 0; i < CSV_MOST_COLUMNS; i++) {
        table->width = mostly_numbers(table, &census->columns[i]) ? i + 1 : table->width;
    }
}

static bool use_column(Table *table, Role role, double scale, Error *error) {
    const Column *column = &table->layout.header.columns[role];
    if (column->rival) {
        return error_at(error, table_place(table, column->rival),
                        "this column's name means the same as column %d's; rename or delete one",
                        column->index + 1);
    }
    table->columns[table->values] = column->index;
    table->scales[table->values++] = scale * (column->unit.size > 0 ? column->unit.size : 1);
    return true;
}

static bool use_named_widths(Table *table, const Census *census, Error *error) {
    const Column *columns = table->layout.header.columns;
    bool given[ROLE_NONE];
    for (Role role = 0; role < ROLE_NONE; role++) {
        given[role] = columns[role].found && census->columns[columns[role].index].filled > 0;
    }
    if (given[ROLE_RIGHT] && given[ROLE_LEFT]) {
        return use_column(table, ROLE_RIGHT, 1, error) && use_column(table, ROLE_LEFT, 1, error);
    }
    if (given[ROLE_WIDTH] || given[ROLE_HALF_WIDTH]) {
        Role role = given[ROLE_WIDTH] ? ROLE_WIDTH : ROLE_HALF_WIDTH;
        bool used = true;
        while (used && table->values < VALUES) {
            used = use_column(table, role, role == ROLE_WIDTH ? 0.5 : 1, error);
        }
        return used;
    }
    const Column *lone = &columns[given[ROLE_RIGHT] ? ROLE_RIGHT : ROLE_LEFT];
    if (lone->found && census->columns[lone->index].numbers > 0) {
        return error_at(error, table_place(table, lone->name.start),
                        "there is no half-width for the %s to go with this one; add it, or name "
                        "this column half_width to use it on both sides",
                        given[ROLE_RIGHT] ? "left" : "right");
    }
    return true;
}

static bool use_names(Table *table, const Census *census, Error *error) {
    const Header *header = &table->layout.header;
    const Column *x = &header->columns[header->x], *y = &header->columns[header->y];
    if (csv_header_is_doubtful(header)) {
        return error_at(error, table_place(table, y->name.start),
                        "this row could be a remark, or could say that y comes before x; add a "
                        "row x,y or y,x under it");
    }
    bool degrees = header->x == ROLE_LONGITUDE || x->unit.angle || y->unit.angle;
    for (int i = 0; i < 2; i++) {
        const Column *column = i == 0 ? x : y;
        if (degrees && column->unit.size > 0 && !column->unit.angle) {
            return error_at(error, table_place(table, column->name.start),
                            "the header mixes degrees and lengths; name the columns x_m,y_m or "
                            "lon,lat");
        }
    }
    table->frame = degrees ? FRAME_DEGREES : header->x == ROLE_EASTING ? FRAME_GRID : FRAME_SCENE;
    table->states_unit = x->unit.size > 0;
    return use_column(table, header->x, 1, error) && use_column(table, header->y, 1, error) &&
           use_named_widths(table, census, error);
}

static bool is_lost_number(Cell cell) {
    static const char *const words[] = {"nan", "inf", "-inf", "na", "n/a", "null", "none"};
    char text[8] = "";
    if (cell.end - cell.start < (int)sizeof text) {
        memcpy(text, cell.start, (size_t)(cell.end - cell.start));
    }
    bool lost = csv_is_number(cell);
    for (int i = 0; i < COUNT_OF(words); i++) {
        lost |= text_same_word(text, words[i]);
    }
    return lost;
}

// The row above the points is passed over, so it must not be a broken point or half a header.
static bool check_title(const Table *table, Error *error) {
    Row row;
    Header header;
    csv_split(table->layout.title, table->layout.delimiter, &row);
    csv_header(&row, &header);
    for (Role role = 0; role <= ROLE_NORTHING; role++) {
        if (header.columns[role].found && !header.columns[role].loose &&
            row.filled == table->width) {
            return error_at(error, table_place(table, header.columns[role].name.start),
                            "this coordinate has no partner; the header needs both x and y, or "
                            "both lon and lat");
        }
    }
    Cell x = csv_cell(&row, table->columns[VALUE_X]), y = csv_cell(&row, table->columns[VALUE_Y]);
    // "Monza, 2024" is a title if it stands apart; and split at spaces, any title may look so.
    bool prose = row.end + 1 < table->layout.rows ||
                 (table->layout.delimiter == ' ' && row.filled != table->width);
    if (is_lost_number(x) || (is_lost_number(y) && !prose)) {
        return error_at(error, table_place(table, (csv_is_number(x) ? y : x).start),
                        "expected a number here; if this row is a title and not a point, start it "
                        "with #");
    }
    return true;
}

// Two columns are x and y whatever they hold. So are four, unless the first numbers the rows and
// the third is no constant half-width.
static bool may_lead_with_count(const Table *table, const Census *census, int count) {
    const Tally *first = &census->columns[table->columns[VALUE_X]];
    if (count == VALUES) {
        return first->counts == table->rows - 1 &&
               census->columns[table->columns[VALUE_RIGHT]].changes > 0;
    }
    return count != 2 && first->rises == table->rows - 1;
}

static bool use_positions(Table *table, const Census *census, Error *error) {
    int count = 0;
    for (int i = 0; i < table->width; i++) {
        if (mostly_numbers(table, &census->columns[i]) && count++ < VALUES) {
            table->columns[count - 1] = i;
            table->scales[count - 1] = 1;
        }
    }
    if (count < 2) {
        return error_at(error, table_place(table, census->first.start),
                        "no two columns hold numbers in most rows; give each point's x and y");
    }
    table->values = count >= VALUES ? VALUES : 2;
    int first = table->columns[VALUE_X];
    if (may_lead_with_count(table, census, count)) {
        return error_at(error, table_place(table, csv_cell(&census->first, first).start),
                        "this column only ever rises, so it could be a count, a distance or a time "
                        "rather than x; " NAME_THE_COLUMNS);
    }
    return !table->layout.title || check_title(table, error);
}

static bool refuse_no_points(const Table *table, Error *error) {
    const char *text = text_string(&table->source->text);
    Row row;
    if (layout_is_named(&table->layout)) {
        const Header *header = &table->layout.header;
        return error_at(error, table_place(table, header->columns[header->x].name.start),
                        "there are no points under this header");
    }
    if (!csv_next_row(text, table->layout.delimiter, &row)) {
        return error_at(error, table_place(table, text), "the file is empty, or all comments");
    }
    return error_at(error, table_place(table, row.start),
                    "found no points; each needs a row with two numbers, x and y, between commas, "
                    "semicolons, tabs or spaces");
}

bool csv_table(const Survey *survey, Table *table, Error *error) {
    Census census = {0};
    *table = (Table){.source = survey->source};
    csv_layout(text_string(&survey->source->text), &table->layout);
    if (!count_rows(survey, table, &census.first, error)) {
        return false;
    }
    if (table->rows == 0) {
        return refuse_no_points(table, error);
    }
    take_census(table, &census);
    if (!(layout_is_named(&table->layout) ? use_names : use_positions)(table, &census, error)) {
        return false;
    }
    for (int i = 0; i < table->values; i++) {
        const Tally *tally = &census.columns[table->columns[i]];
        table->decimal_points |= tally->decimal_points;
        table->decimal_commas |= tally->decimal_commas;
        table->whole_numbers |= tally->whole_numbers && i <= VALUE_Y;
    }
    return true;
}
