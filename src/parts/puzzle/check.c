#include "parts/puzzle/check.h"

#include <string.h>

#define LEAST_PART_SIZE 0.01

typedef enum Need {
    NEVER,
    MAYBE,
    ALWAYS
} Need;

static bool check_name(const ConditionRecord *condition, const char *key, const char *name,
                       Need need, Error *error) {
    const char *type = condition_type_names[condition->type];
    if (!name && need == ALWAYS) {
        return error_set(error, "`%s` needs `%s`, a name", type, key);
    }
    return !name || need != NEVER || error_set(error, "`%s` has no use for `%s`", type, key);
}

static bool check_condition(const ConditionRecord *condition, const WiringContent *wiring,
                            const Names *names, Error *error) {
    static const struct {
        Need thing, zone, other;
    } needs[] = {[CONDITION_REACH] = {ALWAYS, ALWAYS, NEVER},
                 [CONDITION_TOUCH] = {ALWAYS, NEVER, ALWAYS},
                 [CONDITION_TOPPLE] = {ALWAYS, NEVER, NEVER},
                 [CONDITION_STAY] = {ALWAYS, MAYBE, NEVER},
                 [CONDITION_COLLECT] = {NEVER, ALWAYS, NEVER}};
    if (!check_name(condition, "thing", condition->thing, needs[condition->type].thing, error) ||
        !check_name(condition, "zone", condition->zone, needs[condition->type].zone, error) ||
        !check_name(condition, "other", condition->other, needs[condition->type].other, error)) {
        return false;
    }
    if (condition->other && strcmp(condition->thing, condition->other) == 0) {
        return error_set(error, "\"%.60s\" cannot touch itself", condition->thing);
    }
    if (condition->type == CONDITION_TOUCH && condition->seconds > 0) {
        return error_set(error, "`touch` is met at once, so it has no use for `seconds`");
    }
    PartId zone = names_find(names, condition->zone);
    return zone.type != PART_SENSOR || sensor_has_area(sensor_record(wiring, zone.index)) ||
           error_set(error, "`zone` is \"%.60s\", which is a %s and not a zone, button or beam",
                     condition->zone, sensor_type_names[sensor_record(wiring, zone.index)->type]);
}

static bool check_item(const BinRecord *item, Error *error) {
    if (item->has_size && item->part != BIN_PLANK && item->part != BIN_BOX &&
        item->part != BIN_SEESAW) {
        return error_set(error, "a %s has no `size`; it has a `%s`", bin_part_names[item->part],
                         item->part == BIN_BALL                ? "radius"
                         : bin_part_spans((BinPart)item->part) ? "length"
                                                               : "force");
    }
    return !item->has_size || scalar_min(item->size.width, item->size.height) >= LEAST_PART_SIZE ||
           error_set(error, "its `size` must be at least %g m each way", LEAST_PART_SIZE);
}

// `used` counts the pieces of each item so far, and after those the points of sketches.
static bool check_piece(const PuzzleGoal *goal, const PieceRecord *piece, int *used, Error *error) {
    if (!piece->has_item) {
        used[MOST_BIN_ITEMS] += piece->points.count;
        if (!goal->sketch || piece->points.count < 2) {
            return error_set(
                error,
                "with no `item` it is a sketch, which needs two `points` and a goal with `sketch`");
        }
        return used[MOST_BIN_ITEMS] <= MOST_PLAN_POINTS ||
               error_set(error, "the sketches pass the limit of %d points", MOST_PLAN_POINTS);
    }
    if (piece->item >= goal->bin.count ||
        ++used[piece->item] > bin_record(goal, piece->item)->count) {
        return error_set(error, "the `bin` has no item %d left for it", piece->item);
    }
    BinPart part = (BinPart)bin_record(goal, piece->item)->part;
    return piece->has_to == bin_part_spans(part) ||
           error_set(error, piece->has_to ? "a %s has no `to`" : "a %s needs `to`",
                     bin_part_names[part]);
}

static bool refuse(Fault *fault, const char *noun, int index) {
    return fault_set(fault, "goal", -1, "%s %d: %s", noun, index, fault->error.message);
}

bool puzzle_check(const PuzzleGoal *goal, const WiringContent *wiring, const Names *names,
                  Fault *fault) {
    int used[MOST_BIN_ITEMS + 1] = {0};
    for (int i = 0; i < goal->conditions.count; i++) {
        if (!check_condition(condition_record(goal, i), wiring, names, &fault->error)) {
            return refuse(fault, "condition", i);
        }
    }
    for (int i = 0; i < goal->bin.count; i++) {
        if (!check_item(bin_record(goal, i), &fault->error)) {
            return refuse(fault, "bin item", i);
        }
    }
    for (int i = 0; i < goal->pieces.count; i++) {
        if (!check_piece(goal, list_at(&goal->pieces, i, sizeof(PieceRecord)), used,
                         &fault->error)) {
            return refuse(fault, "piece", i);
        }
    }
    return true;
}
