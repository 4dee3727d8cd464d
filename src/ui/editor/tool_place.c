// Putting down things that have a place: one at a time, as a spray, or as a box.
#include "ui/editor/tools.h"

#include "ui/editor/flat.h"
#include "ui/editor/handles.h"
#include "ui/editor/names.h"
#include "ui/editor/snap.h"
#include "ui/measure.h"

// On screen, a new thing's radius is kept between these, and a clicked box is this wide.
#define LEAST_RADIUS_POINTS 3.0
#define MOST_RADIUS_POINTS 90.0
#define BOX_POINTS 120.0
#define GRIP_POINTS 30.0
#define BESIDE_POINTS 90.0
#define SPRAY_GAP 1.02

enum {
    MOST_SPRAY_TRIES = 40
};

// New things take after a selected one of their family, so that settings carry on to the next.
static const Item *model_of(const Editor *editor) {
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        if (item->selected && item->family == editor->tool) {
            return item;
        }
    }
    return NULL;
}

double tool_radius(const Editor *editor) {
    const Family *tool = editor->tool;
    const Item *model = model_of(editor);
    if (model || !tool->radius || tool->form != FORM_SPOT) {
        return model ? item_radius(model) : 0;
    }
    double radius = tool->radius->initial[0];
    int count = draft_count(&editor->draft, tool);
    if (family_is_list(tool) && count > 0) {
        const List *list = draft_list(&editor->draft, tool);
        radius = value_number(tool->radius, list_at(list, count - 1, tool->table.size));
    }
    double least = editor_metres(editor, LEAST_RADIUS_POINTS);
    double most = editor_metres(editor, MOST_RADIUS_POINTS);
    radius = radius < least  ? measure_round_step(2 * least)
             : radius > most ? measure_round_step(most / 3)
                             : radius;
    return scalar_clamp(radius, tool->radius->min, tool->radius->max);
}

static void put_at(const Item *item, Vec2 place) {
    Transform transform = transform_shift(vec2_sub(place, item_anchor(item)));
    item_transform(item, &transform);
    value_put_vector(item->family->pos, item->record, place);
}

// Gives the first of them.
static const Item *add_spots(Editor *editor, const Vec2 *places, int count) {
    const Family *tool = editor->tool;
    const Item *model = family_is_list(tool) ? model_of(editor) : NULL;
    double radius = tool_radius(editor);
    Text bytes = {0};
    if (model) {
        flat_write_record(&bytes, &tool->table, model->record);
    }
    int index = family_is_list(tool) ? draft_count(&editor->draft, tool) : 0;
    const Item *first = tool_add(editor, index, count);
    for (int i = 0; first && i < count; i++) {
        Item item = *first;
        item.record = (char *)first->record + (size_t)i * tool->table.size;
        if (model && !bytes.failed) {
            flat_read_record(&(const char *){bytes.bytes}, &tool->table, item.record);
        }
        if (tool->name) {
            names_put(tool->name, item.record, NULL);
        }
        if (tool->radius) {
            value_put_number(tool->radius, item.record, radius);
        }
        put_at(&item, places[i]);
    }
    text_free(&bytes);
    if (first && model) {
        draft_reshape(&editor->draft); // the copies may hold things of their own
        first = selection_add(&editor->draft, tool, index, count) ? model_of(editor) : NULL;
    }
    return first;
}

Item *tool_thing_in_the_way(const Editor *editor) {
    Item *under = editor_item_at_pointer(editor);
    if (!under || under->family != editor->tool) {
        return NULL;
    }
    // Only near its centre, so that one carousel can be put on another.
    double near = editor_metres(editor, GRIP_POINTS);
    bool is_disc = under->family->radius && !family_is_aimed(under->family);
    double grip = is_disc ? scalar_min(item_radius(under), near) : near;
    return vec2_distance(item_anchor(under), editor_pointer(editor)) <= grip ? under : NULL;
}

// An instrument follows the thing that it is put on.
static const char *name_of_subject(Editor *editor) {
    const Field *row = editor->tool->ends[0];
    const Item *under = editor_item_at_pointer(editor);
    return row && under && names_suit(row, under) ? names_need(&editor->draft, under) : NULL;
}

// Where a display does not hide its subject: a step toward the middle of the scene.
static Vec2 beside(const Editor *editor, Vec2 subject) {
    Vec2 inward = vec2_sub(box_center(editor->frame), subject);
    return vec2_along(subject, vec2(copysign(1, inward.x), copysign(0.6, inward.y)),
                      editor_metres(editor, BESIDE_POINTS));
}

