// What dragging each handle does.
#include "ui/editor/handles.h"

#include "ui/editor/snap.h"
#include "ui/editor/tools.h"

#define LEAST_SCALE 0.01

// Where the handle is being taken, whichever part of its knob was pressed.
static Vec2 aim_of(const Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    return vec2_add(gesture->handle.pos, vec2_sub(editor_pointer(editor), gesture->press));
}

static Vec2 arm_of(const Editor *editor) {
    return vec2_sub(aim_of(editor), editor->gesture.handle.base);
}

static void drag_point(Editor *editor, const Handle *handle, const Item *item) {
    Vec2 point = snap_line_end(editor, aim_of(editor), &handle->base);
    value_put_vector(handle->field, item->record, point);
    for (int i = 0; i < editor->gesture.ties.count; i++) {
        const Tie *tie = list_at(&editor->gesture.ties, i, sizeof *tie);
        value_put_vector(tie->field, tie->item.record, point);
    }
    Vec2 span = vec2_sub(point, handle->base);
    gesture_read_out(editor, "%.3g m  %.1f°", vec2_length(span), trig_angle(span));
}

static void drag_radius(Editor *editor, const Handle *handle, const Item *item) {
    double radius = vec2_length(arm_of(editor)) - editor_metres(editor, RIM_POINTS);
    // A snapped diameter spans whole squares of the grid.
    double snapped =
        editor->snaps_to_grid ? snap_length(editor, 2 * radius) / 2 : snap_length(editor, radius);
    value_put_number(handle->field, item->record, scalar_max(snapped, snap_fine_step(editor)));
    gesture_read_out(editor, "radius %g m", item_radius(item));
}

static void drag_angle(Editor *editor, const Handle *handle, const Item *item) {
    value_put_number(handle->field, item->record, snap_angle(editor, trig_angle(arm_of(editor))));
    gesture_read_out(editor, "%g°", value_number(handle->field, item->record));
}

static void drag_velocity(Editor *editor, const Handle *handle, const Item *item) {
    Vec2 arm = arm_of(editor);
    double beyond =
        vec2_length(arm) - item_radius(item) - editor_metres(editor, ARROW_CLEARANCE_POINTS);
    double angle = snap_angle(editor, trig_angle(arm));
    Vec2 vel = vec2_scale(trig_direction(angle), scalar_max(beyond, 0) / ARROW_SECONDS);
    value_put_vector(handle->field, item->record, value_round_point(vel, snap_fine_step(editor)));
    gesture_read_out(editor, "%.3g m/s  %g°", vec2_length(vel), angle);
}

static void drag_corner(Editor *editor, const Handle *handle, const Item *item) {
    Box box = box_between(handle->base, snap_point(editor, aim_of(editor)));
    value_put_box(handle->field, item->record, box);
    gesture_read_out(editor, "%.4g × %.4g m", box_size(box).x, box_size(box).y);
}

static void drag_size(Editor *editor, const Handle *handle, const Item *item) {
    tool_resize_box(editor, item, handle->base, aim_of(editor));
}

static void drag_width(Editor *editor, const Handle *handle, const Item *item) {
    const Family *family = item->family;
    const Field *other = handle->field == family->left ? family->right : family->left;
    Vec2 outward = vec2_unit(vec2_sub(handle->pos, handle->base));
    double half =
        snap_length(editor, vec2_dot(arm_of(editor), outward) - editor_metres(editor, RIM_POINTS));
    value_put_number(other, item->record, editor->shift ? item_half_width(item, other) : half);
    value_put_number(handle->field, item->record, half);
    gesture_read_out(editor, "%g m wide",
                     item_half_width(item, other) + item_half_width(item, handle->field));
}

static void drag_turn(Editor *editor, const Handle *handle, const Item *item) {
    // A lone line snaps to round directions, and a group turns by round amounts.
    double before = trig_angle(vec2_sub(handle->pos, handle->base));
    double after = snap_angle(editor, trig_angle(arm_of(editor)));
    double degrees = trig_wrap(after - before);
    selection_transform(&editor->draft,
                        &(Transform){.pivot = handle->base, .degrees = degrees, .scale = 1});
    gesture_read_out(editor, "%.1f°", item->family ? trig_wrap(after - 90) : degrees);
}

static void drag_scale(Editor *editor, const Handle *handle, const Item *item) {
    (void)item;
    Vec2 diagonal = vec2_sub(handle->pos, handle->base);
    double scale = vec2_dot(arm_of(editor), diagonal) / vec2_dot(diagonal, diagonal);
    scale = scalar_max(value_round(scale, LEAST_SCALE), LEAST_SCALE);
    selection_transform(&editor->draft, &(Transform){.pivot = handle->base, .scale = scale});
    gesture_read_out(editor, "%g%%", 100 * scale);
}

static void drag(Editor *editor) {
    static void (*const drags[])(Editor *, const Handle *, const Item *) = {
        [HANDLE_POINT] = drag_point,   [HANDLE_RADIUS] = drag_radius,
        [HANDLE_ANGLE] = drag_angle,   [HANDLE_VELOCITY] = drag_velocity,
        [HANDLE_CORNER] = drag_corner, [HANDLE_WIDTH] = drag_width,
        [HANDLE_TURN] = drag_turn,     [HANDLE_SCALE] = drag_scale,
        [HANDLE_SIZE] = drag_size};
    Gesture *gesture = &editor->gesture;
    selection_restore(&editor->draft, &gesture->saved);
    drags[gesture->handle.type](editor, &gesture->handle, &gesture->item);
    draft_touch(&editor->draft);
}

// A corner of a chain moves as one.
static void tie_ends(Editor *editor, Vec2 corner) {
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        for (int side = 0; side < 2 && item->family->form == FORM_SEGMENT; side++) {
            const Field *end = side ? item->family->to : item->family->from;
            if (!item->selected && vec2_equal(item_point(item, end), corner)) {
                list_append(&editor->gesture.ties, &(Tie){*item, end, 0}, sizeof(Tie));
            }
        }
    }
}

void handle_grab(Editor *editor, Handle handle) {
    const Item *only = selection_only(&editor->draft);
    Gesture *gesture = &editor->gesture;
    gesture_begin(editor, drag, NULL);
    gesture->handle = handle;
    gesture->item = only ? *only : (Item){0};
    selection_save(&editor->draft, &gesture->saved);
    if (only && handle.type == HANDLE_POINT && !editor->alt &&
        (handle.field == only->family->from || handle.field == only->family->to)) {
        tie_ends(editor, handle.pos);
    }
}
