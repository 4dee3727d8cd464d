#include "formats/circuit/csv_table.h"

#include "base/units.h"
#include "formats/circuit/csv_number.h"

#define NAME_THE_COLUMNS "name the columns in a first line, such as x,y or lon,lat"

typedef struct Tally {
    int filled, numbers;
    int rises, counts; // numbers greater than the one above, and those greater by one
    double last, least, greatest;
    double climb; // the sum of its rises
    bool decimal_points, decimal_commas, whole_numbers;
    int blue, yellow; // cells that name a cone's colour
} Tally;

typedef struct Census {
    Tally columns[CSV_MOST_COLUMNS];
    Row first;
} Census;

static void tally_cell(Tally *tally, Cell cell) {
    CellNumber number;
    tally->filled += !cell_is_empty(cell);
    if (!csv_number(cell, &number)) {
        tally->blue += cell_has(cell, "blue");
        tally->yellow += cell_has(cell, "yellow");
        return;
    }
    if (tally->numbers++ == 0) {
        tally->last = tally->least = tally->greatest = number.value;
    }
    tally->rises += number.value > tally->last;
    tally->counts += number.value == tally->last + 1;
    tally->climb += positive_part(number.value - tally->last);
    tally->last = number.value;
    tally->least = scalar_min(tally->least, number.value);
    tally->greatest = scalar_max(tally->greatest, number.value);
    tally->decimal_points |= number.mark == '.' && !number.groupable;
    tally->decimal_commas |= number.mark == ',' && !number.groupable;
    tally->whole_numbers |= !number.mark && number.value != 0;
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

static bool take_census(Table *table, Census *census, Error *error) {
    Row row;
    const char *at = table->layout.rows;
    csv_next_row(at, table->layout.delimiter, &census->first);
    while ((at = csv_next_row(at, table->layout.delimiter, &row))) {
        for (int i = 0; i < row.filled; i++) {
            tally_cell(&census->columns[i], row.cells[i]);
        }
    }
    for (int i = 0; i < CSV_MOST_COLUMNS; i++) {
        const Tally *tally = &census->columns[i];
        table->width = mostly_numbers(table, tally) ? i + 1 : table->width;
        if (4 * tally->blue > table->rows && 4 * tally->yellow > table->rows) {
            return error_at(error, table_place(table, csv_cell(&census->first, i).start),
                            "this is a cone map, of the road's blue and yellow edges; give its "
                            "centre line instead");
        }
    }
    return true;
}

static double scale_of(const Column *column) {
    return column->unit.size > 0 ? column->unit.size : 1;
}

static double range_of(const Census *census, const Column *column) {
    const Tally *tally = &census->columns[column->index];
    return column->found ? (tally->greatest - tally->least) * scale_of(column) : 0;
}

static bool use_column(Table *table, Role role, double scale, Error *error) {
    const Column *column = &table->layout.header.columns[role];
    if (column->rival) {
        return error_at(error, table_place(table, column->rival),
                        "this column's name means the same as column %d's; rename or delete one",
                        column->index + 1);
    }
    table->columns[table->values] = column->index;
    table->scales[table->values++] = scale * scale_of(column);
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
        double share = given[ROLE_WIDTH] ? 0.5 : 1;
        bool has_right = use_column(table, role, share, error);
        return has_right && use_column(table, role, share, error); // and again, for the left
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

static bool use_names(Survey *survey, Table *table, const Census *census, Error *error) {
    Header *header = &table->layout.header;
    const Column *x = &header->columns[header->x], *y = &header->columns[header->y];
    // "y up, x right" is no header, but "car_y,car_x" and "Columns: y, x" are.
    if (header->count == 2 && header->x != ROLE_LONGITUDE && y->index < x->index &&
        (x->loose || y->loose) && !cell_has(y->name, ":") &&
        cell_differences(x->name, y->name) > 1) {
        return error_at(error, table_place(table, y->name.start),
                        "this row could be a remark, or could say that y comes before x; add a "
                        "row x,y or y,x under it");
    }
    const Column *z = &header->columns[ROLE_Z], *distance = &header->columns[ROLE_DISTANCE];
    bool degrees = header->x == ROLE_LONGITUDE || x->unit.angle || y->unit.angle;
    if (header->y == ROLE_Y && !degrees && z->loose == y->loose &&
        range_of(census, z) > scalar_max(3 * range_of(census, y), range_of(census, x) / 10)) {
        header->y = ROLE_Z;
        survey_note(survey, "took x and z for the position, since y varies like a height");
    }
    if (degrees && ((x->unit.size > 0 && !x->unit.angle) || (y->unit.size > 0 && !y->unit.angle))) {
        return error_at(
            error, table_place(table, x->name.start),
            "the header mixes degrees and lengths; name the columns x_m,y_m or lon,lat");
    }
    table->distance =
        distance->found ? census->columns[distance->index].climb * scale_of(distance) : 0;
    table->frame = degrees ? FRAME_DEGREES : header->x == ROLE_EASTING ? FRAME_GRID : FRAME_SCENE;
    table->states_unit = x->unit.size > 0;
    return use_column(table, header->x, 1, error) && use_column(table, header->y, 1, error) &&
           use_named_widths(table, census, error);
}

static bool use_positions(Table *table, const Census *census, Error *error) {
    if (table->layout.heading) {
        return error_at(error, table_place(table, table->layout.heading),
                        "no column holds a position: a header needs both x and y, or both lon and "
                        "lat; if this row is a title, start it with #");
    }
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
    // Two columns are x and y whatever they hold. So are four, unless the first numbers the rows
    // and the third is no constant half-width.
    const Tally *lead = &census->columns[first],
                *third = &census->columns[table->columns[VALUE_RIGHT]];
    if (count == VALUES ? lead->counts == table->rows - 1 && third->greatest > third->least
                        : count != 2 && lead->rises == table->rows - 1) {
        return error_at(error, table_place(table, csv_cell(&census->first, first).start),
                        "this column only ever rises, so it could be a count, a distance or a time "
                        "rather than x; " NAME_THE_COLUMNS);
    }
    return true;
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

bool csv_table(Survey *survey, Table *table, Error *error) {
    Census census = {0};
    *table = (Table){.source = survey->source};
    csv_layout(text_string(&survey->source->text), &table->layout);
    if (!count_rows(survey, table, &census.first, error)) {
        return false;
    }
    if (table->rows == 0) {
        return refuse_no_points(table, error);
    }
    if (!take_census(table, &census, error) ||
        !(layout_is_named(&table->layout) ? use_names(survey, table, &census, error)
                                          : use_positions(table, &census, error))) {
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
