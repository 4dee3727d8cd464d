#include "ui/editor/handles.h"

#include "ui/editor/tools.h"

#define TURN_POINTS 30.0
#define AIM_POINTS 52.0

static void add(Handles *handles, HandleType type, const Field *field, Vec2 pos, Vec2 base) {
    if (handles->count < MAX_HANDLES) {
        handles->of[handles->count++] = (Handle){type, field, pos, base};
    }
}

static void add_corners(Handles *handles, HandleType type, const Field *field, Box box, Box bases) {
    for (int i = 0; i < 4; i++) {
        add(handles, type, field,
            vec2(i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y),
            vec2(i & 1 ? bases.min.x : bases.max.x, i & 2 ? bases.min.y : bases.max.y));
    }
}

static void add_for_spot(const Editor *editor, Handles *handles, const Item *item) {
    const Family *family = item->family;
    Vec2 center = item_anchor(item);
    double radius = item_radius(item);
    if (family->radius && field_is_given(family->radius, item->record)) {
        add(handles, HANDLE_RADIUS, family->radius,
            vec2_along(center, trig_direction(-45), radius + editor_metres(editor, RIM_POINTS)),
            center);
    }
    if (family_is_aimed(family)) {
        add(handles, HANDLE_ANGLE, family->angle,
            vec2_along(center, trig_direction(value_number(family->angle, item->record)),
                       radius + editor_metres(editor, AIM_POINTS)),
            center);
    }
    if (family->vel && (radius > 0 || !family_is_body(family))) {
        Vec2 vel = item_point(item, family->vel);
        double reach = radius + editor_metres(editor, ARROW_CLEARANCE_POINTS) +
                       vec2_length(vel) * ARROW_SECONDS;
        add(handles, HANDLE_VELOCITY, family->vel,
            vec2_along(center, vec2_length(vel) > 0 ? vec2_unit(vel) : trig_direction(45), reach),
            center);
        handles->of[handles->count - 1].is_idle = vec2_length(vel) == 0;
    }
}

// A box's corners stretch it, and those round any other shape scale it.
static void add_for_body(const Editor *editor, Handles *handles, const Item *item) {
    Figure figure = item_figure(item);
    Vec2 up = vec2_rotate(vec2(0, 1), figure.turn);
    double top = 0;
    for (int i = 0; i < figure.count; i++) {
        Vec2 corner = figure_corner(&figure, i);
        top = scalar_max(top, vec2_dot(vec2_sub(corner, figure.pos), up));
        if (figure.is_closed && !figure.borrowed) {
            add(handles, HANDLE_SIZE, item->family->size, corner, figure_corner(&figure, i + 2));
        }
    }
    if (figure.borrowed) {
        Box bounds = figure_bounds(&figure);
        handles->frame = box_grow(bounds, editor_metres(editor, RIM_POINTS));
        add_corners(handles, HANDLE_SCALE, NULL, handles->frame, bounds);
    }
    add(handles, HANDLE_TURN, NULL,
        vec2_along(figure.pos, up, top + figure.radius + editor_metres(editor, TURN_POINTS)),
        figure.pos);
}

static void add_for_road(const Editor *editor, Handles *handles, const Item *item) {
    const Field *sides[] = {item->family->left, item->family->right};
    for (int i = 0; i < 2 && sides[0] && sides[1]; i++) {
        double reach = item_half_width(item, sides[i]) + editor_metres(editor, RIM_POINTS);
        add(handles, HANDLE_WIDTH, sides[i],
            vec2_along(item_anchor(item), item_normal(item), i == 0 ? reach : -reach),
            item_anchor(item));
    }
}

static void add_for_item(const Editor *editor, Handles *handles, const Item *item) {
    const Family *family = item->family;
    Vec2 center = box_center(item_bounds(item));
    for (int i = 0; i < family->table.count; i++) {
        const Field *field = &family->table.rows[i];
        if (!field_is_given(field, item->record) || field->of_run) {
            continue;
        }
        if (field->type == FIELD_POINT && field != family->pos) {
            bool is_end =
                family->form == FORM_SEGMENT && (field == family->from || field == family->to);
            Vec2 base =
                is_end ? item_point(item, field == family->to ? family->from : family->to) : center;
            add(handles, HANDLE_POINT, field, item_point(item, field), base);
        } else if (field->type == FIELD_BOX) {
            Box box = *(const Box *)field_of(field, item->record);
            add_corners(handles, HANDLE_CORNER, field, box, box);
        }
    }
    bool is_zone = family_is_sensor(family) && item_figure(item).is_closed;
    if (family_is_body(family) || is_zone) {
        add_for_body(editor, handles, item);
    }
    if (family->form == FORM_SPOT && !is_zone) {
        add_for_spot(editor, handles, item);
    } else if (family->form == FORM_PATH) {
        add_for_road(editor, handles, item);
    } else if (family->form == FORM_SEGMENT && !family_is_joint(family)) {
        Vec2 side = vec2_left(vec2_unit(vec2_sub(item_point(item, family->to), item_anchor(item))));
        add(handles, HANDLE_TURN, NULL,
            vec2_along(center, side, editor_metres(editor, TURN_POINTS)), center);
    }
}

Handles handles_find(const Editor *editor) {
    Handles handles = {.frame = box_empty()};
    if (!tool_mode(editor)->has_handles) {
        return handles;
    }
    const Item *only = selection_only(&editor->draft);
    Box bounds = selection_bounds(&editor->draft);
    if (only) {
        add_for_item(editor, &handles, only);
    } else if (!box_is_empty(bounds) && !editor->tool) {
        Vec2 center = box_center(bounds);
        handles.frame = box_grow(bounds, editor_metres(editor, RIM_POINTS));
        add_corners(&handles, HANDLE_SCALE, NULL, handles.frame, bounds);
        add(&handles, HANDLE_TURN, NULL,
            vec2(center.x, handles.frame.max.y + editor_metres(editor, TURN_POINTS)), center);
    }
    return handles;
}

bool handles_at_pointer(const Editor *editor, Handle *handle) {
    Handles handles = handles_find(editor);
    double nearest = editor_metres(editor, editor->pick_points);
    bool found = false;
    for (int i = 0; i < handles.count; i++) {
        double gap = vec2_distance(handles.of[i].pos, editor_pointer(editor));
        if (gap <= nearest) {
            nearest = gap;
            *handle = handles.of[i];
            found = true;
        }
    }
    return found;
}

const char *handle_hint(const Handle *handle) {
    static const char *const hints[] = {
        [HANDLE_POINT] = "Drag to move this point. Alt parts it from the ends that it touches.",
        [HANDLE_RADIUS] = "Drag to change the size.",
        [HANDLE_ANGLE] = "Drag to aim. Shift snaps the angle.",
        [HANDLE_VELOCITY] = "Drag to give it a starting velocity; drag back inside for none.",
        [HANDLE_CORNER] = "Drag to move this corner.",
        [HANDLE_WIDTH] = "Drag to set the road's width here. Shift sets this side alone.",
        [HANDLE_SIZE] = "Drag to change the width and the height.",
        [HANDLE_TURN] = "Drag to rotate. Shift snaps the angle.",
        [HANDLE_SCALE] = "Drag to resize."};
    return hints[handle->type];
}
