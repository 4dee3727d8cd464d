#include "ui/editor/flat.h"

#include "sim/record.h"

#include <assert.h>
#include <string.h>

// A record is its rows that differ from their defaults, each after its number from 1, and then END.
enum {
    END = 0,
    ANOTHER_ITEM = 1
};

enum {
    LONGEST_STRIDE = 64
};

static void put(Text *out, int byte) {
    text_add_bytes(out, &(char){(char)byte}, 1);
}

static void write_numbers(Text *out, int tag, const Field *field, const void *record) {
    double numbers[4];
    int count = field_number_count(field);
    bool differs = field->optional;
    field_get(field, record, numbers);
    for (int i = 0; i < count; i++) {
        numbers[i] += 0.0;
        differs = differs || numbers[i] != field->initial[i];
    }
    if (differs) {
        put(out, tag);
        text_add_bytes(out, (const char *)numbers, (size_t)count * sizeof *numbers);
    }
}

static void write_row(Text *out, int tag, const Field *field, const void *record) {
    const void *value = field_of(field, record);
    if (field->type == FIELD_TEXT) {
        const char *text = *(char *const *)value;
        if (text) {
            put(out, tag);
            text_add_bytes(out, text, strlen(text) + 1);
        }
    } else if (field->type == FIELD_OBJECT) {
        put(out, tag);
        flat_write_record(out, field->table, value);
    } else if (field->type == FIELD_LIST) {
        put(out, tag);
        for (int i = 0; i < ((const List *)value)->count; i++) {
            put(out, ANOTHER_ITEM);
            flat_write_record(out, field->table, list_at(value, i, field->table->size));
        }
        put(out, END);
    } else {
        write_numbers(out, tag, field, record);
    }
}

void flat_write_record(Text *out, const FieldTable *table, const void *record) {
    assert(table->count < INT8_MAX);
    for (int i = 0; i < table->count; i++) {
        if (field_is_given(&table->rows[i], record)) {
            write_row(out, i + 1, &table->rows[i], record);
        }
    }
    put(out, END);
}

void flat_write_document(Text *out, const Document *document) {
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(document, i);
        flat_write_record(out, section.table, section.record);
    }
}

// The list grows in strides, since defaults are given fastest to many records at once.
static bool read_list(const char **at, const FieldTable *table, List *list) {
    int count = 0;
    while (*(*at)++ == ANOTHER_ITEM) {
        if ((count == list->count &&
             !record_resize_list(table, list, count + int_clamp(count, 1, LONGEST_STRIDE))) ||
            !flat_read_record(at, table, list_at(list, count++, table->size))) {
            return false;
        }
    }
    return record_resize_list(table, list, count);
}

static bool read_row(const char **at, const Field *field, void *record) {
    void *value = field_in(field, record);
    double numbers[4] = {0};
    size_t size = (size_t)field_number_count(field) * sizeof *numbers;
    memcpy(numbers, *at, size);
    *at += size;
    field_set(field, record, numbers); // marks the other types as given too
    switch (field->type) {
    case FIELD_TEXT:
        *(char **)value = strdup(*at);
        *at += strlen(*at) + 1;
        return *(char **)value;
    case FIELD_OBJECT:
        return flat_read_record(at, field->table, value);
    case FIELD_LIST:
        return read_list(at, field->table, value);
    default:
        return true;
    }
}

bool flat_read_record(const char **at, const FieldTable *table, void *record) {
    for (int tag = (unsigned char)*(*at)++; tag != END; tag = (unsigned char)*(*at)++) {
        if (!read_row(at, &table->rows[tag - 1], record)) {
            return false;
        }
    }
    return true;
}

Document *flat_read_document(const char *bytes, const SceneKind *kind) {
    Document *document = document_create(kind);
    for (int i = 0; document && i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(document, i);
        if (!flat_read_record(&bytes, section.table, section.record)) {
            document_destroy(document);
            document = NULL;
        }
    }
    return document;
}
