#include "formats/tables.h"

#include "base/number.h"
#include "formats/trace.h"

#include <inttypes.h>

static void write_heading(const char *separator, const char *owner, const char *quantity,
                          const char *unit, Text *out) {
    Text heading = {0};
    text_format(&heading, *unit ? "%s%s%s (%s)" : "%s%s%s", owner, *owner ? " " : "", quantity,
                unit);
    text_add(out, separator);
    trace_write_text(text_string(&heading), out);
    out->failed = out->failed || heading.failed;
    text_free(&heading);
}

// What is not known is an empty cell.
static void write_number(const char *separator, double value, Text *out) {
    text_add(out, separator);
    text_add(out, isfinite(value) ? number_text(value).text : "");
}

static void write_sample(const Series *series, int track, int index, Text *out) {
    const double *of = series_at(series, track, index);
    if (!of) {
        return;
    }
    const Subject *subject = track == TRACK_SCENE ? NULL : &series->subjects[track - 1];
    int64_t tick = series_tick(series, index);
    text_format(out, "%" PRId64 ",%s,", tick, number_text((double)tick / TICKS_PER_SECOND).text);
    if (subject && !subject->word[0] && subject->id >= 0) {
        text_format(out, "%d", subject->id);
    } else {
        trace_write_text(!subject           ? "scene"
                         : subject->word[0] ? subject->word
                                            : subject->label,
                         out);
    }
    for (Quantity quantity = 0; quantity < QUANTITY_EXPORTED; quantity++) {
        write_number(
            ",", (quantity == QUANTITY_HEAT ? series_at(series, TRACK_SCENE, index) : of)[quantity],
            out);
    }
    for (int i = 0; i < series->reading_count; i++) {
        write_number(",", series_reading(series, i, index), out);
    }
    text_add(out, "\n");
}

void tables_write_series(const Series *series, int64_t from, int64_t to, Text *out) {
    text_add(out, TRACE_COLUMNS ",speed,momentum_x,momentum_y,kinetic,rotational,potential,energy,"
                                "ax,ay,force_x,force_y,angle,spin,scene_heat");
    for (const ReadingLabel *label = series->readings;
         label < series->readings + series->reading_count; label++) {
        write_heading(",", label->owner, label->quantity, label->unit, out);
    }
    text_add(out, "\n");
    for (int index = series_index(series, from); index <= series_index(series, to); index++) {
        for (int track = int_min(series->subject_count, 1); track <= series->subject_count;
             track++) {
            write_sample(series, track, index, out);
        }
    }
}

void tables_write_results(const Results *results, const char *separator, Text *out) {
    int order[RESULT_COLUMNS], count = results_order(results, order);
    text_add(out, "trial");
    for (int i = 0; i < count; i++) {
        const ResultColumn *column = &results->columns[order[i]];
        write_heading(separator, column->owner, column->quantity, column->unit, out);
    }
    text_add(out, "\n");
    for (int row = 0; row < results->rows.count; row++) {
        text_format(out, "%d", results->dropped + row + 1);
        for (int i = 0; i < count; i++) {
            write_number(separator, results_row(results, row)->of[order[i]], out);
        }
        text_add(out, "\n");
    }
}
