#include "formats/record_write.h"

#include "formats/color_text.h"

#include <limits.h>

static bool is_worth_writing(const Field *field, const void *record) {
    const void *value = field_of(field, record);
    if (field->optional) {
        return field_is_given(field, record);
    }
    if (field->type == FIELD_TEXT) {
        return *(char *const *)value != NULL;
    }
    bool differs = field->type == FIELD_OBJECT ||
                   (field->type == FIELD_LIST && ((const List *)value)->count > 0);
    double numbers[4];
    field_get(field, record, numbers);
    for (int i = 0; i < field_number_count(field); i++) {
        differs = differs || numbers[i] != field->initial[i];
    }
    return differs || field->essential;
}

static void put_numbers(JsonWriter *json, const Field *field, const void *record) {
    double numbers[4];
    field_get(field, record, numbers);
    for (int i = 0; i < field_number_count(field); i++) {
        json_put_number(json, NULL, numbers[i]);
    }
}

static void write_nested(JsonWriter *json, const char *key, const FieldTable *table,
                         const void *record) {
    if (table->bare) {
        json_open_list(json, key);
        for (int i = 0; i < table->count && field_is_given(&table->rows[i], record); i++) {
            put_numbers(json, &table->rows[i], record);
        }
    } else {
        json_open_object(json, key);
        record_write(json, table, record);
    }
    json_close(json);
}

static bool write_list(JsonWriter *json, const Field *field, const List *list, int *next,
                       int *items) {
    if (*next == 0) {
        json_open_rows(json, field->name);
    }
    while (*next < list->count) {
        write_nested(json, NULL, field->table, list_at(list, (*next)++, field->table->size));
        if (--*items <= 0 && *next < list->count) {
            return false;
        }
    }
    json_close(json);
    return true;
}

static void write_field(JsonWriter *json, const Field *field, const void *record) {
    const void *value = field_of(field, record);
    double numbers[4] = {0};
    field_get(field, record, numbers);
    switch (field->type) {
    case FIELD_BOOL:
        json_put_bool(json, field->name, numbers[0] != 0);
        break;
    case FIELD_INT:
    case FIELD_NUMBER:
        json_put_number(json, field->name, numbers[0]);
        break;
    case FIELD_CHOICE:
        json_put_text(json, field->name, field->choices[(int)numbers[0]]);
        break;
    case FIELD_COLOR:
        json_put_text(json, field->name, color_text(numbers).text);
        break;
    case FIELD_TEXT:
        json_put_text(json, field->name, *(char *const *)value);
        break;
    case FIELD_OBJECT:
        write_nested(json, field->name, field->table, value);
        break;
    default:
        json_open_list(json, field->name);
        put_numbers(json, field, record);
        json_close(json);
    }
}

bool record_write_some(JsonWriter *json, const FieldTable *table, const void *record,
                       RecordCursor *cursor, int *items) {
    for (; cursor->row < table->count; *cursor = (RecordCursor){cursor->row + 1}) {
        const Field *field = &table->rows[cursor->row];
        if (!is_worth_writing(field, record)) {
            continue;
        }
        if (field->type != FIELD_LIST) {
            write_field(json, field, record);
        } else if (!write_list(json, field, field_of(field, record), &cursor->item, items)) {
            return false;
        }
    }
    return true;
}

void record_write(JsonWriter *json, const FieldTable *table, const void *record) {
    record_write_some(json, table, record, &(RecordCursor){0}, &(int){INT_MAX});
}
