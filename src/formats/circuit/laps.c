// Laps are timed as at a circuit, between passes of a gate. Any one gate may be badly placed, in a
// pit lane or beside another straight, so many are tried along the recording.
#include "formats/circuit/laps.h"

#include "base/box.h"
#include "formats/circuit/smooth.h"

#include <assert.h>
#include <stdlib.h>

// How far apart, in metres, two passes of one place can be: the road's width and the GPS's error.
#define WIDEST_REACH 12.0
#define SAME_WAY 0.85 // the cosine of the angle between them
#define TYPICAL 0.1   // the share by which a lap's length may differ from the usual

enum {
    GATES = 128,
    SAMPLES = 512, // of the recording, for seeing what lies on a lap
    MOST_LAPS_A_GATE = 1024,
};

// The recording thinned, so that noise and stops add no length and its headings mean something.
typedef struct Step {
    Vec2 pos;
    double distance; // along the trace
    int source;      // the first of the points that it stands for
} Step;

typedef struct Pass {
    int step;
    double distance;
    Vec2 pos;
} Pass;

typedef struct Lap {
    Pass from, to;
    int gate;
} Lap;

typedef struct Finder {
    const CircuitPoint *points;
    int point_count;
    Step *steps;
    int step_count;
    double length, reach;
    Lap *laps;
    int lap_count;
} Finder;

static double lap_length(const Lap *lap) {
    return lap->to.distance - lap->from.distance;
}

static double reach_on(double lap_length) {
    return scalar_min(WIDEST_REACH, lap_length / 40);
}

// The first and last points stay as they are, since a short overlap shows only there.
static void trace(Finder *finder) {
    Box bounds = box_empty();
    for (int i = 0; i < finder->point_count; i++) {
        bounds = box_include(bounds, finder->points[i].pos);
    }
    double extent = vec2_length(box_size(bounds));
    double noise = smooth_noise(finder->points, finder->point_count);
    double radius = scalar_clamp(4 * noise, scalar_min(2, extent / 100), WIDEST_REACH);
    finder->reach = scalar_min(WIDEST_REACH, extent / 15);
    for (int i = 0, last = finder->point_count - 1; i <= last;) {
        CircuitPoint mean;
        int next = smooth_gather(finder->points, i, i == 0 ? 1 : last, radius, &mean);
        if (finder->step_count > 0) {
            finder->length += vec2_distance(finder->steps[finder->step_count - 1].pos, mean.pos);
        }
        finder->steps[finder->step_count++] = (Step){mean.pos, finder->length, i};
        i = next;
    }
}

static Pass pass_at(const Finder *finder, double distance) {
    int low = 0;
    for (int high = finder->step_count - 1; high - low > 1;) {
        int middle = (low + high) / 2;
        *(finder->steps[middle].distance <= distance ? &low : &high) = middle;
    }
    const Step *from = &finder->steps[low], *to = from + 1;
    double span = to->distance - from->distance;
    return (Pass){low, distance,
                  vec2_lerp(from->pos, to->pos, span > 0 ? (distance - from->distance) / span : 0)};
}

// A pass is the nearest approach, heading the gate's way, of each stretch that comes within reach.
static void time_laps(Finder *finder, int gate) {
    double distance = finder->length * gate / GATES;
    Vec2 at = pass_at(finder, distance).pos;
    Vec2 way = vec2_unit(
        vec2_sub(pass_at(finder, scalar_min(distance + finder->reach, finder->length)).pos,
                 pass_at(finder, positive_part(distance - finder->reach)).pos));
    Pass before = {.step = -1}, best = {.step = -1};
    double nearest = finder->reach;
    int room = MOST_LAPS_A_GATE;
    for (int i = 0; i + 1 < finder->step_count && room > 0; i++) {
        const Step *from = &finder->steps[i], *to = from + 1;
        double share = segment_share(from->pos, to->pos, at), span = to->distance - from->distance;
        Vec2 pos = vec2_lerp(from->pos, to->pos, share);
        double away = vec2_distance(pos, at);
        if (away < nearest && vec2_dot(vec2_sub(to->pos, from->pos), way) > SAME_WAY * span) {
            best = (Pass){i, from->distance + share * span, pos};
            nearest = away;
        }
        if (best.step >= 0 &&
            (i + 2 == finder->step_count || vec2_distance(to->pos, at) > 2 * finder->reach)) {
            Lap lap = {before, best, gate};
            if (before.step >= 0 &&
                vec2_distance(before.pos, best.pos) <= reach_on(lap_length(&lap))) {
                finder->laps[finder->lap_count++] = lap;
                room--;
            }
            before = best;
            best.step = -1;
            nearest = finder->reach;
        }
    }
}

