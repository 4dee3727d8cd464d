#include "scenes/slopes/curves.h"

#include "sim/record.h"

#include <string.h>

#define ROUNDING 1e-6

static const Field knot_rows[] = {{.name = "pos", AS_POSITION, .help = "In the world."}};
static const FieldTable knot_table = {"knot", TABLE_OF(Vec2, knot_rows), .bare = true};

static const Field curve_rows[] = {
    {KEY(CurveRecord, points), AS_LIST(knot_table, MOST_KNOTS), .essential = true,
     .help = "It runs from the first to the last, and passes smoothly by the others."},
    {OPTIONAL_KEY(CurveRecord, length), AS_LENGTH(0, 1e9), .initial = {1},
     .help = "Where it stops, and the ink that it has taken; by default it is whole."},
};
const FieldTable curve_table = {"curve", TABLE_OF(CurveRecord, curve_rows), .no_default = true};

static int count_pieces(const Curve *curve) {
    Chain chain;
    curve_flatten(curve, &chain);
    return chain.count - 1;
}

static Curve curve_of(const CurveRecord *record) {
    Curve curve = {record->points.count, record->has_length ? record->length : INFINITY};
    memcpy(curve.knots, record->points.items, (size_t)curve.count * sizeof(Vec2));
    Chain chain;
    curve_flatten(&curve, &chain);
    curve.length = record->has_length ? curve.length : chain.length;
    return curve;
}

bool curves_check(const List *records, Fault *fault) {
    int pieces = 0;
    for (int i = 0; i < records->count; i++) {
        const CurveRecord *record = list_at(records, i, sizeof *record);
        if (record->points.count < 2) {
            return fault_set(fault, "goal", -1, "curve %d needs at least two points", i);
        }
        Curve curve = curve_of(record);
        pieces += count_pieces(&curve);
    }
    return pieces <= MOST_CURVE_PIECES ||
           fault_set(fault, "goal", -1,
                     "its curves bend so much that they pass the limit of %d pieces",
                     MOST_CURVE_PIECES);
}

Curves curves_create(Store *store, Lines *lines, const List *records, bool are_allowed) {
    Curves curves = {lines, are_allowed ? store_state(store, sizeof(CurveSet))
                                        : store_scratch(store, 1, sizeof(CurveSet))};
    lines->tail = curves.tail = store_picture(store, sizeof *curves.tail);
    for (int i = 0; i < records->count; i++) {
        curves.set->of[curves.set->count++] = curve_of(list_at(records, i, sizeof(CurveRecord)));
    }
    curves_lay(&curves);
    return curves;
}

void curves_lift(const Curves *curves) {
    World *world = curves->lines->world;
    for (; curves->tail->segments > 0; curves->tail->segments--) {
        world_remove_segment(world, world_counts(world).segments - 1);
    }
}

void curves_lay(const Curves *curves) {
    *curves->tail = (LinesTail){0};
    for (int i = 0; i < curves->set->count; i++) {
        Chain chain;
        curve_flatten(&curves->set->of[i], &chain);
        for (int k = 1; k < chain.count; k++) {
            lines_add(curves->lines, &(Line){chain.corners[k - 1], chain.corners[k]}, 1);
        }
        curves->tail->segments += chain.count - 1;
        curves->tail->ink += curves->set->of[i].length;
    }
}

int curves_pick(const Curves *curves, Vec2 point, double reach) {
    int picked = -1;
    for (int i = 0; i < curves->set->count; i++) {
        double distance = curve_distance(&curves->set->of[i], point);
        if (distance < reach) {
            reach = distance;
            picked = i;
        }
    }
    return picked;
}

static double ink_for(const Curves *curves, int index) {
    return lines_ink_left(curves->lines, -1) + (index < 0 ? 0 : curves->set->of[index].length);
}

Curve curves_fit(const Curves *curves, const Curve *wanted, int index) {
    Curve curve = {wanted->count, scalar_min(wanted->length, ink_for(curves, index))};
    // One that is moved stops at the edge, and keeps its shape.
    Box bounds = curves->lines->bounds, extent = curve_bounds(wanted);
    Vec2 back = vec2_add(vec2_sub(box_clamp(bounds, extent.min), extent.min),
                         vec2_sub(box_clamp(bounds, extent.max), extent.max));
    for (int i = 0; i < curve.count; i++) {
        curve.knots[i] = box_clamp(bounds, vec2_along(wanted->knots[i], back, index >= 0));
    }
    Chain chain;
    curve_flatten(&curve, &chain);
    curve.length = 0;
    double share = 1;
    for (int i = 1; i < chain.count && share == 1; i++) {
        Line piece = {chain.corners[i - 1], chain.corners[i]};
        share = lines_free_share(curves->lines, piece);
        curve.length += share * line_length(piece);
    }
    return curve;
}

const char *curves_refusal(const Curves *curves, const Curve *fitted, int index) {
    const CurveSet *set = curves->set;
    if (ink_for(curves, index) < SHORTEST_LINE - ROUNDING) {
        return "Out of ink: shorten or erase a line";
    }
    if (fitted->length < SHORTEST_LINE - ROUNDING ||
        (index >= 0 && fitted->length < set->of[index].length - SHORTEST_LINE / 10)) {
        return "You cannot draw there";
    }
    int pieces = count_pieces(fitted);
    for (int i = 0; i < set->count; i++) {
        pieces += i == index ? 0 : count_pieces(&set->of[i]);
    }
    return (index < 0 && set->count == MOST_CURVES) || pieces > MOST_CURVE_PIECES
               ? "No room for another curve: erase one"
               : NULL;
}

void curves_put(const Curves *curves, const Curve *fitted, int index) {
    curves->set->of[index < 0 ? curves->set->count++ : index] = *fitted;
}

void curves_take(const Curves *curves, int index) {
    CurveSet *set = curves->set;
    set->count--;
    memmove(&set->of[index], &set->of[index + 1], (size_t)(set->count - index) * sizeof(Curve));
    set->of[set->count] = (Curve){0};
}

void curves_report(const Curves *curves, JsonWriter *json) {
    json_open_rows(json, "curves");
    for (int i = 0; i < curves->set->count; i++) {
        Chain chain;
        curve_flatten(&curves->set->of[i], &chain);
        json_open_object(json, NULL);
        json_put_vector(json, "from", chain.corners[0]);
        json_put_vector(json, "to", chain.corners[chain.count - 1]);
        json_put_number(json, "length", curves->set->of[i].length);
        json_close(json);
    }
    json_close(json);
}

bool curves_capture(const Curves *curves, List *records) {
    for (int i = 0; i < records->count; i++) {
        record_free(&curve_table, list_at(records, i, sizeof(CurveRecord)));
    }
    records->count = 0;
    for (int i = 0; i < curves->set->count; i++) {
        const Curve *curve = &curves->set->of[i];
        CurveRecord *record = list_push(records, sizeof *record);
        if (!record) {
            return false;
        }
        *record = (CurveRecord){.length = curve->length, .has_length = true};
        if (!list_resize(&record->points, (int)curve->count, sizeof(Vec2))) {
            return false;
        }
        memcpy(record->points.items, curve->knots, (size_t)curve->count * sizeof(Vec2));
    }
    return true;
}
