#include "ui/editor/ground.h"

#include "ui/editor/snap.h"
#include "ui/editor/stroke.h"
#include "ui/editor/tools.h"
#include "ui/measure.h"

#include <string.h>

#define FREEHAND_POINTS 1.0
#define POINTS_PER_BRUSH 10.0
#define STANDING_POINTS 3.0

const List *ground_of(const Draft *draft) {
    for (int i = 0; i < draft->families.count; i++) {
        if (draft->families.of[i].form == FORM_GROUND && draft->families.of[i].has_tool) {
            return draft_list(draft, &draft->families.of[i]);
        }
    }
    return NULL;
}

int ground_points_up_to(const List *ground, double x) {
    const Vec2 *points = ground->items;
    int low = 0;
    for (int high = ground->count; low < high;) {
        int middle = (low + high) / 2;
        if (points[middle].x <= x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

double ground_height(const List *ground, double x) {
    const Vec2 *points = ground->items;
    int after = ground_points_up_to(ground, x);
    if (after == 0 || after == ground->count) {
        return ground->count > 0 ? points[int_max(after - 1, 0)].y : 0;
    }
    Vec2 left = points[after - 1];
    return scalar_lerp(left.y, points[after].y, (x - left.x) / (points[after].x - left.x));
}

Vec2 ground_foot(const List *ground, const Item *item) {
    double x = item_anchor(item).x;
    return vec2(x, ground_height(ground, x) + item_radius(item));
}

static List *ground_in_hand(const Editor *editor) {
    return draft_list(&editor->draft, editor->tool);
}

// What stands on the ground rises and falls with it.
static void tie_riders(Editor *editor) {
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        Vec2 place = item_anchor(item);
        double height = place.y - ground_height(ground_in_hand(editor), place.x);
        if (item->family->form == FORM_SPOT &&
            fabs(height) <= item_radius(item) + editor_metres(editor, STANDING_POINTS)) {
            list_append(&editor->gesture.ties, &(Tie){*item, item->family->pos, height},
                        sizeof(Tie));
        }
    }
}

static void carry_riders(Editor *editor, double left, double right) {
    for (int i = 0; i < editor->gesture.ties.count; i++) {
        const Tie *tie = list_at(&editor->gesture.ties, i, sizeof *tie);
        double x = item_anchor(&tie->item).x;
        double y = ground_height(ground_in_hand(editor), x) + tie->height;
        if (x >= left && x <= right) {
            value_put_vector(tie->field, tie->item.record, vec2(x, y));
        }
    }
    draft_reshape(&editor->draft);
}

static bool insert(Editor *editor, Vec2 point) {
    int index = ground_points_up_to(ground_in_hand(editor), point.x);
    void *record = draft_open(&editor->draft, editor->tool, index, 1, &editor->notice);
    if (record) {
        value_put_vector(editor->tool->pos, record, point);
    }
    return record;
}

// Gives the ground points to be shaped by, under the brush and just past it.
static void refine(Editor *editor, double center, double reach) {
    const List *ground = ground_in_hand(editor);
    double step = measure_round_step(reach / POINTS_PER_BRUSH);
    int count = scalar_to_int(2 * reach / step + 3, 0, 100);
    for (int i = 0; i < count; i++) {
        double x = value_round(center - reach + (i - 1) * step, step);
        bool is_bare =
            ground_points_up_to(ground, x - step / 3) == ground_points_up_to(ground, x + step / 3);
        double y = value_round(ground_height(ground, x), snap_fine_step(editor) / 100);
        if (is_bare && fabs(x) < LIMIT_COORDINATE && !insert(editor, vec2(x, y))) {
            return;
        }
    }
}

// Moves each point under the brush by its share of what `wish` gives for it.
static void brush(Editor *editor, double (*wish)(const Editor *editor, Vec2 point)) {
    double center = editor_pointer(editor).x;
    double reach = editor_metres(editor, editor->brush);
    refine(editor, center, reach);
    List *ground = ground_in_hand(editor);
    Vec2 *points = ground->items;
    for (int i = ground_points_up_to(ground, center - reach);
         i < ground->count && points[i].x < center + reach; i++) {
        double share = (1 + trig_rotation(180 * (points[i].x - center) / reach).cos) / 2;
        double y = points[i].y + share * wish(editor, points[i]);
        value_put_vector(editor->tool->pos, &points[i],
                         vec2(points[i].x, value_round(y, snap_fine_step(editor) / 100)));
    }
    carry_riders(editor, center - 2 * reach, center + 2 * reach);
}

static double pull(const Editor *editor, Vec2 point) {
    (void)point;
    return editor_pointer(editor).y - editor->gesture.origin.y;
}

static void drag_sculpt(Editor *editor) {
    brush(editor, pull);
    editor->gesture.origin = editor_pointer(editor);
}

void tool_sculpt(Editor *editor) {
    gesture_begin(editor, drag_sculpt, NULL);
    editor->gesture.origin = editor_pointer(editor);
    tie_riders(editor);
}

static double wear(const Editor *editor, Vec2 point) {
    const List *ground = ground_in_hand(editor);
    double aside = editor_metres(editor, editor->brush) / 5;
    double sides = ground_height(ground, point.x - aside) + ground_height(ground, point.x + aside);
    return (sides / 2 - point.y) * 0.3;
}

static void hold_smooth(Editor *editor) {
    brush(editor, wear);
}

void tool_smooth_ground(Editor *editor) {
    gesture_begin(editor, NULL, NULL);
    editor->gesture.hold = hold_smooth;
    tie_riders(editor);
    hold_smooth(editor);
}

static void finish_freehand(Editor *editor) {
    int count = stroke_simplify(editor, FREEHAND_POINTS);
    const Vec2 *corners = editor->gesture.points.items;
    if (count < 2) {
        return;
    }
    List *ground = ground_in_hand(editor);
    double margin = editor_metres(editor, REACH_POINTS);
    double left = value_round(scalar_min(corners[0].x, corners[count - 1].x) - margin,
                              snap_fine_step(editor));
    double right = value_round(scalar_max(corners[0].x, corners[count - 1].x) + margin,
                               snap_fine_step(editor));
    // Two pins keep the ground on either side as it was.
    Vec2 pins[] = {{left, ground_height(ground, left)}, {right, ground_height(ground, right)}};
    int first = ground_points_up_to(ground, left);
    int end = ground_points_up_to(ground, right);
    if (end > first) {
        memmove(list_at(ground, first, sizeof(Vec2)), list_at(ground, end, sizeof(Vec2)),
                (size_t)(ground->count - end) * sizeof(Vec2));
        ground->count -= end - first;
    }
    insert(editor, pins[0]);
    insert(editor, pins[1]);
    // The ground has no overhangs, so where the stroke doubles back it is left out.
    double way = corners[count - 1].x >= corners[0].x ? 1 : -1;
    double furthest = -HUGE_VAL;
    for (int i = 0; i < count; i++) {
        if (corners[i].x * way > furthest && corners[i].x < right && corners[i].x > left) {
            furthest = corners[i].x * way;
            insert(editor, corners[i]);
        }
    }
    carry_riders(editor, left, right);
}

void tool_freehand_ground(Editor *editor) {
    stroke_begin(editor, finish_freehand);
    tie_riders(editor);
}