static int compare_laps(const void *a, const void *b) {
    const Lap *first = a, *second = b;
    double longer = lap_length(first) - lap_length(second);
    return longer != 0                   ? (longer > 0) - (longer < 0)
           : first->gate != second->gate ? first->gate - second->gate
                                         : first->from.step - second->from.step;
}

// Keeps the laps of the usual length at the gate that has most of them, and closes them best.
static void keep_typical(Finder *finder) {
    Lap *laps = finder->laps;
    qsort(laps, (size_t)finder->lap_count, sizeof *laps, compare_laps);
    double total = 0, usual = 0;
    for (int i = 0; i < finder->lap_count; i++) {
        total += lap_length(&laps[i]);
    }
    for (int i = 0; total > 0 && i < finder->lap_count; i++) { // the median, by distance driven
        usual = lap_length(&laps[i]);
        total -= 2 * usual;
    }
    double merits[GATES + 1] = {0};
    int count = 0, best = 0;
    for (int i = 0; i < finder->lap_count; i++) {
        if (fabs(lap_length(&laps[i]) - usual) <= TYPICAL * usual) {
            merits[laps[i].gate] +=
                2 * WIDEST_REACH - vec2_distance(laps[i].from.pos, laps[i].to.pos);
            laps[count++] = laps[i];
        }
    }
    for (int gate = 0; gate <= GATES; gate++) {
        best = merits[gate] > merits[best] ? gate : best;
    }
    finder->lap_count = 0;
    for (int i = 0; i < count; i++) {
        if (laps[i].gate == best) {
            laps[finder->lap_count++] = laps[i];
        }
    }
}

static int nearest_point(const Finder *finder, int step, Vec2 to) {
    int best = finder->steps[step].source;
    int end = step + 2 < finder->step_count ? finder->steps[step + 2].source : finder->point_count;
    for (int i = best + 1; i < end; i++) {
        if (vec2_distance(finder->points[i].pos, to) <
            vec2_distance(finder->points[best].pos, to)) {
            best = i;
        }
    }
    return best;
}

// Gives the mean distance of the recording from the lap, up to the reach.
static double compare_with(const Finder *finder, const Lap *lap, Laps *found) {
    int first = nearest_point(finder, lap->from.step, lap->from.pos);
    *found = (Laps){first,
                    nearest_point(finder, lap->to.step, finder->points[first].pos) - first,
                    lap_length(lap),
                    1,
                    0,
                    finder->points[first].pos};
    double reach = reach_on(found->length), share = finder->length / SAMPLES, misfit = 0;
    for (int i = SAMPLES - 1; i >= 0; i--) {
        Pass sample = pass_at(finder, i * share);
        if (sample.distance >= lap->from.distance && sample.distance <= lap->to.distance) {
            continue;
        }
        double away = reach;
        for (const Step *step = &finder->steps[lap->from.step];
             step <= &finder->steps[lap->to.step]; step++) {
            away = scalar_min(away, segment_distance(step[0].pos, step[1].pos, sample.pos));
        }
        misfit += away / SAMPLES;
        if (away < reach) {
            found->passes += share / found->length;
            found->joins_at = sample.distance < lap->from.distance ? sample.pos : found->joins_at;
        } else {
            found->elsewhere += share;
        }
    }
    return misfit;
}

