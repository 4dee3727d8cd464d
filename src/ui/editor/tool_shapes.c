// Drawing bodies: a box, a disc, a polygon, or a sketch.
#include "ui/editor/tools.h"

#include "ui/editor/snap.h"
#include "ui/editor/stroke.h"
#include "ui/measure.h"

#include "physics/body/shape.h"

// On screen: what a mere click makes, the least that a drag does, and a sketch's bar.
#define CLICKED_POINTS 30.0
#define THINNEST_POINTS 3.0
#define BAR_POINTS 4.0

#define SKETCH_TOLERANCE_POINTS 1.6
#define CLOSING_POINTS 12.0
#define CLOSING_SHARE 0.07 // of a sketch's length: a gap as small as this was meant to be closed

static double round_metres(const Editor *editor, double points) {
    return measure_round_step(editor_metres(editor, points));
}

// It is made of whatever the last body was, or else of wood.
static const Item *add_body(Editor *editor, Vec2 pos) {
    const Family *tool = editor->tool;
    int count = draft_count(&editor->draft, tool);
    const Item *item = tool_add(editor, count, 1);
    if (item) {
        value_put_vector(tool->pos, item->record, pos);
        item_choose(item, "material", "wood");
    }
    const Field *material = field_find(&tool->table, "material");
    const void *last = item && count > 0 ? (char *)item->record - tool->table.size : NULL;
    if (last && value_number(material, last) != 0) {
        field_set(material, item->record, (double[4]){value_number(material, last)});
    }
    return item;
}

static void put_size(const Item *item, Vec2 size) {
    const Field *row = item->family->size;
    value_give(row, item->record);
    value_put_number(&row->table->rows[0], field_in(row, item->record), size.x);
    value_put_number(&row->table->rows[1], field_in(row, item->record), size.y);
}

void tool_resize_box(Editor *editor, const Item *item, Vec2 held, Vec2 corner) {
    Rotation turn = item_figure(item).turn;
    Vec2 span = vec2_unrotate(vec2_sub(corner, held), turn);
    double least = round_metres(editor, THINNEST_POINTS);
    Vec2 size = {scalar_max(snap_length(editor, fabs(span.x)), least),
                 scalar_max(snap_length(editor, fabs(span.y)), least)};
    span = vec2_rotate(vec2(copysign(size.x, span.x), copysign(size.y, span.y)), turn);
    put_size(item, size);
    value_put_vector(item->family->pos, item->record,
                     value_round_point(vec2_along(held, span, 0.5), snap_fine_step(editor) / 1000));
    gesture_read_out(editor, "%g × %g m", size.x, size.y);
}

static void drag_box(Editor *editor) {
    tool_resize_box(editor, &editor->gesture.item, editor->gesture.origin, editor_pointer(editor));
    draft_touch(&editor->draft);
}

static void drag_disc(Editor *editor) {
    const Item *item = &editor->gesture.item;
    double radius = snap_length(editor, vec2_distance(editor_pointer(editor), item_anchor(item)));
    value_put_number(item->family->radius, item->record,
                     scalar_max(radius, round_metres(editor, THINNEST_POINTS)));
    gesture_read_out(editor, "radius %g m", item_radius(item));
    draft_touch(&editor->draft);
}

static void come_to_rest(Editor *editor) {
    Transform drop = transform_shift(snap_rest(editor, REACH_POINTS));
    selection_transform(&editor->draft, &drop);
}

static const Item *begin_drag(Editor *editor, void (*drag)(Editor *)) {
    Vec2 place = snap_point(editor, editor_pointer(editor));
    const Item *item = add_body(editor, place);
    if (item) {
        gesture_begin(editor, drag, come_to_rest);
        editor->gesture.item = *item;
        editor->gesture.origin = place;
    }
    return item;
}

void tool_body_box(Editor *editor) {
    const Item *item = begin_drag(editor, drag_box);
    double side = round_metres(editor, CLICKED_POINTS / 2);
    if (item) {
        put_size(item, vec2(side, side));
    }
}

// A click makes one like the selected disc, so that a second wheel matches the first.
void tool_body_disc(Editor *editor) {
    const Item *model = selection_only(&editor->draft);
    double radius = model && model->family == editor->tool ? item_radius(model) : 0;
    const Item *item = begin_drag(editor, drag_disc);
    if (item) {
        value_put_number(editor->tool->radius, item->record,
                         radius > 0 ? radius : 0.6 * round_metres(editor, CLICKED_POINTS / 2));
    }
}

