#include "formats/circuit/readers.h"

#include "base/box.h"
#include "base/units.h"
#include "formats/circuit/csv_number.h"
#include "formats/circuit/csv_table.h"

// In metres. An unnamed third or fourth column that goes past this holds something else.
#define WIDEST_UNNAMED_HALF_WIDTH 50.0

#define MEND_DECIMAL_COMMAS                                                                        \
    "if the numbers have decimal commas, put them in quotes or separate them with semicolons"

static const char *value_name(const Table *table, int value) {
    static const char *const names[] = {"x", "y", "the width", "the width"};
    if (table->frame == FRAME_DEGREES && value <= VALUE_Y) {
        return value == VALUE_X ? "the longitude" : "the latitude";
    }
    return names[value];
}

// A number past the last column means that the row's cells may have slipped along.
static bool check_not_long(const Table *table, const Row *row, Error *error) {
    bool named = layout_is_named(&table->layout), commas = table->layout.delimiter == ',';
    int columns = named ? table->layout.header.count : table->width;
    bool ends_in_value = !named;
    for (int i = 0; i < table->values; i++) {
        ends_in_value |= table->columns[i] == columns - 1;
    }
    for (int i = columns; i < row->filled; i++) {
        Cell cell = row->cells[i];
        if (csv_is_number(cell) || (commas && !ends_in_value && !cell_is_empty(cell))) {
            return error_at(error, table_place(table, cell.start),
                            "this row has %d values, but %s %d; %s", row->filled,
                            named ? "the header names" : "most rows have", columns,
                            commas ? MEND_DECIMAL_COMMAS : "name every column in a header");
        }
    }
    return true;
}

// Whether a number such as 1,200 could as well be a thousand times greater.
static bool is_doubtful(const Table *table, CellNumber number) {
    bool comma = number.mark == ',';
    bool same = comma ? table->decimal_commas : table->decimal_points;
    bool other = comma ? table->decimal_points : table->decimal_commas;
    bool usual = comma == (table->layout.delimiter == ';');
    return number.groupable && table->frame != FRAME_DEGREES && !same &&
           (other || (!usual && table->whole_numbers));
}

static bool check_half_width(const Table *table, Cell cell, CellNumber number, double metres,
                             Error *error) {
    bool plausible = metres > 0 && metres <= WIDEST_UNNAMED_HALF_WIDTH && !number.leading_zero;
    if (!layout_is_named(&table->layout) && !plausible) {
        bool split = table->layout.delimiter == ',' && !table->decimal_points;
        return error_at(error, table_place(table, cell.start),
                        "by position, the columns are x, y and two half-widths, but \"%s\" does "
                        "not look like a half-width; name the columns in a first line%s",
                        cell_excerpt(cell).text, split ? ", and " MEND_DECIMAL_COMMAS : "");
    }
    if (metres < 0 || metres > LIMIT_RADIUS_MAX) {
        return error_at(error, table_place(table, cell.start),
                        "\"%s\" is outside the limits of a half-width, 0 to %.0f m",
                        cell_excerpt(cell).text, LIMIT_RADIUS_MAX);
    }
    return true;
}

static bool read_value(const Table *table, const Row *row, int which, double *value, Error *error) {
    Cell cell = csv_cell(row, table->columns[which]);
    CellNumber number;
    if (cell_is_empty(cell)) {
        return error_at(error, table_place(table, cell.start),
                        "%s is missing from column %d; fill it in or delete the row",
                        value_name(table, which), table->columns[which] + 1);
    }
    if (!csv_number(cell, &number) || !isfinite(number.value * table->scales[which])) {
        return error_at(error, table_place(table, cell.start),
                        "expected a number for %s, not \"%s\"; correct it, or start the row with # "
                        "to skip it",
                        value_name(table, which), cell_excerpt(cell).text);
    }
    if (is_doubtful(table, number)) {
        return error_at(error, table_place(table, cell.start),
                        "\"%s\" is ambiguous: its '%c' could mark decimals or thousands; save "
                        "the file with one decimal mark and no thousands separators",
                        cell_excerpt(cell).text, number.mark);
    }
    *value = number.value * table->scales[which];
    return which <= VALUE_Y || check_half_width(table, cell, number, *value, error);
}