// A circuit may cross itself or use one straight twice, and a stage may loop round a roundabout.
// Neither is a recording of laps.
static bool explains_recording(const Finder *finder, const Laps *laps, double widest_gap) {
    Vec2 start = finder->steps[0].pos, end = finder->steps[finder->step_count - 1].pos;
    bool is_closed = vec2_distance(start, end) <= widest_gap;
    double cut = finder->length - laps->length, repeated = (laps->passes - 1) * laps->length;
    return laps->count >= 3 && laps->count + 1 < finder->point_count &&
           cut > scalar_min(1, laps->length / 1000) &&
           (repeated >= laps->elsewhere ||
            (laps->passes >= 2 && laps->elsewhere < 0.75 * finder->length) ||
            (!is_closed && laps->elsewhere < laps->length / 2));
}

static void find(Finder *finder, double widest_gap, Laps *laps) {
    trace(finder);
    for (int gate = 0; gate <= GATES; gate++) {
        time_laps(finder, gate);
    }
    keep_typical(finder);
    double least = INFINITY;
    for (int i = 0; i < finder->lap_count; i++) {
        // The best lap agrees with the others, and is quick: it has no spin, stop or pit lane.
        Laps found;
        double fault = (compare_with(finder, &finder->laps[i], &found) + 0.1) * found.count;
        if (fault < least && explains_recording(finder, &found, widest_gap)) {
            least = fault;
            *laps = found;
        }
    }
}

bool laps_find(const Survey *survey, Laps *laps, Error *error) {
    *laps = (Laps){0};
    int count = survey->points.count;
    SurveySize size;
    if (count < 5 || !survey_measure(survey, &size, error)) {
        return count < 5;
    }
    Finder finder = {survey->points.items, count, malloc((size_t)count * sizeof(Step)),
                     .laps = malloc((size_t)(GATES + 1) * (size_t)int_min(count, MOST_LAPS_A_GATE) *
                                    sizeof(Lap))};
    bool has_memory = finder.steps && finder.laps;
    if (has_memory) {
        find(&finder, size.widest_gap, laps);
    }
    free(finder.steps);
    free(finder.laps);
    return has_memory || survey_out_of_memory(survey, error);
}

// The lap ends a little to one side of its start. Spread over the whole lap, that leaves no step.
static void close_up(CircuitPoint *lap, int count) {
    Vec2 along = vec2_unit(vec2_sub(lap[count / 100 + 1].pos, lap[count - 1 - count / 100].pos));
    Vec2 step =
        vec2_scale(vec2_left(along), vec2_cross(along, vec2_sub(lap[count].pos, lap[0].pos)));
    for (int i = 1; i < count; i++) {
        lap[i].pos = vec2_along(lap[i].pos, step, -(double)i / count);
    }
}

bool laps_keep_one(Survey *survey, const Laps *laps, Error *error) {
    CircuitPoint *lap = survey_point(survey, laps->first);
    close_up(lap, laps->count);
    if (!smooth_lap(lap, laps->count, laps->length)) {
        return survey_out_of_memory(survey, error);
    }
    int count = 0, start = 0;
    for (int i = 0; i < laps->count; count++) {
        CircuitPoint mean;
        i = smooth_gather(lap, i, laps->count, scalar_min(1, laps->length / 1000), &mean);
        lap[count] = mean;
        if (vec2_distance(mean.pos, laps->joins_at) <
            vec2_distance(lap[start].pos, laps->joins_at)) {
            start = count;
        }
    }
    assert(count > 0);
    List order = {0};
    for (int i = 0; i <= count; i++) {
        if (!list_append(&order, &(int){laps->first + (start + i) % count}, sizeof(int))) {
            list_free(&order);
            return survey_out_of_memory(survey, error);
        }
    }
    bool kept = survey_keep(survey, &order, error);
    list_free(&order);
    survey_note(survey, "kept one lap of the %.1f recorded", laps->passes);
    if (laps->elsewhere > 0) {
        text_format(&survey->note, ", and left out %.0f m off the circuit", laps->elsewhere);
    }
    text_add(&survey->note, " (--set whole=true keeps it all)");
    return kept;
}
