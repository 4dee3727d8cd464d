#include "sim/series.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

// A sample is a flag that it has been taken, each track's quantities, and then the readings.
static size_t sample_size(const Series *series) {
    return (size_t)(1 + (1 + series->subject_count) * QUANTITY_COUNT + series->reading_count) *
           sizeof(double);
}

static double *sample_at(const Series *series, int index) {
    return list_at(&series->samples, index, sample_size(series));
}

static double *track_in(double *sample, int track) {
    return sample + 1 + (ptrdiff_t)track * QUANTITY_COUNT;
}

static bool is_taken(const Series *series, int index) {
    return index >= 0 && index < series->samples.count && *sample_at(series, index) != 0;
}

static double *values_at(const Series *series, int track, int index) {
    double *of = is_taken(series, index) ? track_in(sample_at(series, index), track) : NULL;
    return of && !isnan(of[QUANTITY_MASS]) ? of : NULL;
}

const double *series_at(const Series *series, int track, int index) {
    return track <= series->subject_count ? values_at(series, track, index) : NULL;
}

double series_reading(const Series *series, int reading, int index) {
    return reading < series->reading_count && is_taken(series, index)
               ? track_in(sample_at(series, index), 1 + series->subject_count)[reading]
               : NAN;
}

void series_free(Series *series) {
    list_free(&series->samples);
    series->halvings = series->derived = series->things = 0;
    series->is_starved = false;
}

bool series_copy(Series *to, const Series *from) {
    series_free(to);
    *to = *from;
    to->samples = (List){0};
    if (from->samples.count == 0 ||
        !list_resize(&to->samples, from->samples.count, sample_size(from))) {
        return false;
    }
    memcpy(to->samples.items, from->samples.items, (size_t)from->samples.count * sample_size(from));
    return true;
}

void series_select(Series *series, const Subject *subject) {
    for (int i = 0; i < series->subject_count; i++) {
        if (strcmp(series->subjects[i].label, subject->label) == 0) {
            return;
        }
    }
    if (series->subject_count < MOST_SUBJECTS) {
        series_free(series);
        series->subjects[series->subject_count++] = *subject;
    }
}

void series_select_none(Series *series) {
    series_free(series);
    series->subject_count = 0;
}

void series_forget_from(Series *series, int64_t tick) {
    if (tick == 0) {
        series_free(series); // another document may have other readings
        return;
    }
    series->samples.count = int_min(series->samples.count, series_index(series, tick - 1) + 1);
    series->derived = int_min(series->derived, series->samples.count);
}

// ---- Taking samples

typedef struct Taking {
    Series *series;
    double *sample;
    int things, readings;
} Taking;

static void add_object(double *of, const SceneObject *object) {
    if (isnan(of[QUANTITY_MASS])) {
        memset(of, 0, QUANTITY_COUNT * sizeof *of);
    }
    // A running mean, which for one body is exactly what a trace would write.
    of[QUANTITY_MASS] += object->mass;
    double share = of[QUANTITY_MASS] > 0 ? object->mass / of[QUANTITY_MASS] : 1;
    const Quantity means[] = {QUANTITY_X,  QUANTITY_Y,    QUANTITY_VX,
                              QUANTITY_VY, QUANTITY_SPIN, QUANTITY_RAW_ANGLE};
    const double values[] = {object->pos.x, object->pos.y, object->vel.x,
                             object->vel.y, object->spin,  object->angle};
    for (int i = 0; i < COUNT_OF(means); i++) {
        of[means[i]] = scalar_lerp(of[means[i]], values[i], share);
    }
    of[QUANTITY_MOMENTUM_X] += object->mass * object->vel.x;
    of[QUANTITY_MOMENTUM_Y] += object->mass * object->vel.y;
    of[QUANTITY_KINETIC] += object_kinetic_energy(object);
    of[QUANTITY_ROTATIONAL] += object_rotational_energy(object);
    of[QUANTITY_POTENTIAL] += object_potential_energy(object);
    of[QUANTITY_STAMP] += object->id + 0.5 + object->gravity.x + PI * object->gravity.y;
}

static void take_object(const SceneObject *object, void *context) {
    Taking *taking = context;
    taking->things++;
    add_object(track_in(taking->sample, TRACK_SCENE), object);
    for (int i = 0; i < taking->series->subject_count; i++) {
        double *of = track_in(taking->sample, 1 + i);
        if (isnan(of[QUANTITY_MASS]) && subject_matches(&taking->series->subjects[i], object)) {
            add_object(of, object);
        }
    }
}

void measurement_name(const Measurement *measurement, char *name, size_t size) {
    if (measurement->name) {
        utf8_copy(name, size, measurement->name);
    } else if (measurement->noun) {
        snprintf(name, size, "%s %d", measurement->noun, measurement->number);
        name[0] = (char)toupper(name[0]);
    } else {
        name[0] = '\0';
    }
}

static void label_reading(const Measurement *measurement, void *context) {
    Series *series = context;
    if (measurement->is_plotted && series->reading_count < MOST_READINGS) {
        ReadingLabel *label = &series->readings[series->reading_count++];
        *label = (ReadingLabel){.quantity = measurement->quantity, .unit = measurement->unit};
        measurement_name(measurement, label->owner, sizeof label->owner);
    }
}

static void take_reading(const Measurement *measurement, void *context) {
    Taking *taking = context;
    if (measurement->is_plotted && taking->readings < taking->series->reading_count) {
        track_in(taking->sample, 1 + taking->series->subject_count)[taking->readings++] =
            measurement->is_known ? measurement->value : NAN;
    }
}

