#include "ui/editor/selection.h"

#include "sim/record.h"
#include "ui/editor/ground.h"
#include "ui/editor/value.h"

#include <string.h>

#define MARKER_REACHES 2.8

// Lower is better. Outlines beat insides, and among insides the smallest wins.
static double pick_rank(const Item *item, Vec2 point, double reach) {
    const Family *family = item->family;
    double gap = item_distance(item, point);
    double radius = item_radius(item);
    if (gap < 0) {
        return radius < 3 * reach ? -1 / radius : reach * (1 - reach / radius);
    }
    // Whatever its radius, a machine or a marker is drawn large enough to see.
    bool is_marker = family->form == FORM_SPOT && (!family->radius || family_is_aimed(family));
    if (is_marker && gap + radius <= MARKER_REACHES * reach) {
        return gap / MARKER_REACHES - reach / 2;
    }
    if (gap <= reach) {
        return gap;
    }
    bool is_filled = family->form == FORM_BOX && family_is_list(family);
    return is_filled && box_contains(item_box(item), point) ? reach + gap : HUGE_VAL;
}

Item *selection_pick(const Draft *draft, Vec2 point, double reach) {
    const List *ground = ground_of(draft);
    Item *best = NULL;
    double best_rank = HUGE_VAL;
    for (int i = draft->items.count - 1; i >= 0; i--) {
        Item *item = draft_item(draft, i);
        double rank = pick_rank(item, point, reach);
        // A level may draw it on the ground, wherever its place is.
        if (ground && item->family->form == FORM_SPOT && item->family->field->of_level) {
            Vec2 lift = vec2_sub(item_anchor(item), ground_foot(ground, item));
            rank = scalar_min(rank, pick_rank(item, vec2_add(point, lift), reach));
        }
        if (rank < best_rank) {
            best_rank = rank;
            best = item;
        }
    }
    return best;
}

void selection_clear(Draft *draft) {
    for (int i = 0; i < draft->items.count; i++) {
        draft_item(draft, i)->selected = false;
    }
}

Item *selection_add(Draft *draft, const Family *family, int index, int count) {
    Item *last = NULL;
    for (int i = 0; i < draft->items.count; i++) {
        Item *item = draft_item(draft, i);
        if (item->family == family && item->index >= index && item->index - index < count) {
            item->selected = true;
            last = item;
        }
    }
    return last;
}

int selection_count(const Draft *draft) {
    int count = 0;
    for (int i = 0; i < draft->items.count; i++) {
        count += draft_item(draft, i)->selected;
    }
    return count;
}

Item *selection_only(const Draft *draft) {
    Item *only = NULL;
    for (int i = 0; i < draft->items.count; i++) {
        if (draft_item(draft, i)->selected) {
            if (only) {
                return NULL;
            }
            only = draft_item(draft, i);
        }
    }
    return only;
}

Box selection_bounds(const Draft *draft) {
    Box bounds = box_empty();
    for (int i = 0; i < draft->items.count; i++) {
        if (draft_item(draft, i)->selected) {
            bounds = box_join(bounds, item_bounds(draft_item(draft, i)));
        }
    }
    return bounds;
}

// A point of the ground stops at its neighbour on the side that `way` comes from.
static void keep_ground_in_order(const Draft *draft, int way) {
    int count = draft->items.count;
    for (int i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
        const Item *item = draft_item(draft, i);
        Item behind;
        if (item->selected && item->family->form == FORM_GROUND &&
            item_neighbour(item, -way, &behind) &&
            (item_anchor(item).x - item_anchor(&behind).x) * way < 0) {
            value_put_number(item->family->pos, item->record, item_anchor(&behind).x);
        }
    }
}

void selection_transform(Draft *draft, const Transform *transform) {
    for (int i = 0; i < draft->items.count; i++) {
        if (draft_item(draft, i)->selected) {
            item_transform(draft_item(draft, i), transform);
        }
    }
    keep_ground_in_order(draft, 1);
    keep_ground_in_order(draft, -1);
    draft_touch(draft);
}

void selection_save(const Draft *draft, Text *saved) {
    text_free(saved);
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        if (item->selected) {
            text_add_bytes(saved, item->record, item->family->table.size);
        }
    }
}

void selection_restore(Draft *draft, const Text *saved) {
    const char *at = saved->bytes;
    for (int i = 0; i < draft->items.count && !saved->failed; i++) {
        const Item *item = draft_item(draft, i);
        if (item->selected) {
            memcpy(item->record, at, item->family->table.size);
            at += item->family->table.size;
        }
    }
}

// Closes up a list in one pass. `first` is its first item, and the rest follow among the others.
static void delete_from_list(const Draft *draft, int first) {
    const Item *head = draft_item(draft, first);
    const FieldTable *table = &head->family->table;
    List *list = item_list(head);
    int kept = 0;
    for (int i = first, left = list->count; left > 0 && i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        if (item->family == head->family && item->owner == head->owner) {
            left--;
            if (item->selected) {
                record_free(table, item->record);
            } else {
                memmove(list_at(list, kept++, table->size), item->record, table->size);
            }
        }
    }
    list->count = kept;
}

bool selection_delete(Draft *draft) {
    bool is_whole = true;
    // Backward, so that what lies within a record goes before the record moves.
    for (int i = draft->items.count - 1; i >= 0; i--) {
        const Item *item = draft_item(draft, i);
        if (family_is_list(item->family)) {
            if (item->index == 0) {
                delete_from_list(draft, i);
            }
        } else if (item->selected && item->family->field->optional) {
            value_take_away(item->family->field, item->owner);
        } else if (item->selected) {
            is_whole = false;
        }
    }
    draft_reshape(draft);
    return is_whole;
}
