#include "sim/record.h"

#include <stdlib.h>
#include <string.h>

void record_init(const FieldTable *table, void *record) {
    memset(record, 0, table->size);
    for (int i = 0; i < table->count; i++) {
        Field unmarked = table->rows[i];
        unmarked.optional = false;
        if (unmarked.type == FIELD_OBJECT) {
            record_init(unmarked.table, field_in(&unmarked, record));
        } else {
            field_set(&unmarked, record, unmarked.initial);
        }
    }
}

void record_free(const FieldTable *table, void *record) {
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->rows[i];
        void *value = field_in(field, record);
        if (field->type == FIELD_TEXT) {
            free(*(char **)value);
            *(char **)value = NULL;
        } else if (field->type == FIELD_OBJECT) {
            record_free(field->table, value);
        } else if (field->type == FIELD_LIST) {
            record_resize_list(field->table, value, 0);
            list_free(value);
        }
    }
}

static bool copy_list(const FieldTable *table, List *to, const List *from) {
    *to = (List){0};
    bool whole = list_resize(to, from->count, table->size);
    for (int i = 0; whole && i < from->count; i++) {
        whole = record_copy(table, list_at(to, i, table->size), list_at(from, i, table->size));
    }
    return whole;
}

bool record_copy(const FieldTable *table, void *to, const void *from) {
    memcpy(to, from, table->size);
    // Carries on after a failure, so that no pointer stays shared between the two.
    bool whole = true;
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->rows[i];
        void *value = field_in(field, to);
        if (field->type == FIELD_TEXT && *(char **)value) {
            *(char **)value = strdup(*(char **)value);
            whole = *(char **)value && whole;
        } else if (field->type == FIELD_OBJECT) {
            whole = record_copy(field->table, value, field_of(field, from)) && whole;
        } else if (field->type == FIELD_LIST) {
            whole = copy_list(field->table, value, field_of(field, from)) && whole;
        }
    }
    return whole;
}

bool record_resize_list(const FieldTable *table, List *list, int count) {
    int before = list->count;
    for (int i = count; i < before; i++) {
        record_free(table, list_at(list, i, table->size));
    }
    if (!list_resize(list, count, table->size)) {
        return false;
    }
    for (int i = before; i < count; i++) {
        record_init(table, list_at(list, i, table->size));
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
