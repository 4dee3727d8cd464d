#include "sim/results.h"

#include "base/hash.h"
#include "sim/lesson/trial.h"
#include "sim/series.h"

#include <string.h>

static ResultRow *row_at(Results *results, int index) {
    return list_at(&results->rows, index, sizeof(ResultRow));
}

static ResultColumn column_of(const char *owner, const char *quantity, const char *unit) {
    ResultColumn column = {0};
    snprintf(column.owner, sizeof column.owner, "%s", owner);
    snprintf(column.quantity, sizeof column.quantity, "%s", quantity);
    snprintf(column.unit, sizeof column.unit, "%s", unit ? unit : "");
    return column;
}

static int find_column(const Results *results, const ResultColumn *column) {
    for (int i = 0; i < results->column_count; i++) {
        const ResultColumn *other = &results->columns[i];
        if (strcmp(other->owner, column->owner) == 0 &&
            strcmp(other->quantity, column->quantity) == 0) {
            return i;
        }
    }
    return -1;
}

// A new column has `earlier` in the rows that were kept before it. -1 when there is no room.
static int column_for(Results *results, const ResultColumn *column, double earlier) {
    int found = find_column(results, column), inputs = 0;
    if (found >= 0) {
        return found;
    }
    for (int i = 0; i < results->column_count; i++) {
        inputs += results->columns[i].is_input;
    }
    if (results->column_count == RESULT_COLUMNS ||
        (column->is_input && inputs >= RESULT_INPUT_COLUMNS)) {
        return -1;
    }
    for (int row = 0; row < results->rows.count; row++) {
        row_at(results, row)->of[results->column_count] = row < results->kept ? earlier : NAN;
    }
    results->columns[results->column_count] = *column;
    return results->column_count++;
}

static void put(Results *results, int column, double value) {
    if (column >= 0) {
        row_at(results, results->rows.count - 1)->of[column] = value;
    }
}

static bool begin_row(Results *results) {
    ResultRow *row = list_push(&results->rows, sizeof *row);
    for (int i = 0; row && i < RESULT_COLUMNS; i++) {
        row->of[i] = NAN;
    }
    return row;
}

static void put_measurement(const Measurement *measurement, void *context) {
    if (measurement->is_result && measurement->is_known) {
        ResultColumn column = column_of("", measurement->quantity, measurement->unit);
        measurement_name(measurement, column.owner, sizeof column.owner);
        put(context, column_for(context, &column, NAN), measurement->value);
    }
}

// An input has no column until it differs from the `first` row's.
static void put_if_varied(Results *results, ResultColumn column, double first, double value) {
    column.is_input = true;
    if (find_column(results, &column) >= 0 || value != first) {
        put(results, column_for(results, &column, first), value);
    }
}

// ---- The numbers of the scene

typedef struct Inputs {
    Results *results;
    bool is_first; // they are being noted, and not compared
    int count;
} Inputs;

typedef struct Source {
    const FieldTable *table;
    const void *record;
    int index; // in its list, or -1 at the top of the scene
} Source;

static void put_input(Results *results, Source place, const Field *field, int part, double first,
                      double value) {
    const Field *name = field_with_role(place.table, FIELD_ROLE_NAME);
    Measurement owner = {name ? *(char *const *)field_of(name, place.record) : NULL,
                         place.index < 0 ? NULL : place.table->noun, .number = place.index};
    ResultColumn column = column_of("", "", field->unit);
    measurement_name(&owner, column.owner, sizeof column.owner);
    snprintf(column.quantity, sizeof column.quantity, "%s%s", field->name,
             field_number_count(field) == 1 ? ""
             : part == 0                    ? " x"
                                            : " y");
    put_if_varied(results, column, first, value);
}

static void take_input(Inputs *inputs, Source place, const Field *field, int part, double value) {
    Results *results = inputs->results;
    const uintptr_t parts[] = {(uintptr_t)field, (uintptr_t)place.index, (uintptr_t)part};
    uint64_t key = hash_bytes(0, parts, sizeof parts);
    if (inputs->is_first) {
        results->inputs[results->input_count++] = (struct ResultInput){key, value};
    }
    // Unless the scene has gained or lost a thing, it is the first that is tried.
    for (int tried = 0; !inputs->is_first && tried < results->input_count; tried++) {
        const struct ResultInput *first =
            &results->inputs[(inputs->count + tried) % results->input_count];
        if (first->key == key) {
            put_input(results, place, field, part, first->value, value);
            break;
        }
    }
    inputs->count++;
}

static void walk_inputs(Inputs *inputs, Source place) {
    for (const Field *field = place.table->rows; field < place.table->rows + place.table->count;
         field++) {
        if (field->of_run || !field_is_given(field, place.record)) {
            continue;
        }
        if (field->type == FIELD_LIST && place.index < 0 && !field->table->is_instrument) {
            const List *list = field_of(field, place.record);
            for (int i = 0; i < list->count && inputs->count < RESULT_INPUTS; i++) {
                walk_inputs(inputs,
                            (Source){field->table, list_at(list, i, field->table->size), i});
            }
        } else if (field->type >= FIELD_INT && field->type <= FIELD_VECTOR) {
            double numbers[4];
            field_get(field, place.record, numbers);
            for (int k = 0; k < field_number_count(field) && inputs->count < RESULT_INPUTS; k++) {
                take_input(inputs, place, field, k, numbers[k]);
            }
        }
    }
}

