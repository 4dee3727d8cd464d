// Selecting with a click or a box, and moving the selection.
#include "ui/editor/tools.h"

#include "ui/editor/snap.h"

static void drag_selection(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    Vec2 travel = vec2_sub(editor_pointer(editor), gesture->press);
    Vec2 aim = vec2_add(gesture->origin, travel);
    Vec2 landing = gesture->item.family->form == FORM_SPOT
                       ? snap_standing(editor, aim, item_radius(&gesture->item))
                       : snap_point(editor, aim);
    Vec2 shift = vec2_sub(landing, gesture->origin);
    if (editor->shift) {
        shift = fabs(travel.x) > fabs(travel.y) ? vec2(shift.x, 0) : vec2(0, shift.y);
    }
    Transform transform = transform_shift(shift);
    selection_restore(&editor->draft, &gesture->saved);
    selection_transform(&editor->draft, &transform);
    transform = transform_shift(editor->shift ? vec2(0, 0) : snap_rest(editor, REACH_POINTS));
    selection_transform(&editor->draft, &transform);
    Vec2 anchor = item_anchor(&gesture->item);
    gesture_read_out(editor, "%.6g, %.6g", anchor.x, anchor.y);
}

// A click on one of several, with no drag, narrows the selection to it.
static void finish_move(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    for (int i = 0; !gesture->has_moved && i < editor->draft.items.count; i++) {
        Item *item = draft_item(&editor->draft, i);
        item->selected =
            item->record == gesture->item.record && item->family == gesture->item.family;
    }
}

void tool_move(Editor *editor, Item *item) {
    if (!item->selected) {
        selection_clear(&editor->draft);
        item->selected = true;
    }
    editor_show_selection(editor);
    gesture_begin(editor, drag_selection, finish_move);
    editor->gesture.item = *item;
    editor->gesture.origin = item_anchor(item);
    selection_save(&editor->draft, &editor->gesture.saved);
}

static Box band_of(const Editor *editor) {
    return box_between(editor->gesture.press, editor_pointer(editor));
}

// `saved` has a byte for each item: whether it was selected before.
static void drag_band(Editor *editor) {
    const Text *before = &editor->gesture.saved;
    for (int i = 0; i < editor->draft.items.count && !before->failed; i++) {
        Item *item = draft_item(&editor->draft, i);
        item->selected = before->bytes[i] || item_touches(item, band_of(editor));
    }
}

static void draw_band(const Editor *editor, const Canvas *canvas) {
    if (editor->gesture.has_moved) {
        canvas_box(canvas, band_of(editor), color_fade(canvas_ink(canvas, INK_ACCENT), 0.12));
        canvas_outline(canvas, band_of(editor), 1, canvas_ink(canvas, INK_ACCENT));
    }
}

static void finish_band(Editor *editor) {
    Item *item = editor->gesture.has_moved ? NULL : editor_item_at_pointer(editor);
    if (item) {
        item->selected = !item->selected;
    }
}

void tool_select(Editor *editor) {
    Item *item = editor_item_at_pointer(editor);
    if (item && !editor->shift) {
        tool_move(editor, item);
        return;
    }
    if (!editor->shift) {
        selection_clear(&editor->draft);
    }
    editor_show_selection(editor);
    gesture_begin(editor, drag_band, finish_band);
    editor->gesture.draw = draw_band;
    for (int i = 0; i < editor->draft.items.count; i++) {
        text_add_bytes(&editor->gesture.saved, draft_item(&editor->draft, i)->selected ? "\1" : "",
                       1);
    }
}

static void drag_tape(Editor *editor) {
    editor->tape.to = snap_line_end(editor, editor_pointer(editor), &editor->tape.from);
    editor->tape.is_laid = true;
}

void tool_tape(Editor *editor) {
    editor->tape = (Tape){.from = snap_line_end(editor, editor_pointer(editor), NULL)};
    gesture_begin(editor, drag_tape, NULL);
}
