#include "ui/editor/names.h"

#include "sim/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Gives false to have the record removed from its list.
typedef bool ReferenceVisitor(char **text, const Field *row, const FieldTable *table,
                              void *context);

static bool visit_record(const FieldTable *table, void *record, ReferenceVisitor *visit,
                         void *context) {
    bool stays = true;
    for (const Field *row = table->rows; row < table->rows + table->count; row++) {
        void *value = field_in(row, record);
        List *list = value;
        if (row->role == FIELD_ROLE_REFERENCE || row->role == FIELD_ROLE_CARRIER) {
            stays = (!*(char **)value || visit(value, row, table, context)) && stays;
        } else if (row->type == FIELD_OBJECT) {
            visit_record(row->table, value, visit, context);
        } else if (row->type == FIELD_LIST) {
            int kept = 0;
            for (int i = 0; i < list->count; i++) {
                void *own = list_at(list, i, row->table->size);
                if (visit_record(row->table, own, visit, context)) {
                    memmove(list_at(list, kept++, row->table->size), own, row->table->size);
                } else {
                    record_free(row->table, own);
                }
            }
            list->count = kept;
        }
    }
    return stays;
}

static void visit_document(Draft *draft, ReferenceVisitor *visit, void *context) {
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(draft->document, i);
        visit_record(section.table, section.record, visit, context);
    }
}

static bool put_text(char **place, const char *text) {
    char *copy = text ? strdup(text) : NULL;
    free(*place);
    *place = copy;
    return copy || !text;
}

static bool is_taken(const Draft *draft, const char *name) {
    for (int i = 0; i < draft->items.count; i++) {
        const char *other = item_name(draft_item(draft, i));
        if (other && strcmp(other, name) == 0) {
            return true;
        }
    }
    return false;
}

// Such as "wheel 2", from "wheel" or "wheel 1". `*number` is where the search starts, and goes on.
static Caption free_name(const Draft *draft, const char *stem, int *number) {
    int length = int_min((int)strlen(stem), 32);
    while (length > 1 &&
           (strchr(" 0123456789", stem[length - 1]) || (stem[length] & 0xc0) == 0x80)) {
        length--;
    }
    Caption name;
    do {
        snprintf(name.text, sizeof name.text, "%.*s %d", length, stem, ++*number);
    } while (is_taken(draft, name.text));
    return name;
}

const char *names_need(Draft *draft, const Item *item) {
    char **name = field_in(item->family->name, item->record);
    if (!*name) {
        put_text(name, free_name(draft, item_noun(item), &(int){0}).text);
    }
    return *name;
}

bool names_put(const Field *row, void *record, const char *text) {
    return put_text(field_in(row, record), text);
}

bool names_suit(const Field *row, const Item *item) {
    const Family *family = item->family;
    if (row->role == FIELD_ROLE_CARRIER) {
        return family->name && strcmp(family->table.noun, "carousel") == 0;
    }
    return row->refers_to ? family->name && row->refers_to & 1U << family->table.part_type
                          : family_is_solid(family);
}

typedef struct Renaming {
    const char *old, *new; // with no `new`, the references are only counted
    int count;
} Renaming;

static bool rename_one(char **text, const Field *row, const FieldTable *table, void *context) {
    (void)row;
    (void)table;
    Renaming *renaming = context;
    if (strcmp(*text, renaming->old) == 0) {
        renaming->count++;
        if (renaming->new) {
            put_text(text, renaming->new);
        }
    }
    return true;
}

bool names_change(Draft *draft, char **name, const char *text, Error *error) {
    if (text && is_taken(draft, text)) {
        return error_set(error, "something else is already named “%.60s”", text);
    }
    Renaming renaming = {*name, text};
    if (*name) {
        visit_document(draft, rename_one, &renaming);
    }
    if (!text && renaming.count > 0) {
        return error_set(error, "other things refer to it, so it needs a name");
    }
    return put_text(name, text) || error_set(error, DRAFT_NO_MEMORY);
}

typedef struct Pruning {
    Directory directory;
    bool has_removed;
} Pruning;

static bool prune_one(char **text, const Field *row, const FieldTable *table, void *context) {
    Pruning *pruning = context;
    bool is_carrier = row->role == FIELD_ROLE_CARRIER;
    if (directory_find(&pruning->directory, *text) ||
        (is_carrier && strcmp(*text, NAME_OF_GROUND) == 0)) {
        return true;
    }
    put_text(text, NULL);
    pruning->has_removed = true;
    return is_carrier || !table->no_default;
}

void names_prune(Draft *draft) {
    // A joint that goes may have been named by a wire.
    for (Pruning pruning = {.has_removed = true}; pruning.has_removed;) {
        pruning.has_removed = false;
        if (directory_open(&pruning.directory, &draft->items)) {
            visit_document(draft, prune_one, &pruning);
            draft_reshape(draft);
        }
        directory_close(&pruning.directory);
    }
}

static int rename_in_selection(Draft *draft, Renaming renaming) {
    for (int i = 0; i < draft->items.count; i++) {
        Item *item = draft_item(draft, i);
        if (item->selected) {
            visit_record(&item->family->table, item->record, rename_one, &renaming);
        }
    }
    return renaming.count;
}

void names_part_copies(Draft *draft) {
    Directory directory;
    int number = 1;
    bool is_open = directory_open(&directory, &draft->items);
    for (int i = 0; is_open && i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        const char *old = item->selected ? item_name(item) : NULL;
        if (!old || directory_find(&directory, old) == item) {
            continue;
        }
        bool is_needed = rename_in_selection(draft, (Renaming){old}) > 0;
        Caption new = is_needed ? free_name(draft, old, &number) : (Caption){""};
        if (is_needed) {
            rename_in_selection(draft, (Renaming){old, new.text});
        }
        put_text(field_in(item->family->name, item->record), is_needed ? new.text : NULL);
    }
    directory_close(&directory);
    draft_reshape(draft);
}
