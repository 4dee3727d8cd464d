#include "ui/editor/item.h"

#include "draw/clip.h"
#include "ui/editor/value.h"

// A shift is only cleared of rounding noise; what is turned or scaled is kept to 0.01 mm.
#define SHIFT_STEP 1e-9
#define TURN_STEP 1e-5

Vec2 item_anchor(const Item *item) {
    const Family *family = item->family;
    return family->form == FORM_BOX
               ? item_box(item).min
               : item_point(item, family->form == FORM_SEGMENT ? family->from : family->pos);
}

double item_radius(const Item *item) {
    const Family *family = item->family;
    bool is_disc = family->form == FORM_SPOT && family->radius;
    return is_disc ? *(const double *)field_of(family->radius, item->record) : 0;
}

Box item_bounds(const Item *item) {
    switch (item->family->form) {
    case FORM_BOX:
        return item_box(item);
    case FORM_SEGMENT:
        return box_between(item_anchor(item), item_point(item, item->family->to));
    default:
        return box_around(item_anchor(item), item_radius(item));
    }
}

double item_distance(const Item *item, Vec2 point) {
    if (item->family->form == FORM_SEGMENT) {
        return segment_distance(item_anchor(item), item_point(item, item->family->to), point);
    }
    if (item->family->form != FORM_BOX) {
        return vec2_distance(item_anchor(item), point) - item_radius(item);
    }
    Box box = item_box(item);
    double inside = scalar_min(scalar_min(point.x - box.min.x, box.max.x - point.x),
                               scalar_min(point.y - box.min.y, box.max.y - point.y));
    return inside > 0 ? inside : vec2_distance(point, box_clamp(box, point));
}

bool item_touches(const Item *item, Box box) {
    Vec2 anchor = item_anchor(item);
    if (item->family->form == FORM_SEGMENT) {
        Vec2 to = item_point(item, item->family->to);
        return clip_segment(box, &anchor, &to);
    }
    // A box must be wholly inside, or the walls would be in every selection.
    if (item->family->form == FORM_BOX) {
        return box_contains(box, anchor) && box_contains(box, item_box(item).max);
    }
    // Nor does a disc count when the box only takes in what stands on it.
    Vec2 furthest = {scalar_max(anchor.x - box.min.x, box.max.x - anchor.x),
                     scalar_max(anchor.y - box.min.y, box.max.y - anchor.y)};
    return item_distance(item, box_clamp(box, anchor)) <= 0 &&
           vec2_length(furthest) >= item_radius(item);
}

bool item_neighbour(const Item *item, int way, Item *neighbour) {
    const Family *family = item->family;
    const List *list = item_list(item);
    int index = item->index + way;
    if (family->form == FORM_PATH && family->closed && list->count > 2 &&
        value_number(family->closed, item->owner) != 0) {
        index = (index + list->count) % list->count;
    }
    *neighbour = *item;
    if (index < 0 || index >= list->count) {
        return false;
    }
    neighbour->index = index;
    neighbour->record = list_at(list, index, family->table.size);
    return true;
}

Vec2 item_normal(const Item *item) {
    Item before;
    Item after;
    item_neighbour(item, -1, &before);
    item_neighbour(item, 1, &after);
    Vec2 here = item_anchor(item);
    Vec2 along = vec2_add(vec2_unit(vec2_sub(here, item_anchor(&before))),
                          vec2_unit(vec2_sub(item_anchor(&after), here)));
    return vec2_length(along) > 0 ? vec2_left(vec2_unit(along)) : vec2(0, 1);
}

double item_half_width(const Item *item, const Field *side) {
    const Field *width = item->family->width;
    return field_is_given(side, item->record) || !width ? value_number(side, item->record)
                                                        : value_number(width, item->owner) / 2;
}

typedef struct ItemMove {
    const Transform *transform;
    Rotation turn;
    bool is_shift;
} ItemMove;

static Vec2 move_point(const ItemMove *move, Vec2 point) {
    const Transform *by = move->transform;
    if (move->is_shift) {
        return vec2(by->shift.x == 0 ? point.x : value_round(point.x + by->shift.x, SHIFT_STEP),
                    by->shift.y == 0 ? point.y : value_round(point.y + by->shift.y, SHIFT_STEP));
    }
    Vec2 arm = vec2_rotate(vec2_sub(point, by->pivot), move->turn);
    return value_round_point(vec2_along(vec2_add(by->pivot, by->shift), arm, by->scale), TURN_STEP);
}

// A box stays upright, so only its centre turns.
static Box move_box(const ItemMove *move, Box box) {
    if (move->is_shift) {
        return (Box){move_point(move, box.min), move_point(move, box.max)};
    }
    Vec2 center = move_point(move, box_center(box));
    Vec2 half = vec2_scale(box_size(box), move->transform->scale / 2);
    return (Box){value_round_point(vec2_sub(center, half), TURN_STEP),
                 value_round_point(vec2_add(center, half), TURN_STEP)};
}

static void move_number(const Transform *by, const Field *field, void *record) {
    double number = value_number(field, record);
    if (by->degrees != 0 && field->role == FIELD_ROLE_ANGLE) {
        value_put_number(field, record, value_round(trig_wrap(number + by->degrees), TURN_STEP));
    } else if (by->scale != 1 && field_is_length(field)) {
        value_put_number(field, record, value_round(number * by->scale, TURN_STEP));
    }
}

static void move_record(const ItemMove *move, const FieldTable *table, void *record, bool deep) {
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->rows[i];
        void *value = field_in(field, record);
        if (!field_is_given(field, record) || (field->of_run && !field->optional)) {
            continue;
        }
        if (field->of_run && field->optional) {
            *(bool *)((char *)record + field->given_at) = false; // it was true of the old place
        } else if (field->type == FIELD_POINT) {
            value_put_vector(field, record, move_point(move, *(Vec2 *)value));
        } else if (field->type == FIELD_BOX) {
            value_put_box(field, record, move_box(move, *(Box *)value));
        } else if (field->type == FIELD_VECTOR && move->transform->degrees != 0) {
            Vec2 turned = vec2_rotate(*(Vec2 *)value, move->turn);
            value_put_vector(field, record, value_round_point(turned, TURN_STEP));
        } else if (field->type == FIELD_NUMBER && !move->is_shift) {
            move_number(move->transform, field, record);
        } else if (field->type == FIELD_OBJECT && deep) {
            move_record(move, field->table, value, true);
        }
    }
}

void item_transform(const Item *item, const Transform *transform) {
    const Family *family = item->family;
    ItemMove move = {transform, trig_rotation(transform->degrees),
                     transform->degrees == 0 && transform->scale == 1};
    if (family->form == FORM_GROUND) {
        value_put_vector(family->pos, item->record, move_point(&move, item_anchor(item)));
    } else {
        move_record(&move, &family->table, item->record, family_is_list(family));
    }
}
