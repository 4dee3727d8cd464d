#include "ui/editor/selection.h"

#include "sim/record.h"
#include "ui/editor/ground.h"
#include "ui/editor/names.h"
#include "ui/editor/value.h"

#include <string.h>

#define MARKER_REACHES 2.8
#define TOPMOST 1e-9

// Lower is better. Outlines beat insides, and among insides the smallest wins.
static double pick_rank(const Item *item, Vec2 point, double reach) {
    const Family *family = item->family;
    double gap = item_distance(item, point);
    double radius = item_radius(item);
    if (family_is_joint(family)) {
        // A pin lies on top of its bodies, and leaves most of even a small wheel free.
        return gap > reach                 ? HUGE_VAL
               : family->form == FORM_LINK ? reach + gap
               : family->pos               ? (gap - reach - 1) / TOPMOST
                                           : gap + reach / 4;
    }
    if (family_is_sensor(family) && item_is_figured(item)) {
        return fabs(gap) <= reach ? fabs(gap) : gap < 0 ? 2 * reach - gap : HUGE_VAL;
    }
    if (family_is_body(family)) {
        radius = vec2_length(box_size(item_bounds(item))) / 2;
        return gap > reach ? HUGE_VAL : gap > 0 ? reach + gap : reach * radius / (radius + reach);
    }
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
    return selection_pick_named(draft, NULL, point, reach);
}

Item *selection_pick_named(const Draft *draft, const Field *row, Vec2 point, double reach) {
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
        if (rank < best_rank && (!row || names_suit(row, item))) {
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

static bool moves(const Item *item) {
    return item && (item->selected || item->is_carried);
}

// A pin goes with its first thing, and that with the second.
static bool carry_by_pin(Draft *draft, Item *pin) {
    const Item *rider = pin->ends[0];
    bool is_news = rider && !moves(rider) && moves(pin->ends[1]);
    if (is_news) {
        draft_item(draft, (int)(rider - draft_item(draft, 0)))->is_carried = true;
    }
    pin->is_carried = moves(rider);
    return is_news;
}

static void find_carried(Draft *draft) {
    int count = draft->items.count;
    for (int i = 0; i < count; i++) {
        draft_item(draft, i)->is_carried = false;
    }
    // To and fro, so that a long row of hinges takes two passes in either order.
    for (bool is_news = true; is_news;) {
        is_news = false;
        for (int i = 0; i < 2 * count; i++) {
            Item *item = draft_item(draft, i < count ? i : 2 * count - 1 - i);
            if (family_is_joint(item->family) && item->family->pos) {
                is_news = carry_by_pin(draft, item) || is_news;
            }
        }
    }
    const Item *joint = NULL;
    for (int i = 0; i < count; i++) {
        Item *item = draft_item(draft, i);
        if (family_is_joint(item->family) && !item->family->pos) {
            joint = item;
            item->is_carried = moves(item->ends[0]) && moves(item->ends[1]);
        } else if (joint && item->owner == joint->record) {
            item->is_carried = joint->selected; // a rope's pulley
        }
    }
}

static bool is_changed_by_move(const Item *item) {
    return moves(item) || moves(item->ends[0]) || moves(item->ends[1]);
}

void selection_transform(Draft *draft, const Transform *transform) {
    find_carried(draft);
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        if (moves(item)) {
            item_transform(item, transform);
        }
        for (int side = 0; side < 2 && !moves(item) && item->family->form == FORM_SEGMENT; side++) {
            if (moves(item->ends[side])) {
                item_transform_point(item, side ? item->family->to : item->family->from, transform);
            }
        }
    }
    keep_ground_in_order(draft, 1);
    keep_ground_in_order(draft, -1);
    draft_touch(draft);
}

void selection_save(Draft *draft, Text *saved) {
    text_free(saved);
    find_carried(draft);
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        const List *corners = item_corners(item);
        if (is_changed_by_move(item)) {
            text_add_bytes(saved, item->record, item->family->table.size);
        }
        if (moves(item) && corners && corners->count > 0) {
            text_add_bytes(saved, corners->items, (size_t)corners->count * sizeof(Vec2));
        }
    }
}

void selection_restore(Draft *draft, const Text *saved) {
    const char *at = saved->bytes;
    for (int i = 0; i < draft->items.count && !saved->failed; i++) {
        const Item *item = draft_item(draft, i);
        if (is_changed_by_move(item)) {
            memcpy(item->record, at, item->family->table.size);
            at += item->family->table.size;
        }
        const List *corners = item_corners(item);
        if (moves(item) && corners && corners->count > 0) {
            memcpy(corners->items, at, (size_t)corners->count * sizeof(Vec2));
            at += (size_t)corners->count * sizeof(Vec2);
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
    names_prune(draft);
    return is_whole;
}