static void place_at_pointer(Editor *editor, bool stands_aside) {
    const Family *tool = editor->tool;
    Item *under = tool_thing_in_the_way(editor);
    Vec2 pointer = editor_pointer(editor);
    if (under) {
        tool_move(editor, under);
        return;
    }
    const char *subject = tool->table.is_instrument ? name_of_subject(editor) : NULL;
    Vec2 place = tool->table.is_instrument ? snap_point(editor, pointer)
                                           : snap_standing(editor, pointer, tool_radius(editor));
    if (subject && stands_aside) {
        place = snap_point(editor, beside(editor, pointer));
    }
    const Item *item = add_spots(editor, &place, 1);
    if (!item) {
        return;
    }
    if (subject) {
        names_put(tool->ends[0], item->record, subject);
    }
    const Field *text = item_row(item, "text");
    if (text && !*(char **)field_in(text, item->record)) {
        names_put(text, item->record, "Words");
    }
    editor->inspector.wants_text = text;
    if (family_is_aimed(tool)) {
        handle_grab(editor, (Handle){HANDLE_ANGLE, tool->angle, place, place});
    } else if (tool->radius) {
        handle_grab(editor, (Handle){HANDLE_RADIUS, tool->radius, place, place});
    } else {
        tool_move(editor, selection_only(&editor->draft));
    }
}

void tool_place(Editor *editor) {
    place_at_pointer(editor, false);
}

void tool_place_beside(Editor *editor) {
    place_at_pointer(editor, true);
}

static bool is_free(const List *near, Vec2 place, double radius) {
    for (int i = 0; i < near->count; i++) {
        const Item *item = list_at(near, i, sizeof *item);
        if (item_distance(item, place) < radius * SPRAY_GAP) {
            return false;
        }
    }
    return true;
}

// The room that there is for a thing's centre.
static Box room_within_walls(const Draft *draft, double radius) {
    const Field *walls = field_find(draft->document->kind->content, "walls");
    bool is_walled =
        walls && walls->type == FIELD_BOX && field_is_given(walls, draft->document->content);
    return is_walled ? box_grow(*(Box *)field_in(walls, draft->document->content), -radius)
                     : box_range();
}

static void puff(Editor *editor) {
    Vec2 center = editor_pointer(editor);
    double radius = tool_radius(editor);
    double reach = editor_metres(editor, editor->brush);
    List near = {0};
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        if (item_distance(item, center) < reach + 2 * radius) {
            list_append(&near, item, sizeof *item);
        }
    }
    Vec2 places[MOST_SPRAY_TRIES];
    int count = 0;
    int tries = scalar_to_int(reach * reach / (radius * radius) / 16, 2, MOST_SPRAY_TRIES);
    for (int i = 0; i < tries; i++) {
        Vec2 direction = trig_direction(random_between(&editor->random, 0, 360));
        Vec2 place =
            vec2_along(center, direction, reach * sqrt(random_between(&editor->random, 0, 1)));
        place = snap_point(editor, place);
        bool fits = box_contains(room_within_walls(&editor->draft, radius), place) &&
                    is_free(&near, place, radius);
        for (int k = 0; k < count; k++) {
            fits = fits && vec2_distance(places[k], place) >= 2 * radius * SPRAY_GAP;
        }
        places[count] = place;
        count += fits;
    }
    list_free(&near);
    int first = editor->gesture.item.index;
    if (count > 0 && add_spots(editor, places, count)) {
        int sprayed = draft_count(&editor->draft, editor->tool) - first;
        selection_add(&editor->draft, editor->tool, first, sprayed);
        gesture_read_out(editor, "%d", sprayed);
    }
}

void tool_spray(Editor *editor) {
    gesture_begin(editor, NULL, NULL);
    editor->gesture.hold = puff;
    editor->gesture.item.index = draft_count(&editor->draft, editor->tool);
    puff(editor);
}

void tool_box(Editor *editor) {
    const Family *tool = editor->tool;
    int count = draft_count(&editor->draft, tool);
    const Item *item = tool_add(editor, family_is_list(tool) ? count : 0, 1);
    Vec2 corner = snap_point(editor, editor_pointer(editor));
    if (!item) {
        return;
    }
    // With no drag a new box gets a size of its own, and one that was there stays as it was.
    if (family_is_list(tool) || count == 0) {
        double half = measure_round_step(editor_metres(editor, BOX_POINTS)) / 2;
        Box box = box_around(corner, half);
        double step = snap_fine_step(editor);
        value_put_box(tool->box, item->record,
                      (Box){value_round_point(box.min, step), value_round_point(box.max, step)});
    }
    handle_grab(editor, (Handle){HANDLE_CORNER, tool->box, editor_pointer(editor), corner});
}
