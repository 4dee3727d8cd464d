#include "sim/record.h"

#include <stdlib.h>
#include <string.h>

// Records that lie `stride` bytes apart. They are walked a row at a time, since most rows own
// nothing and need then be looked at only once.
typedef struct Records {
    char *first;
    int count;
    size_t stride;
} Records;

static Records records_of(const FieldTable *table, const List *list) {
    return (Records){list->items, list->count, table->size};
}

static void *value_at(Records records, int index, const Field *field) {
    return field_in(field, records.first + (size_t)index * records.stride);
}

static Records objects_in(Records records, const Field *field) {
    return (Records){value_at(records, 0, field), records.count, records.stride};
}

static bool defaults_to_zero(const Field *field) {
    const double *initial = field->initial;
    return initial[0] == 0 && initial[1] == 0 && initial[2] == 0 && initial[3] == 0;
}

void record_init(const FieldTable *table, void *record) {
    memset(record, 0, table->size);
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->rows[i];
        if (field->type == FIELD_OBJECT) {
            record_init(field->table, field_in(field, record));
        } else if (!defaults_to_zero(field)) {
            Field unmarked = {.offset = field->offset, .type = field->type};
            field_set(&unmarked, record, field->initial);
        }
    }
}

static void free_records(const FieldTable *table, Records records) {
    for (int row = 0; row < table->count && records.count > 0; row++) {
        const Field *field = &table->rows[row];
        if (field->type == FIELD_OBJECT) {
            free_records(field->table, objects_in(records, field));
        }
        for (int i = 0; field->type == FIELD_TEXT && i < records.count; i++) {
            char **text = value_at(records, i, field);
            free(*text);
            *text = NULL;
        }
        for (int i = 0; field->type == FIELD_LIST && i < records.count; i++) {
            List *list = value_at(records, i, field);
            free_records(field->table, records_of(field->table, list));
            list_free(list);
        }
    }
}

void record_free(const FieldTable *table, void *record) {
    free_records(table, (Records){record, 1});
}

static bool unshare_records(const FieldTable *table, Records records);

static bool unshare_list(const FieldTable *table, List *list) {
    List shared = *list;
    *list = (List){0};
    if (shared.count == 0) {
        return true;
    }
    if (!list_resize(list, shared.count, table->size)) {
        return false;
    }
    memcpy(list->items, shared.items, (size_t)shared.count * table->size);
    return unshare_records(table, records_of(table, list));
}

// Gives records that were copied byte for byte their own texts and lists. It carries on after a
// failure, so that no pointer stays shared.
static bool unshare_records(const FieldTable *table, Records records) {
    bool whole = true;
    for (int row = 0; row < table->count; row++) {
        const Field *field = &table->rows[row];
        if (field->type == FIELD_OBJECT) {
            whole = unshare_records(field->table, objects_in(records, field)) && whole;
        }
        for (int i = 0; field->type == FIELD_TEXT && i < records.count; i++) {
            char **text = value_at(records, i, field);
            if (*text) {
                *text = strdup(*text);
                whole = *text && whole;
            }
        }
        for (int i = 0; field->type == FIELD_LIST && i < records.count; i++) {
            whole = unshare_list(field->table, value_at(records, i, field)) && whole;
        }
    }
    return whole;
}

bool record_copy(const FieldTable *table, void *to, const void *from) {
    memcpy(to, from, table->size);
    return unshare_records(table, (Records){to, 1});
}

bool record_resize_list(const FieldTable *table, List *list, int count) {
    int before = list->count;
    for (int i = count; i < before; i++) {
        record_free(table, list_at(list, i, table->size));
    }
    if (!list_resize(list, count, table->size)) {
        return false;
    }
    if (before < count) {
        record_init(table, list_at(list, before, table->size));
    }
    for (int i = before + 1; i < count; i++) { // a record of defaults owns nothing
        memcpy(list_at(list, i, table->size), list_at(list, before, table->size), table->size);
    }
    return true;
}

void record_cap_counts(const FieldTable *table, void *record) {
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->rows[i];
        void *value = field_in(field, record);
        if (field->type == FIELD_OBJECT) {
            record_cap_counts(field->table, value);
        } else if (field->type == FIELD_LIST) {
            for (int k = 0; k < ((List *)value)->count; k++) {
                record_cap_counts(field->table, list_at(value, k, field->table->size));
            }
        } else if (field->type == FIELD_INT && *(int32_t *)value > field->max) {
            *(int32_t *)value = (int32_t)field->max;
        } else if (field->whole && *(double *)value > field->max) {
            *(double *)value = field->max;
        }
    }
}
