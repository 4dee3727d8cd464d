#include "ui/editor/path.h"

#include "ui/editor/ground.h"
#include "ui/editor/snap.h"
#include "ui/editor/stroke.h"
#include "ui/editor/tools.h"

#include <string.h>

#define FREEHAND_POINTS 1.5
#define CLOSING_POINTS 24.0 // a stroke that ends this near its start is a loop
#define GENTLE_DEGREES 4.0  // a corner that turns less is smooth already

// The point from which the nearest stretch of this family's line leaves, or NULL.
static const Item *nearest_stretch(const Draft *draft, const Family *family, Vec2 point,
                                   double *gap) {
    const Item *nearest = NULL;
    *gap = HUGE_VAL;
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        Item next;
        if (item->family == family && item_neighbour(item, 1, &next)) {
            double distance = segment_distance(item_anchor(item), item_anchor(&next), point);
            nearest = distance < *gap ? item : nearest;
            *gap = scalar_min(*gap, distance);
        }
    }
    return nearest;
}

static int index_for(const Editor *editor, Vec2 point) {
    const Draft *draft = &editor->draft;
    const List *list = draft_list(draft, editor->tool);
    if (editor->tool->form == FORM_GROUND) {
        return ground_points_up_to(list, point.x);
    }
    double gap = 0;
    const Item *stretch = nearest_stretch(draft, editor->tool, point, &gap);
    const Item *only = selection_only(draft);
    if (gap > editor_metres(editor, REACH_POINTS) && only && only->family == editor->tool) {
        return only->index + 1;
    }
    return stretch ? stretch->index + 1 : list->count;
}

// Gives `record` the half-widths that lie `share` of the way from one point to another.
static void blend_widths(void *record, const Item *from, const Item *to, double share) {
    const Field *sides[] = {from->family->left, from->family->right};
    for (int i = 0; i < 2 && sides[0] && sides[1]; i++) {
        if (field_is_given(sides[i], from->record) || field_is_given(sides[i], to->record)) {
            double half =
                scalar_lerp(item_half_width(from, sides[i]), item_half_width(to, sides[i]), share);
            value_put_number(sides[i], record, value_round(half, 0.001));
        }
    }
}

void tool_points(Editor *editor) {
    Item *under = editor_item_at_pointer(editor);
    if (under && under->family == editor->tool) {
        tool_move(editor, under);
        return;
    }
    Vec2 point = snap_point(editor, editor_pointer(editor));
    const Item *added = tool_add(editor, index_for(editor, point), 1);
    if (added) {
        Item before;
        Item after;
        value_put_vector(editor->tool->pos, added->record, point);
        if (item_neighbour(added, -1, &before)) {
            blend_widths(added->record, &before,
                         item_neighbour(added, 1, &after) ? &after : &before, 0.5);
        }
        tool_move(editor, selection_only(&editor->draft));
    }
}

static void finish_freehand(Editor *editor) {
    const Family *tool = editor->tool;
    int count = stroke_simplify(editor, FREEHAND_POINTS);
    const Vec2 *corners = editor->gesture.points.items;
    double closing = editor_metres(editor, CLOSING_POINTS);
    bool is_loop = count > 3 && vec2_distance(corners[0], corners[count - 1]) < 3 * closing;
    while (is_loop && count > 3 && vec2_distance(corners[0], corners[count - 1]) < closing) {
        count--;
    }
    const Item *first = count >= 2 ? tool_add(editor, 0, count) : NULL;
    if (!first) {
        return;
    }
    List *list = item_list(first);
    for (int i = 0; i < count; i++) {
        value_put_vector(tool->pos, list_at(list, i, tool->table.size), corners[i]);
    }
    if (tool->closed) {
        field_set(tool->closed, first->owner, (double[4]){is_loop});
    }
    list->count = count;
    draft_reshape(&editor->draft);
    selection_clear(&editor->draft);
}

void tool_freehand_path(Editor *editor) {
    stroke_begin(editor, finish_freehand);
}

static bool is_corner(const Item *item, Item *before, Item *after) {
    if (!item_neighbour(item, -1, before) || !item_neighbour(item, 1, after)) {
        return false;
    }
    Vec2 in = vec2_sub(item_anchor(item), item_anchor(before));
    Vec2 out = vec2_sub(item_anchor(after), item_anchor(item));
    return fabs(trig_angle(vec2(vec2_dot(in, out), vec2_cross(in, out)))) > GENTLE_DEGREES;
}

// Appends the point that lies `share` of the way to a neighbour.
static bool put_cut(List *out, const Item *item, const Item *toward, double share, double step) {
    const Family *family = item->family;
    void *record = list_push(out, family->table.size);
    if (record) {
        memcpy(record, item->record, family->table.size);
    }
    if (record && share > 0) {
        Vec2 cut = vec2_lerp(item_anchor(item), item_anchor(toward), share);
        value_put_vector(family->pos, record, value_round_point(cut, step));
        blend_widths(record, item, toward, share);
    }
    return record;
}

// Chaikin's rule: each corner gives way to two points, a quarter of the way to its neighbours.
static void cut_corners(Editor *editor, const Family *family, bool cuts_all) {
    Draft *draft = &editor->draft;
    double step = snap_fine_step(editor) / 10;
    List out = {0};
    Text chosen = {0};
    bool is_whole = true;
    for (int i = 0; is_whole && i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        Item before;
        Item after;
        if (item->family == family) {
            bool cuts = (cuts_all || item->selected) && is_corner(item, &before, &after);
            is_whole = cuts ? put_cut(&out, item, &before, 0.25, step) &&
                                  put_cut(&out, item, &after, 0.25, step)
                            : put_cut(&out, item, item, 0, step);
            text_add_bytes(&chosen, item->selected ? "\1\1" : "\0\0", cuts ? 2 : 1);
        }
    }
    if (is_whole && !chosen.failed && out.count <= family->field->max) {
        list_free(draft_list(draft, family));
        *draft_list(draft, family) = out;
        draft_reshape(draft);
        for (int i = 0; i < draft->items.count; i++) {
            Item *item = draft_item(draft, i);
            item->selected = item->family == family && text_string(&chosen)[item->index];
        }
    } else {
        list_free(&out);
        error_write(&editor->notice, "there is no room for more %s", family->field->name);
    }
    text_free(&chosen);
}

static void round_off(Editor *editor, bool cuts_all) {
    const Families *families = &editor->draft.families;
    for (int i = 0; i < families->count; i++) {
        const Family *family = &families->of[i];
        if (family->has_tool && family_is_joined(family)) {
            cut_corners(editor, family, cuts_all);
        }
    }
}

void path_smooth(Editor *editor) {
    round_off(editor, selection_count(&editor->draft) == 0);
}

void path_smooth_all(Editor *editor) {
    round_off(editor, true);
}
