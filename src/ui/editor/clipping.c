#include "ui/editor/clipping.h"

#include "ui/editor/flat.h"
#include "ui/editor/names.h"
#include "ui/editor/selection.h"

#include <string.h>

// Comes before each record's bytes.
typedef struct Entry {
    const Field *field;
    size_t size;
} Entry;

static bool can_copy(const Family *family) {
    return family->has_tool && family_is_list(family) && family->form != FORM_GROUND;
}

// A joint is copied when all that it holds is, whether or not it is selected itself.
static bool is_copied(const Item *item) {
    if (!item->ends[0] && !item->ends[1]) {
        return item->selected && can_copy(item->family);
    }
    for (int side = 0; side < 2; side++) {
        const Item *end = item->ends[side];
        if (end && (end->family->form == FORM_LINK ? !end->selected : !is_copied(end))) {
            return false;
        }
    }
    return true;
}

bool clipping_take(Clipping *clipping, const Draft *draft) {
    Clipping taken = {.bounds = box_empty()};
    Text record = {0};
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        if (is_copied(item)) {
            text_cut(&record, 0);
            flat_write_record(&record, &item->family->table, item->record);
            Entry entry = {item->family->field, record.length};
            text_add_bytes(&taken.bytes, (const char *)&entry, sizeof entry);
            text_add_bytes(&taken.bytes, text_string(&record), record.length);
            taken.bounds = box_join(taken.bounds, item_bounds(item));
            taken.count++;
        }
    }
    bool is_good = taken.count > 0 && !record.failed && !taken.bytes.failed;
    text_free(&record);
    clipping_free(is_good ? clipping : &taken);
    *clipping = is_good ? taken : *clipping;
    return is_good;
}

static const Family *home_of(const Families *families, const Field *field) {
    const Family *home = families_with(families, field);
    for (int i = 0; i < families->count && !home; i++) {
        if (can_copy(&families->of[i]) && families->of[i].field->table == field->table) {
            home = &families->of[i];
        }
    }
    return home;
}

bool clipping_paste(const Clipping *clipping, Draft *draft, Error *error) {
    const Families *families = &draft->families;
    int added[MAX_FAMILIES] = {0};
    const char *at = clipping->bytes.bytes;
    for (int i = 0; i < clipping->count; i++) {
        Entry entry;
        memcpy(&entry, at, sizeof entry);
        const char *bytes = at + sizeof entry;
        at = bytes + entry.size;
        const Family *home = home_of(families, entry.field);
        if (!home) {
            continue;
        }
        draft_touch(draft);
        void *record = draft_open(draft, home, draft_list(draft, home)->count, 1, error);
        if (!record) {
            return false;
        }
        if (!flat_read_record(&bytes, &home->table, record)) {
            return error_set(error, DRAFT_NO_MEMORY);
        }
        added[home - families->of]++;
    }
    selection_clear(draft);
    draft_reshape(draft);
    for (int i = 0; i < families->count; i++) {
        if (added[i] > 0) {
            const Family *family = &families->of[i];
            selection_add(draft, family, draft_list(draft, family)->count - added[i], added[i]);
        }
    }
    names_part_copies(draft);
    names_prune(draft);
    return selection_count(draft) > 0 ||
           error_set(error, clipping->count > 0 ? "this kind of scene has no such things"
                                                : "nothing has been copied yet");
}

void clipping_free(Clipping *clipping) {
    text_free(&clipping->bytes);
    *clipping = (Clipping){0};
}
