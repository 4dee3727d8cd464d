#include "parts/part.h"

#include <stdlib.h>
#include <string.h>

typedef struct Named {
    const char *name;
    PartId part;
} Named;

PartList part_list(const Document *document, PartType type) {
    const FieldTable *content = document->kind->content;
    for (const Field *field = content->rows; field < content->rows + content->count; field++) {
        if (field->type == FIELD_LIST && field->table->part_type == (int)type) {
            const List *list = field_of(field, document->content);
            return (PartList){field, field_with_role(field->table, FIELD_ROLE_NAME),
                              field_with_role(field->table, FIELD_ROLE_CARRIER), list->items,
                              list->count};
        }
    }
    return (PartList){0};
}

// Gives their number. With no `into`, it only counts.
static int gather(const Document *document, Named *into) {
    int count = 0;
    for (PartType type = PART_NONE + 1; type < PART_TYPE_COUNT; type++) {
        PartList list = part_list(document, type);
        for (int i = 0; i < list.count; i++) {
            char **name = part_text(list, i, list.name);
            if (name && *name && into) {
                into[count] = (Named){*name, {(int32_t)type, i}};
            }
            count += name && *name;
        }
    }
    return count;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Named *)a)->name, ((const Named *)b)->name);
}

static int by_name_and_place(const void *a, const void *b) {
    PartId first = ((const Named *)a)->part, second = ((const Named *)b)->part;
    int order = by_name(a, b);
    return order != 0                  ? order
           : first.type != second.type ? first.type - second.type
                                       : first.index - second.index;
}

static Names index_names(const Document *document, Named *room) {
    Names names = {room, gather(document, room)};
    qsort(names.of, (size_t)names.count, sizeof *names.of, by_name_and_place);
    return names;
}

Names names_create(Store *store, const Document *document) {
    return index_names(document, store_scratch(store, gather(document, NULL), sizeof(Named)));
}

PartId names_find(const Names *names, const char *name) {
    const Named *found =
        name ? bsearch(&(Named){name}, names->of, (size_t)names->count, sizeof *names->of, by_name)
             : NULL;
    return found ? found->part : (PartId){PART_NONE};
}

static bool are_unique(const Document *document, const Names *names, Fault *fault) {
    for (const Named *named = names->of + 1; named < names->of + names->count; named++) {
        PartId first = named[-1].part, second = named->part;
        if (by_name(named - 1, named) == 0) {
            return fault_set(fault, part_list(document, (PartType)second.type).field->name,
                             second.index, "%s %d is already named \"%.60s\"",
                             part_list(document, (PartType)first.type).field->table->noun,
                             first.index, named->name);
        }
    }
    return true;
}

bool names_check(const Document *document, ReferenceCheck *check_references, Fault *fault) {
    Named *room = calloc((size_t)gather(document, NULL) + 1, sizeof *room);
    if (!room) {
        return fault_set(fault, "scene", -1, "there is not enough memory for its names");
    }
    Names names = index_names(document, room);
    bool is_good = are_unique(document, &names, fault) &&
                   (!check_references || check_references(document, &names, fault));
    free(room);
    return is_good;
}
