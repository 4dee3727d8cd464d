// `carom sweep`: one run for each combination of values, and a CSV table of what was measured. The
// table is printed at the end, so that a sweep that fails prints none of it.
#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/cursor.h"
#include "app/cli/outputs.h"
#include "app/cli/variation.h"
#include "formats/json_walk.h"
#include "formats/report.h"
#include "formats/trace.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct Axis {
    Variation variation;
    int at;
    Text setting; // PATH=VALUE for the run in hand
} Axis;

typedef struct Measure {
    const char *path;
    int found, missed; // runs
    Error cause;       // of the latest miss
} Measure;

typedef struct Sweep {
    const Options *options;
    Opened opened;
    Source scene;
    ScriptCursor script;
    Axis *axes;
    Measure *measures;
    const char **overrides; // the options', then one for each axis
    int axis_count, measure_count;
    int runs;
    ProgressLine progress;
    Text table;
} Sweep;

static void put_cell(Text *table, int column, const json_t *value) {
    text_add(table, column > 0 ? "," : "");
    if (!value || json_is_null(value)) {
        return;
    }
    Text text = {0};
    if (!json_is_string(value)) {
        json_walk_write(value, &text);
    }
    if (json_is_number(value)) {
        text_add(table, text_string(&text));
    } else {
        trace_write_text(json_is_string(value) ? json_string_value(value) : text_string(&text),
                         table);
    }
    text_free(&text);
}

// A row that began at `start` and is one empty cell is quoted, since readers skip blank lines.
static void end_row(Sweep *sweep, size_t start) {
    bool is_blank = sweep->table.length == start && sweep->axis_count + sweep->measure_count > 0;
    text_add(&sweep->table, is_blank ? "\"\"\n" : "\n");
}

static void write_header(Sweep *sweep) {
    for (int i = 0; i < sweep->axis_count + sweep->measure_count; i++) {
        text_add(&sweep->table, i > 0 ? "," : "");
        trace_write_text(i < sweep->axis_count ? text_string(&sweep->axes[i].variation.path)
                                               : sweep->measures[i - sweep->axis_count].path,
                         &sweep->table);
    }
    end_row(sweep, 0);
}

static bool read_axes(Sweep *sweep, Error *error) {
    const char *const *arguments = sweep->options->variations.items;
    double runs = 1;
    for (int i = 0; i < sweep->axis_count; i++) {
        Variation *variation = &sweep->axes[i].variation;
        if (!variation_parse(variation, arguments[i], error)) {
            return false;
        }
        const char *path = text_string(&variation->path);
        for (int other = 0; other < i; other++) {
            if (strcmp(path, text_string(&sweep->axes[other].variation.path)) == 0) {
                return error_set(error, "--vary has %.200s twice", path);
            }
        }
        runs *= variation->starts.count;
        if (runs > MOST_SWEEP_RUNS) {
            return error_set(error, "--vary gives more than the limit of %d runs", MOST_SWEEP_RUNS);
        }
    }
    sweep->runs = (int)runs;
    return true;
}

// Says which run an error belongs to.
static Outcome fail_run(Sweep *sweep, bool is_usage, Error *error) {
    progress_end(&sweep->progress);
    for (int i = 0; i < sweep->axis_count; i++) {
        error_write(error, "%s%s%.200s%s", error->message, i == 0 ? " (with " : ", ",
                    text_string(&sweep->axes[i].setting), i == sweep->axis_count - 1 ? ")" : "");
    }
    return is_usage ? console_usage(error) : console_fail(error);
}

static Outcome load_run(Sweep *sweep, int run) {
    int fixed = sweep->options->overrides.count;
    for (int i = sweep->axis_count - 1; i >= 0; i--) {
        Axis *axis = &sweep->axes[i];
        axis->at = run % axis->variation.starts.count;
        run /= axis->variation.starts.count;
        text_cut(&axis->setting, 0);
        text_format(&axis->setting, "%s=%s", text_string(&axis->variation.path),
                    variation_value(&axis->variation, axis->at));
        sweep->overrides[fixed + i] = text_string(&axis->setting);
    }
    Overrides overrides = {sweep->overrides, fixed + sweep->axis_count, false};
    Error error;
    replay_free(&sweep->opened.replay);
    if (opened_read(&sweep->opened, &sweep->scene, &overrides, &error)) {
        return OUTCOME_SUCCESS;
    }
    if (overrides.at_fault && fixed == 0 && text_has_prefix(error.message, "--set")) {
        error_write(&error, "--vary%s", error.message + strlen("--set"));
    }
    return overrides.at_fault ? fail_run(sweep, true, &error) : console_fail(&error);
}

// A value out of range is most often an axis's last, and is better found before the work than
// after.
static Outcome try_far_ends(Sweep *sweep) {
    Outcome outcome = OUTCOME_SUCCESS;
    for (int i = sweep->axis_count - 1, stride = 1; i >= 0 && outcome == OUTCOME_SUCCESS; i--) {
        int count = sweep->axes[i].variation.starts.count;
        outcome = load_run(sweep, (count - 1) * stride);
        stride *= count;
    }
    return outcome;
}