static void put_inputs(Results *results, const Sim *sim) {
    Inputs inputs = {results, results->kept == 0};
    results->input_count = inputs.is_first ? 0 : results->input_count;
    walk_inputs(&inputs, (Source){sim->kind->settings, sim->settings, -1});
    walk_inputs(&inputs, (Source){sim->kind->content, sim->document->content, -1});
}

// ---- A lesson

static bool has_own_results(const Sim *sim) {
    return sim->trial && sim->document->head.lesson.results.count > 0;
}

static void put_sliders(Results *results, const Sim *sim) {
    const Lesson *lesson = &sim->document->head.lesson;
    results->input_count = results->kept == 0 ? 0 : results->input_count;
    for (int i = 0; i < lesson->sliders.count; i++) {
        const LessonSlider *slider = lesson_slider(lesson, i);
        double value = trial_slider(sim->trial, i);
        if (i == results->input_count) {
            results->inputs[results->input_count++] = (struct ResultInput){.value = value};
        }
        put_if_varied(results,
                      column_of("", slider->label ? slider->label : slider->name, slider->unit),
                      results->inputs[i].value, value);
    }
}

static void put_findings(Results *results, const Sim *sim) {
    const Lesson *lesson = &sim->document->head.lesson;
    for (int i = 0; i < lesson->results.count; i++) {
        const LessonResult *result = lesson_result(lesson, i);
        const char *label = result->label ? result->label : result->name;
        if (result->formula && !result->hidden) {
            ResultColumn column = column_of(label, "formula", result->unit);
            put(results, column_for(results, &column, NAN), sim->trial->findings->theories[i]);
        }
        if (result->measured && !result->hidden) {
            ResultColumn column = column_of(label, "measured", result->unit);
            put(results, column_for(results, &column, NAN), sim->trial->findings->measurements[i]);
        }
    }
}

// ---- Rows

static void put_run(Results *results, const Sim *sim, const Subject *subject) {
    SceneObject object = {0};
    bool is_there = subject && pick_subject(sim, subject, &object);
    const char *name = subject ? subject->label : NULL;
    const Measurement own[] = {
        {NULL, NULL, "time", "s", .is_known = true, .value = sim_time(sim)},
        {name, NULL, "x", "m", .is_known = is_there, .value = object.pos.x},
        {name, NULL, "y", "m", .is_known = is_there, .value = object.pos.y},
        {name, NULL, "speed", "m/s", .is_known = is_there, .value = vec2_length(object.vel)}};
    if (sim->kind->readings) {
        sim->kind->readings(sim, (MeasurementVisitor){put_measurement, results});
    }
    for (int i = 0; i < COUNT_OF(own); i++) {
        Measurement measurement = own[i];
        measurement.is_result = true;
        put_measurement(&measurement, results);
    }
}

bool results_are_shots(const Sim *sim) {
    return sim->kind->trials && !has_own_results(sim);
}

static int trial_count(const Sim *sim) {
    return results_are_shots(sim) ? sim->kind->trials(sim, -1, (MeasurementVisitor){0}) : 0;
}

void results_update(Results *results, const Sim *sim, const Subject *subject) {
    results->rows.count = results->kept;
    results->column_count = results->kept_columns;
    if (has_own_results(sim)) {
        // An export must not give away a prediction.
        if (!trial_is_asking(sim) && begin_row(results)) {
            put_sliders(results, sim);
            put_findings(results, sim);
        }
        return;
    }
    if (!results_are_shots(sim)) {
        if (begin_row(results)) {
            put_inputs(results, sim);
            put_run(results, sim, subject);
        }
        return;
    }
    int count = trial_count(sim);
    results->trials_taken = int_min(results->trials_taken, count);
    for (int i = results->trials_taken; i < count && begin_row(results); i++) {
        sim->kind->trials(sim, i, (MeasurementVisitor){put_measurement, results});
    }
}

void results_keep(Results *results, const Sim *sim, const Subject *subject) {
    results_update(results, sim, subject);
    results->kept = results->rows.count;
    results->kept_columns = results->column_count;
    results->trials_taken = trial_count(sim);
    for (; results->kept > RESULT_ROWS; results->dropped++) {
        results_remove(results, 0);
    }
}

void results_remove(Results *results, int row) {
    if (row < results->kept) {
        list_remove(&results->rows, row, sizeof(ResultRow));
        results->kept--;
        results->kept_columns = results->kept > 0 ? results->kept_columns : 0;
    }
}

void results_clear(Results *results, const Sim *sim) {
    results_free(results);
    results->trials_taken = trial_count(sim);
}

void results_free(Results *results) {
    list_free(&results->rows);
    results->kept = results->kept_columns = results->column_count = results->dropped = 0;
}

int results_order(const Results *results, int order[RESULT_COLUMNS]) {
    int count = 0;
    for (int inputs = 1; inputs >= 0; inputs--) {
        for (int i = 0; i < results->column_count; i++) {
            if (results->columns[i].is_input == inputs) {
                order[count++] = i;
            }
        }
    }
    return count;
}
