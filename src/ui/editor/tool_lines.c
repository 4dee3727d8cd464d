// Drawing things that have two ends: singly, in a chain, or freehand.
#include "ui/editor/tools.h"

#include "ui/editor/snap.h"
#include "ui/editor/stroke.h"

#define FREEHAND_POINTS 1.0

// Joins `count` corners with lines, and gives the first.
static const Item *add_lines(Editor *editor, const Vec2 *corners, int count) {
    const Family *tool = editor->tool;
    int index = family_is_list(tool) ? draft_count(&editor->draft, tool) : 0;
    const Item *first = tool_add(editor, index, count - 1);
    for (int i = 0; first && i < count - 1; i++) {
        void *record = (char *)first->record + (size_t)i * tool->table.size;
        value_put_vector(tool->from, record, corners[i]);
        value_put_vector(tool->to, record, corners[i + 1]);
    }
    return first;
}

static void drag_line(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    Vec2 ends[] = {gesture->origin,
                   snap_line_end(editor, editor_pointer(editor), &gesture->origin)};
    if (vec2_equal(ends[0], ends[1])) {
        return;
    }
    const Item *item = gesture->item.record ? &gesture->item : add_lines(editor, ends, 2);
    if (item) {
        gesture->item = *item;
        value_put_vector(item->family->to, item->record, ends[1]);
        draft_touch(&editor->draft);
        Vec2 span = vec2_sub(ends[1], ends[0]);
        gesture_read_out(editor, "%.3g m  %.1f°", vec2_length(span), trig_angle(span));
    }
}

// A click that drew nothing starts a line, or ends the chain if it was on the chain's end.
static void finish(Editor *editor, bool goes_on) {
    const Item *drawn = &editor->gesture.item;
    editor->is_chaining = drawn->record ? goes_on : !editor->is_chaining;
    editor->chain_end =
        drawn->record ? item_point(drawn, drawn->family->to) : editor->gesture.origin;
}

static void finish_line(Editor *editor) {
    finish(editor, false);
}

static void finish_link(Editor *editor) {
    finish(editor, true);
}

static void begin(Editor *editor, void (*ending)(Editor *)) {
    Vec2 pointer = editor_pointer(editor);
    gesture_begin(editor, drag_line, ending);
    editor->gesture.origin =
        editor->is_chaining ? editor->chain_end : snap_line_end(editor, pointer, NULL);
    if (editor->is_chaining &&
        vec2_distance(pointer, editor->chain_end) > editor_metres(editor, REACH_POINTS)) {
        drag_line(editor);
    }
}

void tool_line(Editor *editor) {
    begin(editor, finish_line);
}

void tool_chain(Editor *editor) {
    begin(editor, finish_link);
}

static void finish_freehand(Editor *editor) {
    int count = stroke_simplify(editor, FREEHAND_POINTS);
    Vec2 *corners = editor->gesture.points.items;
    if (count >= 2) {
        corners[0] = snap_line_end(editor, corners[0], NULL);
        corners[count - 1] = snap_line_end(editor, corners[count - 1], NULL);
        add_lines(editor, corners, count);
    }
}

void tool_freehand_lines(Editor *editor) {
    stroke_begin(editor, finish_freehand);
}