static bool simulate(Sweep *sweep, int run, Text *report, Error *error) {
    Opened *opened = &sweep->opened;
    int64_t ticks = options_ticks(sweep->options, opened);
    Timeline timeline = {0};
    bool going =
        cursor_begin(&sweep->script, opened->replay.document->kind, error) &&
        timeline_start(&timeline, opened->replay.document, opened_timeline_setup(opened), error) &&
        cursor_apply(&sweep->script, &timeline, error) &&
        progress_update(&sweep->progress, run + 1, error);
    while (going && timeline_tick(&timeline) < ticks) {
        timeline_step(&timeline);
        going = cursor_apply(&sweep->script, &timeline, error) &&
                progress_update(&sweep->progress, run + 1, error);
    }
    if (going && timeline.desync >= 0) {
        opened_explain_desync(opened, timeline.desync, error);
        going = false;
    }
    if (going) {
        report_write(timeline.sim, report);
    }
    timeline_free(&timeline);
    return going;
}

static bool write_row(Sweep *sweep, json_t *report, bool is_last, Error *error) {
    size_t start = sweep->table.length;
    for (int i = 0; i < sweep->axis_count; i++) {
        const Axis *axis = &sweep->axes[i];
        json_t *value = json_walk_value(variation_value(&axis->variation, axis->at));
        put_cell(&sweep->table, i, value);
        json_decref(value);
    }
    for (int i = 0; i < sweep->measure_count; i++) {
        Measure *measure = &sweep->measures[i];
        json_t *value = NULL;
        Reach reach = json_walk_get(report, measure->path, &value, &measure->cause);
        measure->found += reach == REACH_VALUE;
        measure->missed += reach == REACH_NO_ITEM;
        if (reach == REACH_NOWHERE || (is_last && measure->missed > 0 && measure->found == 0)) {
            return error_set(error, "--measure %.200s: %s", measure->path, measure->cause.message);
        }
        put_cell(&sweep->table, sweep->axis_count + i, value);
    }
    end_row(sweep, start);
    return true;
}

static Outcome do_run(Sweep *sweep, int run) {
    Outcome outcome = load_run(sweep, run);
    if (outcome != OUTCOME_SUCCESS) {
        return outcome;
    }
    if (run == 0) {
        console_note(&sweep->opened.note);
    }
    Error error;
    Text text = {0};
    json_t *report = NULL;
    if (simulate(sweep, run, &text, &error)) {
        report = json_loads(text_string(&text), JSON_DECODE_INT_AS_REAL, NULL);
        error_write(&error, "carom: there is not enough memory for the report");
    }
    if (!report || !write_row(sweep, report, run == sweep->runs - 1, &error)) {
        outcome = fail_run(sweep, report != NULL, &error);
    }
    json_decref(report);
    text_free(&text);
    return outcome;
}

static Outcome perform(Sweep *sweep, const Library *library) {
    const Options *options = sweep->options;
    Error error;
    if (!read_axes(sweep, &error)) {
        return console_usage(&error);
    }
    if (!opened_find(&sweep->opened, library, options_file(options, 0), &sweep->scene, &error) ||
        (options->input && !source_read(&sweep->script.source, options->input, &error))) {
        return console_fail(&error);
    }
    if (!outputs_check(options, &sweep->opened, &error)) {
        return console_usage(&error);
    }
    write_header(sweep);
    sweep->progress = progress_begin("run", sweep->runs);
    Outcome outcome = try_far_ends(sweep);
    for (int run = 0; run < sweep->runs && outcome == OUTCOME_SUCCESS; run++) {
        outcome = do_run(sweep, run);
    }
    progress_end(&sweep->progress);
    if (system_is_interrupted()) {
        console_print(&sweep->table); // the rows that were finished
        return OUTCOME_FAILURE;
    }
    return outcome == OUTCOME_SUCCESS ? console_print(&sweep->table) : outcome;
}

Outcome command_sweep(const Options *options, const Library *library) {
    Sweep sweep = {.options = options,
                   .axis_count = options->variations.count,
                   .measure_count = options->measures.count};
    size_t axes = (size_t)sweep.axis_count;
    sweep.axes = calloc(axes + 1, sizeof *sweep.axes);
    sweep.measures = calloc((size_t)sweep.measure_count + 1, sizeof *sweep.measures);
    sweep.overrides =
        (const char **)calloc((size_t)options->overrides.count + axes + 1, sizeof(const char *));
    Outcome outcome = OUTCOME_FAILURE;
    if (sweep.axes && sweep.measures && sweep.overrides) {
        for (int i = 0; i < options->overrides.count; i++) {
            sweep.overrides[i] = ((const char *const *)options->overrides.items)[i];
        }
        for (int i = 0; i < sweep.measure_count; i++) {
            sweep.measures[i].path = ((const char *const *)options->measures.items)[i];
        }
        outcome = perform(&sweep, library);
    } else {
        console_fail(&(Error){"carom: there is not enough memory"});
    }
    for (int i = 0; sweep.axes && i < sweep.axis_count; i++) {
        variation_free(&sweep.axes[i].variation);
        text_free(&sweep.axes[i].setting);
    }
    free(sweep.axes);
    free(sweep.measures);
    free((void *)sweep.overrides);
    text_free(&sweep.table);
    cursor_free(&sweep.script);
    source_free(&sweep.scene);
    opened_free(&sweep.opened);
    return outcome;
}
