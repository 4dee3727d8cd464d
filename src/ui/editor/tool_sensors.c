// Placing sensors. The tool's modes are their types, in the order of that row's choices.
#include "ui/editor/tools.h"

#include "ui/editor/snap.h"

static void drag_sensor(Editor *editor) {
    const Item *item = &editor->gesture.item;
    Vec2 origin = editor->gesture.origin;
    if (item_is(item, "type", "zone")) {
        tool_resize_box(editor, item, origin, editor_pointer(editor));
    } else if (item_is(item, "type", "beam") || item_is(item, "type", "button")) {
        Vec2 span = vec2_sub(snap_line_end(editor, editor_pointer(editor), &origin), origin);
        bool is_beam = item_is(item, "type", "beam");
        // A button faces up whichever way it is drawn.
        double angle = trig_angle(is_beam || span.x >= 0 ? span : vec2_scale(span, -1));
        item_put(item, "angle", snap_angle(editor, angle));
        item_put(item, "length", snap_length(editor, vec2_length(span)));
        value_put_vector(item->family->pos, item->record,
                         vec2_along(origin, span, is_beam ? 0 : 0.5));
    }
    draft_touch(&editor->draft);
}

void tool_sensor(Editor *editor) {
    const Mode *modes = NULL;
    tool_modes(editor, &modes);
    Vec2 place = snap_point(editor, editor_pointer(editor));
    const Item *item = tool_add(editor, draft_count(&editor->draft, editor->tool), 1);
    if (item) {
        field_set(item_row(item, "type"), item->record,
                  (double[4]){(double)(tool_mode(editor) - modes)});
        value_put_vector(item->family->pos, item->record, place);
        gesture_begin(editor, drag_sensor, NULL);
        editor->gesture.item = *item;
        editor->gesture.origin = place;
    }
}
