// Moving, turning, scaling and mirroring an item, by the types and roles of its rows.
#include "ui/editor/item.h"

#include "ui/editor/value.h"

// A shift is only cleared of rounding noise; what is turned or scaled is kept to 0.01 mm.
#define SHIFT_STEP 1e-9
#define TURN_STEP 1e-5

typedef struct ItemMove {
    const Transform *transform;
    Rotation turn;
    bool is_shift;
    bool is_body; // whose angle is that of a shape, and not a direction
} ItemMove;

static ItemMove move_of(const Item *item, const Transform *by) {
    return (ItemMove){by, by->degrees == 0 ? (Rotation){1, 0} : trig_rotation(by->degrees),
                      by->degrees == 0 && by->scale == 1 && !by->mirrors,
                      family_is_solid(item->family) ||
                          (family_is_sensor(item->family) && !item_is(item, "type", "beam"))};
}

static Vec2 move_vector(const ItemMove *move, Vec2 vector) {
    return vec2_rotate(vec2(move->transform->mirrors ? -vector.x : vector.x, vector.y), move->turn);
}

static Vec2 move_point(const ItemMove *move, Vec2 point) {
    const Transform *by = move->transform;
    if (move->is_shift) {
        return vec2(by->shift.x == 0 ? point.x : value_round(point.x + by->shift.x, SHIFT_STEP),
                    by->shift.y == 0 ? point.y : value_round(point.y + by->shift.y, SHIFT_STEP));
    }
    Vec2 arm = move_vector(move, vec2_sub(point, by->pivot));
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

static void move_number(const ItemMove *move, const Field *field, void *record) {
    const Transform *by = move->transform;
    double number = value_number(field, record);
    if (by->mirrors && field->role == FIELD_ROLE_SPIN) {
        value_put_number(field, record, 0 - number);
    } else if ((by->degrees != 0 || by->mirrors) && field->role == FIELD_ROLE_ANGLE) {
        number = by->mirrors ? (move->is_body ? 0 : 180) - number : number;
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
        } else if (field->type == FIELD_VECTOR &&
                   (move->transform->degrees != 0 || move->transform->mirrors)) {
            Vec2 turned = move_vector(move, *(Vec2 *)value);
            value_put_vector(field, record, value_round_point(turned, TURN_STEP));
        } else if (field->type == FIELD_NUMBER && !move->is_shift) {
            move_number(move, field, record);
        } else if (field->type == FIELD_OBJECT && deep) {
            move_record(move, field->table, value, true);
        }
    }
}

// They are given about the body's place and before its turn, so they only scale and mirror.
static void move_corners(const List *corners, const Transform *by) {
    for (int i = 0; corners && (by->scale != 1 || by->mirrors) && i < corners->count; i++) {
        Vec2 *corner = list_at(corners, i, sizeof *corner);
        Vec2 flipped = {by->mirrors ? -corner->x : corner->x, corner->y};
        *corner = point_in_range(value_round_point(vec2_scale(flipped, by->scale), TURN_STEP));
    }
}

// In a mirror a hinge turns the other way. A slider's own direction has been mirrored already.
static void mirror_hinge(const Item *item) {
    const Field *motor = item_row(item, "motor"), *limits = item_row(item, "limits");
    if (!motor || !limits || item->family->angle) {
        return;
    }
    // One that obeys the arrows must still go the way that they point.
    const Field *key = item_row(item, "reverse_key");
    if (field_is_given(motor, item->record) && !field_is_given(key, item->record)) {
        value_put_number(motor, item->record, 0 - value_number(motor, item->record));
    }
    const Field *ends = limits->table->rows;
    void *range = field_in(limits, item->record);
    double least = value_number(&ends[0], range);
    value_put_number(&ends[0], range, 0 - value_number(&ends[1], range));
    value_put_number(&ends[1], range, 0 - least);
}

void item_transform_point(const Item *item, const Field *field, const Transform *transform) {
    ItemMove move = move_of(item, transform);
    move_record(&move, &(FieldTable){.rows = field, .count = 1}, item->record, false);
}

void item_transform(const Item *item, const Transform *transform) {
    const Family *family = item->family;
    ItemMove move = move_of(item, transform);
    move_corners(item_corners(item), transform);
    if (transform->mirrors) {
        mirror_hinge(item);
    }
    if (family->form == FORM_GROUND) {
        value_put_vector(family->pos, item->record, move_point(&move, item_anchor(item)));
    } else {
        move_record(&move, &family->table, item->record, family_is_list(family));
    }
}
