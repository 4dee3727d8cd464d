#include "table.h"

#include "base/scalar.h"

#include <string.h>

typedef enum Column {
    COLUMN_WORKLOAD,
    COLUMN_ENGINE,
    COLUMN_TIME,
    COLUMN_RATIO,
    COLUMN_MEMORY,
    COLUMN_QUALITY,
    COLUMN_TARGET,
    COLUMN_MET,
    COLUMN_COUNT
} Column;

enum {
    CELL_SIZE = 128
};

typedef struct Line {
    char cells[COLUMN_COUNT][CELL_SIZE];
} Line;

static const Line heading = {
    {"Workload", "Engine", "Time", "Ratio", "MiB", "Quality", "Target", "Met"}};

#define set_cell(line, column, ...) snprintf((line)->cells[column], CELL_SIZE, __VA_ARGS__)

static int decimals_for_three_digits(double value) {
    return value < 10 ? 2 : value < 100 ? 1 : 0;
}

static void set_time(Line *line, double seconds, const char *unit) {
    static const char *const names[] = {"s", "ms", "us", "ns"};
    int scale = 0;
    for (; seconds < 1 && scale < COUNT_OF(names) - 1; scale++) {
        seconds *= 1000;
    }
    set_cell(line, COLUMN_TIME, "%.*f %s/%s", decimals_for_three_digits(seconds), seconds,
             names[scale], unit);
}

// NaN when either row is missing.
static double ratio_of(const Standing *standings, int row) {
    bool both =
        standings[0].outcome == OUTCOME_MEASURED && standings[row].outcome == OUTCOME_MEASURED;
    return both ? standings[row].result.seconds / standings[0].result.seconds : NAN;
}

static bool is_timed(Target target) {
    return target.at_least > 0 || target.at_most > 0;
}

int table_rival(const Workload *workload, const Standing *standings) {
    const char *named = workload->target.rival;
    int rival = -1;
    for (int row = 1; is_timed(workload->target) && workload->contenders[row].key; row++) {
        if (standings[row].outcome == OUTCOME_MEASURED &&
            (!named || strcmp(workload->contenders[row].name, named) == 0) &&
            (rival < 0 || standings[row].result.seconds < standings[rival].result.seconds)) {
            rival = row;
        }
    }
    return rival;
}

static void set_verdict(Line *line, const Workload *workload, const Standing *standings) {
    Target target = workload->target;
    bool flawed = false;
    for (int row = 0; workload->contenders[row].key; row++) {
        flawed |= standings[row].result.flawed;
    }
    int rival = table_rival(workload, standings);
    double ratio = rival >= 0 ? ratio_of(standings, rival) : NAN;
    bool slow = ratio < target.at_least || (target.at_most > 0 && ratio > target.at_most);
    const char *verdict = "yes";
    if (standings[0].outcome == OUTCOME_FAILED) {
        verdict = "no";
    } else if (slow || flawed) {
        verdict = !flawed ? "no: speed" : slow ? "no: both" : "no: quality";
    } else if (is_timed(target) && isnan(ratio)) {
        verdict = "no rival ran";
    }
    set_cell(line, COLUMN_TARGET, "%s", target.words);
    set_cell(line, COLUMN_MET, "%s", verdict);
}

static void set_figures(Line *line, const char *unit, const Standing *standings, int row) {
    const Result *result = &standings[row].result;
    if (standings[row].outcome == OUTCOME_FAILED) {
        set_cell(line, COLUMN_QUALITY, "the run failed");
        return;
    }
    set_time(line, result->seconds, unit);
    double ratio = ratio_of(standings, row);
    if (row > 0 && !isnan(ratio)) {
        set_cell(line, COLUMN_RATIO, "%.*fx", decimals_for_three_digits(ratio), ratio);
    }
    if (result->bytes > 0) {
        set_cell(line, COLUMN_MEMORY, "%.1f", result->bytes / (1024 * 1024));
    }
    set_cell(line, COLUMN_QUALITY, "%s", result->quality);
}

bool table_add(Table *table, const Workload *workload, const Standing *standings) {
    int first_line = table->lines.count;
    for (int row = 0; workload->contenders[row].key; row++) {
        if (standings[row].outcome == OUTCOME_SKIPPED) {
            continue;
        }
        Line *line = list_push(&table->lines, sizeof *line);
        if (!line) {
            return false;
        }
        if (table->lines.count == first_line + 1) {
            set_cell(line, COLUMN_WORKLOAD, "%s", workload->name);
        }
        set_cell(line, COLUMN_ENGINE, "%s%s", workload->contenders[row].name,
                 standings[row].cut_short ? " (once)" : "");
        set_figures(line, workload->unit, standings, row);
        if (row == 0 && workload->target.words) {
            set_verdict(line, workload, standings);
        }
    }
    if (workload->note && table->lines.count > first_line) {
        text_format(&table->notes, "- %s: %s\n", workload->name, workload->note);
    }
    return !table->notes.failed;
}

static bool holds_numbers(int column) {
    return column >= COLUMN_TIME && column <= COLUMN_MEMORY;
}

static void print_line(const Line *line, const int *widths, FILE *stream) {
    for (int column = 0; column < COLUMN_COUNT; column++) {
        int width = holds_numbers(column) ? widths[column] : -widths[column];
        fprintf(stream, "| %*s ", width, line->cells[column]);
    }
    fputs("|\n", stream);
}

void table_print(const Table *table, FILE *stream) {
    const Line *lines = table->lines.items;
    int widths[COLUMN_COUNT];
    Line rule = {0};
    for (int column = 0; column < COLUMN_COUNT; column++) {
        int width = (int)strlen(heading.cells[column]);
        for (int i = 0; i < table->lines.count; i++) {
            width = int_max(width, (int)strlen(lines[i].cells[column]));
        }
        widths[column] = width;
        memset(rule.cells[column], '-', (size_t)width);
        rule.cells[column][width - 1] = holds_numbers(column) ? ':' : '-';
    }
    print_line(&heading, widths, stream);
    print_line(&rule, widths, stream);
    for (int i = 0; i < table->lines.count; i++) {
        print_line(&lines[i], widths, stream);
    }
    fprintf(stream, "\n%s", text_string(&table->notes));
}

void table_free(Table *table) {
    list_free(&table->lines);
    text_free(&table->notes);
}
