#include "app/cli/variation.h"

#include "base/number.h"
#include "formats/json_walk.h"

#include <string.h>

#define LARGEST_EXACT 9007199254740992.0
// A step such as 1/3 cannot be written exactly, and should still reach the last value.
#define RANGE_SLACK 1e-9

enum {
    MOST_DECIMALS = 22 // as far as powers of ten are exact
};

typedef struct Range {
    double first, last, step;
    double scale; // the three above are multiplied by it
} Range;

static bool add_value(Variation *variation, const char *text, Error *error) {
    bool added = list_append(&variation->starts, &variation->values.length, sizeof(size_t));
    text_add_bytes(&variation->values, text, strlen(text) + 1);
    return (added && !variation->values.failed) || error_set(error, "there is not enough memory");
}

static bool is_whole_at(double number, double scale) {
    return fabs(number * scale) <= LARGEST_EXACT && round(number * scale) / scale == number;
}

// Counted in its last decimal place, a range is whole numbers, which do not drift.
static Range in_whole_numbers(Range range) {
    double scale = 1;
    for (int i = 0; i <= MOST_DECIMALS; i++, scale *= 10) {
        if (is_whole_at(range.first, scale) && is_whole_at(range.step, scale)) {
            double last = range.last * scale;
            return (Range){round(range.first * scale),
                           is_whole_at(range.last, scale) ? round(last) : last,
                           round(range.step * scale), scale};
        }
    }
    return range;
}

static bool add_range(Variation *variation, Range range, Error *error) {
    if (range.step == 0) {
        return error_set(error, "the step cannot be 0");
    }
    range = in_whole_numbers(range);
    double steps = floor((range.last - range.first) / range.step + RANGE_SLACK);
    if (steps < 0) {
        return error_set(error, "the step leads away from the last value");
    }
    if (!(steps + variation->starts.count < MOST_SWEEP_RUNS)) {
        return error_set(error, "that is more than the limit of %d runs", MOST_SWEEP_RUNS);
    }
    bool added = true;
    for (int i = 0; i <= (int)steps && added; i++) {
        double value = range.first + i * range.step;
        value = (value - range.last) * range.step > 0 ? range.last : value;
        added = add_value(variation, number_text(value / range.scale).text, error);
    }
    return added;
}

static char *trimmed(char *text) {
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--) {
        text[end - 1] = '\0';
    }
    return text + strspn(text, " ");
}

static bool add_item(Variation *variation, char *item, Error *error) {
    if (strchr(item, ':') && item[strspn(item, "0123456789+-.eE: ")] == '\0') {
        double numbers[3];
        for (int i = 0; i < 3; i++) {
            char *colon = item + strcspn(item, ":");
            bool is_ended = *colon == '\0';
            *colon = '\0';
            if (is_ended != (i == 2) || !number_parse(trimmed(item), &numbers[i])) {
                return error_set(error, "a range is three numbers, FIRST:LAST:STEP");
            }
            item = colon + 1;
        }
        return add_range(variation, (Range){numbers[0], numbers[1], numbers[2], 1}, error);
    }
    json_t *value = json_walk_value(item);
    bool is_valid = value != NULL;
    json_decref(value);
    if (!is_valid) {
        return item[0] == '\0' ? error_set(error, "a value is missing")
                               : error_set(error, "%.100s is not JSON", item);
    }
    return add_value(variation, item, error);
}

// Up to the first comma that is not inside brackets or quotes.
static size_t item_length(const char *text) {
    int depth = 0;
    bool is_quoted = false;
    size_t length = 0;
    for (; text[length] && (text[length] != ',' || depth > 0 || is_quoted); length++) {
        char letter = text[length];
        if (is_quoted && letter == '\\' && text[length + 1]) {
            length++;
        } else if (letter == '"') {
            is_quoted = !is_quoted;
        } else if (!is_quoted) {
            depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        }
    }
    return length;
}

bool variation_parse(Variation *variation, const char *argument, Error *error) {
    *variation = (Variation){0};
    const char *next = strchr(argument, '=');
    if (!next || next == argument) {
        return error_set(error, "--vary needs PATH=A,B,C or PATH=FIRST:LAST:STEP, not \"%.200s\"",
                         argument);
    }
    text_add_bytes(&variation->path, argument, (size_t)(next - argument));
    bool added = true;
    while (added && *next++ != '\0') {
        size_t length = item_length(next);
        Text item = {0};
        text_add_bytes(&item, next, length);
        added = add_item(variation, trimmed(item.bytes ? item.bytes : (char[]){""}), error);
        text_free(&item);
        next += length;
    }
    return added || error_set(error, "--vary %.200s: %s", argument, error->message);
}

void variation_free(Variation *variation) {
    text_free(&variation->path);
    text_free(&variation->values);
    list_free(&variation->starts);
}
