#include "formats/circuit/csv_number.h"

#include "base/number.h"

#include <string.h>

#define DIGITS "0123456789"

enum {
    LONGEST_NUMBER = 128
};

static bool take(Cell *cell, const char *prefix) {
    size_t size = strlen(prefix);
    bool found = (size_t)(cell->end - cell->start) >= size && !memcmp(cell->start, prefix, size);
    cell->start += found ? size : 0;
    return found;
}

static bool is_unit(Cell rest) {
    while (!cell_is_empty(rest) && csv_blank_size(rest.start) > 0) {
        rest.start += csv_blank_size(rest.start);
    }
    return (take(&rest, "m") || take(&rest, "°")) && cell_is_empty(rest);
}

// Copies the cell as ASCII, with ' for every kind of gap between thousands.
static bool spell_plainly(Cell cell, char plain[LONGEST_NUMBER]) {
    size_t length = 0;
    while (!cell_is_empty(cell) && length < LONGEST_NUMBER - 1) {
        if (strchr(DIGITS ".,+-eE'", *cell.start)) {
            plain[length++] = *cell.start++;
        } else if (is_unit(cell)) {
            cell.start = cell.end;
        } else if (take(&cell, "\u2212") || take(&cell, "\u2013")) {
            plain[length++] = '-';
        } else if (take(&cell, "\u00a0") || take(&cell, "\u202f") || take(&cell, "\u2009") ||
                   take(&cell, "\u2019")) {
            plain[length++] = '\'';
        } else {
            return false;
        }
    }
    plain[length] = '\0';
    return cell_is_empty(cell);
}

// How many groups such as ",234" follow the first digits.
static size_t count_groups(const char *digits) {
    size_t lead = strspn(digits, DIGITS), groups = 0;
    char separator = digits[lead];
    if (lead == 0 || lead > 3 || digits[0] == '0' || !separator || !strchr(".,'", separator)) {
        return 0;
    }
    for (const char *at = digits + lead; *at == separator && strspn(at + 1, DIGITS) == 3; at += 4) {
        groups++;
    }
    return groups;
}

// Takes out what can only be thousands separators, and gives the decimal mark's place.
static char *remove_groups(char *digits, CellNumber *number) {
    char *at = digits + strspn(digits, DIGITS);
    char separator = *at;
    size_t groups = count_groups(digits);
    if (groups == 1 && separator != '\'' && at[4] != '.' && at[4] != ',') {
        number->groupable = at[4] == '\0';
        return at;
    }
    for (size_t i = 0; i < groups; i++, at += 3) {
        memmove(at, at + 1, strlen(at));
    }
    if (groups > 0 && separator != '\'') {
        number->mark = separator == '.' ? ',' : '.';
    }
    return at;
}

bool csv_number(Cell cell, CellNumber *number) {
    char plain[LONGEST_NUMBER] = "";
    if (cell_is_empty(cell) || !spell_plainly(cell, plain)) {
        return false;
    }
    char *digits = plain + (plain[0] == '-' || plain[0] == '+');
    *number = (CellNumber){.leading_zero = digits[0] == '0' && strspn(digits, DIGITS) > 1};
    char *mark = remove_groups(digits, number);
    if (*mark == '.' || *mark == ',') {
        // "1," and ",5" are what is left of a comma-separated row when it is split at spaces.
        bool bare_comma = *mark == ',' && (mark == digits || strspn(mark + 1, DIGITS) == 0);
        if (bare_comma || (number->mark && number->mark != *mark)) {
            return false;
        }
        number->mark = *mark;
        *mark = '.';
    }
    return number_parse(plain, &number->value);
}

bool csv_is_number(Cell cell) {
    CellNumber number;
    return csv_number(cell, &number);
}
