#include "ui/editor/draft.h"

#include "base/hash.h"
#include "sim/lesson/lesson.h"
#include "sim/record.h"
#include "ui/editor/flat.h"
#include "ui/editor/value.h"

#include <string.h>

// Writes over the old items in place, so that their selection stays.
static void put_item(Draft *draft, int *count, Item item) {
    if (*count < draft->items.count || list_push(&draft->items, sizeof item)) {
        Item *slot = draft_item(draft, (*count)++);
        item.selected = slot->selected && slot->family == item.family;
        *slot = item;
    }
}

static bool nests(const FieldTable *table) {
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].type == FIELD_LIST ||
            (table->rows[i].type == FIELD_OBJECT && nests(table->rows[i].table))) {
            return true;
        }
    }
    return false;
}

static void gather(Draft *draft, int *count, const FieldTable *table, void *record) {
    for (int row = 0; row < table->count; row++) {
        const Field *field = &table->rows[row];
        const Family *family = families_with(&draft->families, field);
        void *value = field_in(field, record);
        if (!field_is_given(field, record)) {
            continue;
        }
        bool is_list = field->table && field->type == FIELD_LIST;
        bool is_deep = field->table && (!is_list || !family || nests(field->table));
        for (int i = 0; i < (is_list ? ((List *)value)->count : 1); i++) {
            void *own = is_list ? list_at(value, i, field->table->size) : value;
            if (family) {
                put_item(draft, count, (Item){family, field->table ? own : record, record, i});
            }
            if (is_deep) {
                gather(draft, count, field->table, own);
            }
        }
    }
}

void draft_touch(Draft *draft) {
    draft->changes++;
    draft->is_pending = true;
}

static void find_ends(Draft *draft) {
    Directory directory;
    directory_open(&directory, &draft->items);
    for (int i = 0; i < draft->items.count; i++) {
        Item *item = draft_item(draft, i);
        for (int side = 0; side < 2 && family_is_joint(item->family); side++) {
            const Field *row = item->family->ends[side];
            item->ends[side] =
                row ? directory_find(&directory, *(char **)field_in(row, item->record)) : NULL;
        }
    }
    directory_close(&directory);
}

void draft_reshape(Draft *draft) {
    int before = draft->items.count;
    int count = 0;
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(draft->document, i);
        gather(draft, &count, section.table, section.record);
    }
    draft->items.count = count;
    for (int i = 0; i < count && count != before; i++) {
        draft_item(draft, i)->selected = false;
    }
    find_ends(draft);
    draft_touch(draft);
}

static void mark_committed(Draft *draft) {
    draft->revision = hash_bytes(0, draft->undo.now.bytes, draft->undo.now.length);
    draft->is_pending = false;
}

static bool read_back(Draft *draft, const SceneKind *kind) {
    Document *document = flat_read_document(draft->undo.now.bytes, kind);
    if (!document) {
        return false;
    }
    document_destroy(draft->document);
    draft->document = document;
    draft_reshape(draft);
    mark_committed(draft);
    return true;
}

bool draft_start(Draft *draft, const Document *document) {
    *draft = (Draft){0};
    families_find(&draft->families, document);
    flat_write_document(&draft->undo.now, document);
    return !draft->undo.now.failed && read_back(draft, document->kind);
}

void draft_free(Draft *draft) {
    document_destroy(draft->document);
    list_free(&draft->items);
    undo_free(&draft->undo);
}

static bool record(Draft *draft, const Document *document) {
    Text next = {0};
    flat_write_document(&next, document);
    bool recorded = !next.failed && undo_record(&draft->undo, &next);
    text_free(&next);
    return recorded;
}

bool draft_commit(Draft *draft) {
    Error unused; // the display says what is wrong with a lesson
    if (draft->is_pending && draft->document->head.has_lesson &&
        lesson_drive(draft->document, &unused)) {
        draft_touch(draft);
    }
    if (draft->is_pending && record(draft, draft->document)) {
        mark_committed(draft);
    }
    return !draft->is_pending;
}

bool draft_revert(Draft *draft) {
    return !draft->is_pending || read_back(draft, draft->document->kind);
}

bool draft_travel(Draft *draft, int way) {
    return draft_commit(draft) && undo_move(&draft->undo, way) &&
           read_back(draft, draft->document->kind);
}

bool draft_replace(Draft *draft, const Document *document) {
    return draft_commit(draft) && record(draft, document) && read_back(draft, document->kind);
}

List *draft_list(const Draft *draft, const Family *family) {
    return field_in(family->field, family_owner(family, draft->document));
}

int draft_count(const Draft *draft, const Family *family) {
    void *record = document_section(draft->document, family->section).record;
    for (int i = 0; i < family->depth; i++) {
        if (!field_is_given(family->way[i], record)) {
            return 0;
        }
        record = field_in(family->way[i], record);
    }
    bool is_given = field_is_given(family->field, record);
    return is_given && family_is_list(family) ? draft_list(draft, family)->count : is_given;
}

static void *open_records(const Family *family, List *list, int index, int count, Error *error) {
    size_t size = family->table.size;
    int after = list->count - index;
    if (list->count + count > family->field->max) {
        error_write(error, "a scene holds at most %.0f %s", family->field->max,
                    family->field->name);
        return NULL;
    }
    if (!list_resize(list, list->count + count, size)) {
        error_write(error, DRAFT_NO_MEMORY);
        return NULL;
    }
    memmove(list_at(list, index + count, size), list_at(list, index, size), (size_t)after * size);
    for (int i = index; i < index + count; i++) {
        record_init(&family->table, list_at(list, i, size));
    }
    return list_at(list, index, size);
}

const Field *draft_goal(const Draft *draft) {
    return field_with_role(draft->document->kind->content, FIELD_ROLE_GOAL);
}

void draft_give_goal_for(Draft *draft, const Field *field) {
    if (field->of_level) {
        value_give(draft_goal(draft), draft->document->content);
    }
}

void *draft_open(Draft *draft, const Family *family, int index, int count, Error *error) {
    const Field *field = family->field;
    void *owner = family_owner(family, draft->document);
    void *value = field_in(field, owner);
    void *first = family_is_list(family) ? open_records(family, value, index, count, error)
                  : field->table         ? value
                                         : owner;
    void *record = document_section(draft->document, family->section).record;
    for (int i = 0; first && i <= family->depth; i++) {
        const Field *step = i < family->depth ? family->way[i] : field;
        value_give(step, record);
        draft_give_goal_for(draft, step);
        record = field_in(step, record);
    }
    return first;
}
