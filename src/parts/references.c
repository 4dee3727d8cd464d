#include "parts/references.h"

#include <stdlib.h>
#include <string.h>

typedef struct Walk {
    const Document *document;
    const Names *names;
    bool (*visit)(const struct Walk *walk, const Field *row, const char *name, Error *error);
} Walk;

static bool walk_row(const Walk *walk, const Field *row, const void *record, int *item,
                     Error *error);

static bool walk_record(const Walk *walk, const FieldTable *table, const void *record,
                        Error *error) {
    for (const Field *row = table->rows; row < table->rows + table->count; row++) {
        int item = -1;
        if (!walk_row(walk, row, record, &item, error)) {
            return item >= 0 &&
                   error_set(error, "%s %d: %s", row->table->noun, item, error->message);
        }
    }
    return true;
}

// `item` gets the place in a list at which the walk has stopped.
static bool walk_row(const Walk *walk, const Field *row, const void *record, int *item,
                     Error *error) {
    const void *value = field_of(row, record);
    if (row->role == FIELD_ROLE_REFERENCE) {
        return !*(char *const *)value || walk->visit(walk, row, *(char *const *)value, error);
    }
    if (row->type == FIELD_OBJECT) {
        return !field_is_given(row, record) || walk_record(walk, row->table, value, error);
    }
    // Joints have a check of their own, and go when their ends do.
    bool is_skipped =
        row->type != FIELD_LIST || !field_with_role(row->table, FIELD_ROLE_REFERENCE) ||
        (row->table->part_type >= PART_HINGE && row->table->part_type <= PART_THRUSTER);
    for (int i = 0; !is_skipped && i < ((const List *)value)->count; i++) {
        if (!walk_record(walk, row->table, list_at(value, i, row->table->size), error)) {
            *item = i;
            return false;
        }
    }
    return true;
}

static bool walk_document(const Walk *walk, Fault *fault) {
    const FieldTable *table = walk->document->kind->content;
    for (const Field *row = table->rows; row < table->rows + table->count; row++) {
        int item = -1;
        if (!walk_row(walk, row, walk->document->content, &item, &fault->error)) {
            fault->key = row->name;
            fault->index = item;
            return false;
        }
    }
    return true;
}

static bool check_name(const Walk *walk, const Field *row, const char *name, Error *error) {
    PartType type = (PartType)names_find(walk->names, name).type;
    unsigned sorts = row->refers_to ? row->refers_to : PARTS_THAT_MOVE;
    if (type == PART_NONE) {
        return error_set(error, "`%s` is \"%.60s\", but nothing has that name", row->name, name);
    }
    if (type == PART_GONE || sorts & PART_BIT(type)) {
        return true;
    }
    error_write(error, "`%s` is \"%.60s\", which is a %s; it can name only:", row->name, name,
                part_list(walk->document, type).field->table->noun);
    for (PartType sort = PART_NONE + 1; sort < PART_TYPE_COUNT; sort++) {
        if (sorts & PART_BIT(sort)) {
            sorts &= ~PART_BIT(sort);
            error_write(error, "%s %s%s", error->message,
                        part_list(walk->document, sort).field->name, sorts ? "," : "");
        }
    }
    return false;
}

bool references_check(const Document *document, const Names *names, Fault *fault) {
    return walk_document(&(Walk){document, names, check_name}, fault);
}

static bool note_if_gone(const Walk *walk, const Field *row, const char *name, Error *error) {
    (void)row;
    PartList gone = part_list(walk->document, PART_GONE);
    bool is_known = names_find(walk->names, name).type != PART_NONE;
    for (int i = 0; i < gone.count && !is_known; i++) {
        const char *other = *part_text(gone, i, gone.name);
        is_known = other && strcmp(other, name) == 0;
    }
    if (is_known) {
        return true;
    }
    void *record =
        list_push(field_in(gone.field, walk->document->content), gone.field->table->size);
    return (record && (*(char **)field_in(gone.name, record) = strdup(name))) ||
           error_set(error, "there is not enough memory");
}

static bool note_gone(const Document *document, const Names *names, Fault *fault) {
    return walk_document(&(Walk){document, names, note_if_gone}, fault);
}

bool references_note_gone(Document *document) {
    return names_check(document, note_gone, &(Fault){0});
}
