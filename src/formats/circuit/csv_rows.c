#include "formats/circuit/csv_rows.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

size_t csv_blank_size(const char *at) {
    static const char *const wide[] = {"\u00a0", "\u2007", "\u2009", "\u200b",
                                       "\u202f", "\u3000", "\ufeff"};
    if ((unsigned char)*at < 0x80) {
        return *at == ' ' || *at == '\t' || *at == '\x1a'; // DOS ends its files with the last
    }
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++) {
        if (strncmp(at, wide[i], strlen(wide[i])) == 0) {
            return strlen(wide[i]);
        }
    }
    return 0;
}

static bool ends_line(char c) {
    return c == '\n' || c == '\0';
}

static const char *skip_padding(const char *at, char delimiter) {
    while (csv_blank_size(at) > 0 && (delimiter == ' ' || *at != delimiter)) {
        at += csv_blank_size(at);
    }
    return at;
}

Cell cell_trimmed(const char *start, const char *end) {
    Cell cell = {start, start};
    for (const char *at = start; at < end;) {
        size_t blank = csv_blank_size(at);
        if (blank == 0) {
            cell = (Cell){cell_is_empty(cell) ? at : cell.start, at + 1};
        }
        at += blank > 0 ? blank : 1;
    }
    return cell;
}

// A spreadsheet's #N/A, #DIV/0! or ####### stands for a lost number, and is no comment.
static bool is_error_value(const char *at, char delimiter) {
    size_t word = strspn(at + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0/!?#");
    const char *after = at + 1 + word + (at[1 + word] == '"');
    const char *next = after + strspn(after, " \t,;|\"");
    return word > 1 && *after == delimiter && !ends_line(*next) && strchr("0123456789-.#", *next);
}

static size_t comment_mark_size(const char *at, char delimiter) {
    if (*at == '#') {
        return is_error_value(at, delimiter) ? 0 : 1;
    }
    // A table copied from a web page may come inside its code fence.
    return *at == '%' ? 1 : strncmp(at, "//", 2) == 0 ? 2 : strncmp(at, "```", 3) == 0 ? 3 : 0;
}

// Gives the end of the cell, or NULL if its quotes do not enclose all of it.
static const char *read_quoted(const char *at, char delimiter, bool one_line, Cell *cell) {
    const char *stops = one_line ? "\"\n" : "\"";
    const char *close = at + 1 + strcspn(at + 1, stops);
    while (close[0] == '"' && close[1] == '"') {
        close += 2 + strcspn(close + 2, stops);
    }
    if (*close != '"') {
        return NULL;
    }
    const char *end = delimiter == ' ' ? close + 1 : skip_padding(close + 1, delimiter);
    *cell = cell_trimmed(at + 1, close);
    return ends_line(*end) || *end == delimiter || csv_blank_size(end) > 0 ? end : NULL;
}

static const char *read_plain(const char *start, char delimiter, Cell *cell) {
    const char *at = start;
    while (!ends_line(*at) && (delimiter == ' ' || *at != delimiter)) {
        if (csv_blank_size(at) == 0) {
            at++;
            continue;
        }
        const char *next = skip_padding(at, delimiter);
        if (*next == '#' && at > start && at[-1] >= '0' && at[-1] <= '9') {
            *cell = (Cell){start, at};
            return next + strcspn(next, "\n"); // a comment after the last number
        }
        if (delimiter == ' ' && *next != '[' && *next != '(') {
            break; // but a unit in brackets stays with its name
        }
        at = next;
    }
    *cell = cell_trimmed(start, at);
    return at;
}

const char *csv_split(const char *start, char delimiter, Row *row) {
    const char *first = skip_padding(start, '\0');
    bool quoted = *first == '"';
    size_t mark = comment_mark_size(first + quoted, delimiter);
    const char *at = mark > 0 && !quoted ? first + mark : start;
    row->start = start;
    row->comment = mark > 0;
    row->count = row->filled = 0;
    for (int numbers = 0;; at += delimiter != ' ') {
        Cell cell;
        at = skip_padding(at, delimiter);
        const char *end = *at == '"' ? read_quoted(at, delimiter, row->comment, &cell) : NULL;
        at = end ? end : read_plain(at, delimiter, &cell);
        if (row->count < CSV_MOST_COLUMNS) {
            row->cells[row->count++] = cell;
            row->filled = cell_is_empty(cell) ? row->filled : row->count;
        }
        numbers += row->count > 1 && !cell_is_empty(cell) && strchr("-0123456789", *cell.start);
        if (ends_line(*at)) {
            row->comment &= !quoted || numbers < 2; // a quoted name such as "#1" is data
            row->end = at;
            return at + (*at == '\n');
        }
    }
}

const char *csv_next_row(const char *start, char delimiter, Row *row) {
    while (*start) {
        start = csv_split(start, delimiter, row);
        if (!row->comment && row->filled > 0) {
            return start;
        }
    }
    return NULL;
}

bool cell_has(Cell cell, const char *word) {
    while (cell.end - cell.start >= (ptrdiff_t)strlen(word) && !text_has_prefix(cell.start, word)) {
        cell.start++;
    }
    return cell.end - cell.start >= (ptrdiff_t)strlen(word);
}

bool cell_is_among(Cell cell, const char *words) {
    char word[16] = "";
    int length = snprintf(word, sizeof word, " %.*s ", (int)(cell.end - cell.start), cell.start);
    return length < (int)sizeof word && cell_has((Cell){words, strchr(words, '\0')}, word);
}

int cell_differences(Cell a, Cell b) {
    int count = 0;
    for (; !cell_is_empty(a) && !cell_is_empty(b); a.start++, b.start++) {
        count += *a.start != *b.start;
    }
    return count + (int)(a.end - a.start + (b.end - b.start));
}

Excerpt cell_excerpt(Cell cell) {
    Excerpt excerpt = {""};
    size_t length = 0;
    for (const char *at = cell.start; at < cell.end && length < sizeof excerpt.text - 1; at++) {
        if (!utf8_continues(*at) && length >= sizeof excerpt.text - 8) {
            memcpy(excerpt.text + length, "...", 4);
            break;
        }
        excerpt.text[length++] = (char)((unsigned char)*at < ' ' ? ' ' : *at);
    }
    return excerpt;
}