// `row` is the body's outline or its stroke.
static void add_through(Editor *editor, const Field *row, const List *corners) {
    const Vec2 *points = corners->items;
    bool is_bar = row == editor->tool->stroke;
    double thickness = round_metres(editor, BAR_POINTS);
    BodyShape shape = {is_bar ? BODY_STROKE : BODY_OUTLINE, .radius = is_bar ? thickness / 2 : 0,
                       .points = points, .point_count = corners->count};
    ShapeMeasure measure = shape_measure(&shape);
    if (measure.fault != SHAPE_SOUND) {
        error_write(&editor->notice, measure.fault == SHAPE_NO_AREA
                                         ? "that shape has no inside"
                                         : "that shape is too intricate; draw it in pieces");
        return;
    }
    double step = snap_fine_step(editor);
    Vec2 center = value_round_point(measure.centroid, step);
    const Item *item = add_body(editor, center);
    List *list = item ? field_in(row, item->record) : NULL;
    if (!list || !list_resize(list, corners->count, sizeof(Vec2))) {
        draft_revert(&editor->draft);
        return;
    }
    for (int i = 0; i < corners->count; i++) {
        ((Vec2 *)list->items)[i] = value_round_point(vec2_sub(points[i], center), step / 1000);
    }
    value_give(row, item->record);
    if (is_bar) {
        value_put_number(item->family->thickness, item->record, thickness);
    }
}

static bool is_on_first_corner(const Editor *editor) {
    return editor->is_chaining && editor->corners.count >= 3 &&
           vec2_distance(editor_pointer(editor), *(const Vec2 *)editor->corners.items) <
               editor_metres(editor, REACH_POINTS);
}

void tool_polygon_close(Editor *editor) {
    if (editor->corners.count >= 3) {
        add_through(editor, editor->tool->outline, &editor->corners);
        editor_commit(editor);
    }
    editor->is_chaining = false;
}

void tool_polygon(Editor *editor) {
    Vec2 pointer = editor_pointer(editor);
    bool is_repeat = editor->is_chaining && vec2_distance(pointer, editor->chain_end) <
                                                editor_metres(editor, THINNEST_POINTS);
    if (is_on_first_corner(editor) || is_repeat) {
        tool_polygon_close(editor);
        return;
    }
    editor->corners.count *= editor->is_chaining;
    editor->chain_end =
        snap_line_end(editor, pointer, editor->is_chaining ? &editor->chain_end : NULL);
    editor->is_chaining = list_append(&editor->corners, &editor->chain_end, sizeof(Vec2));
}

void tool_polygon_ghost(const Editor *editor, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_ACCENT);
    const Vec2 *corners = editor->corners.items;
    Vec2 next = snap_line_end(editor, editor_pointer(editor),
                              editor->is_chaining ? &editor->chain_end : NULL);
    canvas_dot(canvas, next, 3, color);
    if (editor->is_chaining) {
        canvas_path(canvas, corners, editor->corners.count, 2, color);
        canvas_dashes(canvas, editor->chain_end, next, 1.6, color);
        canvas_dashes(canvas, next, corners[0], 1, color_fade(color, 0.5));
        canvas_dot(canvas, corners[0], is_on_first_corner(editor) ? 7 : 4.5, color);
    }
}

static double length_of(const List *trail) {
    const Vec2 *points = trail->items;
    double length = 0;
    for (int i = 1; i < trail->count; i++) {
        length += vec2_distance(points[i - 1], points[i]);
    }
    return length;
}

// A hand stops short of where it began, or runs past it. If the trail's ends come near each other,
// this cuts off what lies beyond that place.
static bool close_trail(const Editor *editor, List *trail) {
    Vec2 *points = trail->items;
    double length = length_of(trail);
    double gap = scalar_max(editor_metres(editor, CLOSING_POINTS), CLOSING_SHARE * length);
    int first = -1, last = -1, reach = (trail->count + 4) / 5;
    gap = scalar_min(gap, length / 4);
    for (int i = 0; i < reach; i++) {
        for (int k = trail->count - reach; k < trail->count; k++) {
            double distance = vec2_distance(points[i], points[k]);
            if (distance < gap) {
                gap = distance;
                first = i;
                last = k;
            }
        }
    }
    for (int i = first; first >= 0 && i <= last; i++) {
        points[i - first] = points[i];
        trail->count = i - first + 1;
    }
    return first >= 0;
}

static void finish_sketch(Editor *editor) {
    List *trail = &editor->gesture.points;
    bool is_closed = close_trail(editor, trail);
    if (stroke_simplify(editor, SKETCH_TOLERANCE_POINTS) >= 2) {
        // A line drawn there and back has no inside.
        const BodyShape shape = {BODY_OUTLINE, .points = trail->items, .point_count = trail->count};
        is_closed =
            is_closed && shape_measure(&shape).area > length_of(trail) * editor_metres(editor, 1.5);
        add_through(editor, is_closed ? editor->tool->outline : editor->tool->stroke, trail);
    }
}

void tool_sketch(Editor *editor) {
    stroke_begin(editor, finish_sketch);
}