static bool read_row(Survey *survey, const Table *table, const Row *row, Error *error) {
    double values[VALUES] = {0};
    if (!check_not_long(table, row, error)) {
        return false;
    }
    for (int i = 0; i < table->values; i++) {
        if (!read_value(table, row, i, &values[i], error)) {
            return false;
        }
    }
    if (row->count < table->width) {
        return error_at(error, table_place(table, row->end),
                        "this row has %d values, but most rows have %d; complete it or delete it",
                        row->count, table->width);
    }
    CircuitPoint point = {
        {values[VALUE_X], values[VALUE_Y]}, values[VALUE_RIGHT], values[VALUE_LEFT]};
    return survey_add(survey, point, table_mark(table, row->cells[table->columns[VALUE_X]].start),
                      error);
}

// As metres, a track in degrees is a speck, far from the origin for its size. Signs are dropped so
// that one across the antimeridian is a speck too.
static bool could_be_degrees(const Survey *survey) {
    Box bounds = box_empty();
    for (int i = 0; i < survey->points.count; i++) {
        Vec2 pos = survey_point(survey, i)->pos;
        bounds = box_include(bounds, vec2(fabs(pos.x), fabs(pos.y)));
    }
    double size = scalar_max(box_size(bounds).x, box_size(bounds).y);
    bool on_earth = scalar_min(bounds.max.x, bounds.max.y) <= 90 &&
                    scalar_max(bounds.max.x, bounds.max.y) <= 360;
    bool speck = size < 0.1 || (size < 2 && vec2_length(bounds.min) > 5 * size);
    return on_earth && size > 0 && speck;
}

// pandas heads unnamed columns 0,1,2,3. That is a point too, so as 0,1 it is doubted only when it
// lies much farther from the second than any other does from its next.
static bool starts_with_column_numbers(const Survey *survey) {
    const CircuitPoint *first = survey_point(survey, 0);
    double longest = 0;
    for (int i = 2; i < survey->points.count; i++) {
        longest = scalar_max(longest, survey_gap(survey, i - 1, i));
    }
    return vec2_equal(first->pos, vec2(0, 1)) &&
           (survey->has_widths
                ? first->right == 2 && first->left == 3
                : survey->points.count > 3 && survey_gap(survey, 0, 1) > 2 * longest);
}

// A distance with no unit may be in kilometres or a share of the lap, which says nothing.
static bool check_scale(const Survey *survey, const Table *table, Error *error) {
    const Column *column = &table->layout.header.columns[ROLE_DISTANCE];
    double length = 0;
    int stride = survey->points.count / 500 + 1; // which passes over noise
    for (int i = stride; i < survey->points.count; i += stride) {
        length += survey_gap(survey, i - stride, i);
    }
    double ratio = table->distance > 0 ? length / table->distance : 1;
    return (ratio > 0.4 && ratio < 2.5) || (column->unit.size == 0 && ratio > 200) ||
           error_at(error, table_place(table, column->name.start),
                    "as metres the positions cover %.3g times this distance; put their unit in "
                    "their names, as in x_dm,y_dm or x_ft,y_ft",
                    ratio);
}

static bool read_rows(Survey *survey, const Table *table, Error *error) {
    Row row;
    int skipped = 0, first_line = 0;
    for (const char *at = table->layout.rows; *at;) {
        at = csv_split(at, table->layout.delimiter, &row);
        if (!row.comment && row.filled > 0 && !read_row(survey, table, &row, error)) {
            return false;
        }
        if (row.comment && csv_is_number(csv_cell(&row, table->columns[VALUE_X])) &&
            csv_is_number(csv_cell(&row, table->columns[VALUE_Y])) && skipped++ == 0) {
            first_line = table_place(table, row.start).line;
        }
    }
    if (skipped > 0) {
        survey_note(survey,
                    "skipped %d comment row%s like a point, from line %d (a name that "
                    "starts with # goes in quotes)",
                    skipped, skipped == 1 ? "" : "s", first_line);
    }
    return true;
}

bool csv_read(Survey *survey, Error *error) {
    Table table;
    if (!csv_table(survey, &table, error) || !survey_start_line(survey, false, error)) {
        return false;
    }
    survey->frame = table.frame;
    survey->has_widths = table.values == VALUES;
    if (!read_rows(survey, &table, error)) {
        return false;
    }
    if (!layout_is_named(&table.layout) && starts_with_column_numbers(survey)) {
        return error_at(error, survey_point_place(survey, 0),
                        "this row could number the columns rather than give a point; name the "
                        "columns in its place, or above it if it is a point");
    }
    if (table.frame == FRAME_DEGREES || table.states_unit) {
        return true;
    }
    return could_be_degrees(survey)
               ? error_at(error, survey_point_place(survey, 0),
                          "these numbers look like degrees, since as metres the whole track is "
                          "tiny; name the columns in a header: lon,lat or lat,lon, or x_m,y_m for "
                          "metres")
               : check_scale(survey, &table, error);
}
