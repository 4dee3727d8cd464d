#include "ui/editor/stroke.h"

#include "ui/editor/snap.h"

#define SPACING_POINTS 3.0

static void extend(Editor *editor) {
    List *trail = &editor->gesture.points;
    Vec2 point = editor_pointer(editor);
    const Vec2 *points = trail->items;
    if (trail->count == 0 ||
        vec2_distance(points[trail->count - 1], point) >= editor_metres(editor, SPACING_POINTS)) {
        list_append(trail, &point, sizeof point);
    }
}

static void draw(const Editor *editor, const Canvas *canvas) {
    const List *trail = &editor->gesture.points;
    canvas_path(canvas, trail->items, trail->count, 2.5, canvas_ink(canvas, INK_ACCENT));
}

void stroke_begin(Editor *editor, void (*finish)(Editor *)) {
    gesture_begin(editor, extend, finish);
    editor->gesture.draw = draw;
    extend(editor);
}

static bool is_straight(const Vec2 *points, int first, int last, double tolerance) {
    for (int i = first + 1; i < last; i++) {
        if (segment_distance(points[first], points[last], points[i]) > tolerance) {
            return false;
        }
    }
    return true;
}

int stroke_simplify(Editor *editor, double points) {
    List *trail = &editor->gesture.points;
    Vec2 *corners = trail->items;
    int kept = 0;
    for (int first = 0, last = 1; first < trail->count; first = last++) {
        while (last + 1 < trail->count &&
               is_straight(corners, first, last + 1, editor_metres(editor, points))) {
            last++;
        }
        corners[kept++] = value_round_point(corners[first], snap_fine_step(editor));
    }
    trail->count = kept;
    return kept;
}