static void make_room(Series *series, int64_t tick) {
    while (series_index(series, tick) >= MOST_SAMPLES) {
        series->samples.count = (series->samples.count + 1) / 2;
        for (int i = 1; i < series->samples.count; i++) {
            memcpy(sample_at(series, i), sample_at(series, 2 * i), sample_size(series));
        }
        series->halvings++;
        series->derived = 0;
    }
}

void series_take(Series *series, const Sim *sim) {
    const SceneKind *kind = sim->kind;
    if (!series->samples.items) {
        series->reading_count = 0;
        if (kind->readings) {
            kind->readings(sim, (MeasurementVisitor){label_reading, series});
        }
    }
    make_room(series, sim->core->tick);
    int index = series_index(series, sim->core->tick);
    if (series_tick(series, index) != sim->core->tick) {
        return;
    }
    if (index >= series->samples.count &&
        !list_resize(&series->samples, index + 1, sample_size(series))) {
        series->is_starved = true;
        return;
    }
    Taking taking = {series, sample_at(series, index)};
    taking.sample[0] = 1;
    for (int track = 0; track <= series->subject_count; track++) {
        track_in(taking.sample, track)[QUANTITY_MASS] = NAN;
    }
    kind->objects(sim, (ObjectVisitor){take_object, &taking});
    if (kind->readings) {
        kind->readings(sim, (MeasurementVisitor){take_reading, &taking});
    }
    Energy shared = kind->shared_energy ? kind->shared_energy(sim) : (Energy){0};
    for (int track = 0; track <= series->subject_count; track++, shared = (Energy){0}) {
        double *of = track_in(taking.sample, track);
        of[QUANTITY_KINETIC] += shared.kinetic;
        of[QUANTITY_ROTATIONAL] += shared.rotational;
        of[QUANTITY_POTENTIAL] += shared.potential;
        of[QUANTITY_SPEED] = vec2_length(vec2(of[QUANTITY_VX], of[QUANTITY_VY]));
        of[QUANTITY_ENERGY] =
            of[QUANTITY_KINETIC] + of[QUANTITY_ROTATIONAL] + of[QUANTITY_POTENTIAL];
        of[QUANTITY_STAMP] = kind->is_handled && kind->is_handled(sim) ? NAN : of[QUANTITY_STAMP];
    }
    series->things = int_max(series->things, taking.things);
    series->derived = int_min(series->derived, index);
}

// ---- What follows from neighbouring samples

// Whether the thing went from one to the other by its own motion.
static bool are_joined(const double *before, const double *after, double seconds) {
    if (!before || !after) {
        return false;
    }
    double gap = vec2_distance(vec2(before[QUANTITY_X], before[QUANTITY_Y]),
                               vec2(after[QUANTITY_X], after[QUANTITY_Y]));
    return gap <= 2 * (before[QUANTITY_SPEED] + after[QUANTITY_SPEED]) * seconds + 0.01;
}

static void derive(const Series *series, int track, int index) {
    double seconds = (double)series_tick(series, 1) * TICK_SECONDS;
    double *of = values_at(series, track, index);
    if (!of) {
        return;
    }
    const double *before = values_at(series, track, index - 1);
    const double *after = values_at(series, track, index + 1);
    const double *first = are_joined(before, of, seconds) ? before : of;
    const double *last = are_joined(of, after, seconds) ? after : of;
    double span = ((first != of) + (last != of)) * seconds;
    for (int axis = 0; axis < 2; axis++) {
        double change = last[QUANTITY_VX + axis] - first[QUANTITY_VX + axis];
        of[QUANTITY_AX + axis] = span > 0 ? change / span : NAN;
        of[QUANTITY_FORCE_X + axis] = of[QUANTITY_MASS] * of[QUANTITY_AX + axis];
    }
    of[QUANTITY_ANGLE] = of[QUANTITY_RAW_ANGLE];
    of[QUANTITY_HEAT] = before ? before[QUANTITY_HEAT] : 0;
    if (first != of) {
        double turn = (first[QUANTITY_SPIN] + of[QUANTITY_SPIN]) / 2 * seconds;
        of[QUANTITY_ANGLE] = first[QUANTITY_ANGLE] + turn +
                             trig_wrap(of[QUANTITY_RAW_ANGLE] - first[QUANTITY_RAW_ANGLE] - turn);
        if (first[QUANTITY_STAMP] == of[QUANTITY_STAMP]) {
            of[QUANTITY_HEAT] += first[QUANTITY_ENERGY] - of[QUANTITY_ENERGY];
        }
    }
    of[QUANTITY_TOTAL] = of[QUANTITY_ENERGY] + of[QUANTITY_HEAT];
}

static int first_missing(const Series *series, int index, int last) {
    while (index <= last && is_taken(series, index)) {
        index++;
    }
    return index;
}

void series_fill(Series *series, Timeline *timeline, int64_t from, int effort) {
    int64_t now = timeline_tick(timeline);
    make_room(series, now);
    int last = series_index(series, now);
    if (!is_taken(series, last)) {
        series_take(series, timeline->sim);
    }
    for (int index = first_missing(series, series_index(series, from), last);
         index <= last && !series->is_starved; index = first_missing(series, index, last)) {
        const Sim *past = timeline_peek(timeline, series_tick(series, index), &effort);
        if (!past) {
            break;
        }
        series_take(series, past);
    }
    for (int index = int_max(series->derived - 1, 0); index < series->samples.count; index++) {
        for (int track = 0; track <= series->subject_count; track++) {
            derive(series, track, index);
        }
    }
    series->derived = series->samples.count;
}

bool series_is_full(const Series *series, int64_t from, int64_t now) {
    int last = series_index(series, now);
    return series->is_starved || first_missing(series, series_index(series, from), last) > last;
}
