#include "ui/editor/value.h"

#include "sim/kind.h"
#include "sim/record.h"

#define THINNEST_BOX 0.001

double value_round(double value, double step) {
    // Dividing by a whole number gives the double that the short decimal stands for.
    double steps = round(value / step);
    return (step < 1 ? steps / round(1 / step) : steps * step) + 0.0;
}

Vec2 value_round_point(Vec2 point, double step) {
    return vec2(value_round(point.x, step), value_round(point.y, step));
}

double value_number(const Field *field, const void *record) {
    double numbers[4] = {0};
    field_get(field, record, numbers);
    return numbers[0];
}

void value_put_number(const Field *field, void *record, double number) {
    number = field->whole || field->type == FIELD_INT ? round(number) : number;
    field_set(field, record, (double[4]){scalar_clamp(number, field->min, field->max)});
}

void value_put_vector(const Field *field, void *record, Vec2 vector) {
    vector = field->type == FIELD_VECTOR ? vec2_limit(vector, field->max) : point_in_range(vector);
    // A ground point's x row stands for both of its numbers.
    Field pair = *field;
    pair.type = FIELD_POINT;
    field_set(&pair, record, (double[4]){vector.x, vector.y});
}

void value_put_box(const Field *field, void *record, Box box) {
    Box range = box_range();
    Vec2 min = box_clamp(box_grow(range, -2 * THINNEST_BOX), box.min);
    Vec2 max =
        box_clamp((Box){vec2_add(min, vec2(THINNEST_BOX, THINNEST_BOX)), range.max}, box.max);
    field_set(field, record, (double[4]){min.x, min.y, max.x, max.y});
}

void value_give(const Field *field, void *record) {
    if (field->type == FIELD_INT || field->type == FIELD_NUMBER) {
        value_put_number(field, record, value_number(field, record));
    } else if (field->optional) {
        *(bool *)((char *)record + field->given_at) = true;
    }
}

void value_take_away(const Field *field, void *record) {
    record_free(&(FieldTable){.rows = field, .count = 1}, record);
    if (field->type == FIELD_OBJECT) {
        record_init(field->table, field_in(field, record));
    }
    field_set(field, record, field->initial);
    *(bool *)((char *)record + field->given_at) = false;
}

static void clamp_record(const FieldTable *table, void *record) {
    Error unused;
    for (const Field *field = table->rows; field < table->rows + table->count; field++) {
        void *value = field_in(field, record);
        double numbers[4];
        field_get(field, record, numbers);
        if (field->type == FIELD_OBJECT) {
            clamp_record(field->table, value);
        } else if (field->type == FIELD_LIST) {
            for (int i = 0; i < ((List *)value)->count; i++) {
                clamp_record(field->table, list_at(value, i, field->table->size));
            }
        } else if (!field_is_given(field, record) || field_check(field, numbers, &unused)) {
            continue;
        } else if (field->type == FIELD_BOX) {
            value_put_box(field, record, *(Box *)value);
        } else if (field->type == FIELD_POINT || field->type == FIELD_VECTOR) {
            value_put_vector(field, record, *(Vec2 *)value);
        } else {
            value_put_number(field, record, numbers[0]);
        }
    }
}

void value_clamp_document(Document *document) {
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(document, i);
        clamp_record(section.table, section.record);
    }
}

static bool check_record(const FieldTable *table, const void *record, Fault *fault);

static bool check_row(const Field *field, const void *record, Fault *fault) {
    const List *list = field_of(field, record);
    if (field->type == FIELD_OBJECT) {
        return check_record(field->table, field_of(field, record), fault);
    }
    if (field->type != FIELD_LIST) {
        double numbers[4];
        field_get(field, record, numbers);
        return field_check(field, numbers, &fault->error) ||
               fault_set(fault, field->name, -1, "%s: %s", field->name, fault->error.message);
    }
    for (int i = 0; i < list->count; i++) {
        if (!check_record(field->table, list_at(list, i, field->table->size), fault)) {
            fault->key = field->name;
            fault->index = i;
            return false;
        }
    }
    return list->count <= field->max ||
           fault_set(fault, field->name, -1, "%d items are more than the limit of %.0f",
                     list->count, field->max);
}

static bool check_record(const FieldTable *table, const void *record, Fault *fault) {
    for (int i = 0; i < table->count; i++) {
        if (field_is_given(&table->rows[i], record) && !check_row(&table->rows[i], record, fault)) {
            return false;
        }
    }
    return true;
}

bool value_check_document(const Document *document, Fault *fault) {
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(document, i);
        if (!check_record(section.table, section.record, fault)) {
            return false;
        }
    }
    return !document->kind->check || document->kind->check(document, fault);
}
