#include "ui/editor/item.h"

#include "base/utf8.h"
#include "draw/clip.h"
#include "ui/editor/value.h"

#include <stdio.h>
#include <string.h>

#define LOOSE_END 0.8 // m
#define WIRE_SAG 0.4

const Field *item_row(const Item *item, const char *key) {
    return field_find(&item->family->table, key);
}

void item_put(const Item *item, const char *key, double number) {
    const Field *row = item_row(item, key);
    if (row) {
        value_put_number(row, item->record, number);
    }
}

void item_choose(const Item *item, const char *key, const char *choice) {
    const Field *row = item_row(item, key);
    double numbers[4] = {0};
    if (row && field_choose(row, choice, numbers, &(Error){0})) {
        field_set(row, item->record, numbers);
    }
}

bool item_is(const Item *item, const char *key, const char *choice) {
    const Field *row = item_row(item, key);
    return row && strcmp(row->choices[(int)value_number(row, item->record)], choice) == 0;
}

static bool has(const Item *item, const Field *row) {
    return row && field_is_given(row, item->record);
}

const char *item_noun(const Item *item) {
    const Family *family = item->family;
    if (family_is_sensor(family)) {
        const Field *type = item_row(item, "type");
        return type->choices[(int)value_number(type, item->record)];
    }
    if (has(item, item_row(item, "motor"))) {
        return "motor";
    }
    return !family_is_body(family)     ? family->table.noun
           : has(item, family->size)   ? "box"
           : has(item, family->radius) ? "disc"
           : has(item, family->stroke) ? "bar"
                                       : "shape";
}

Caption item_title(const Item *item) {
    Caption title;
    const char *name = item_name(item) ? item_name(item) : item_noun(item);
    snprintf(title.text, sizeof title.text, "%.*s",
             (int)(strlen(name) < sizeof title.text ? strlen(name)
                                                    : utf8_floor(name, sizeof title.text - 1)),
             name);
    return title;
}

List *item_corners(const Item *item) {
    const Family *family = item->family;
    const Field *row = has(item, family->stroke) ? family->stroke : family->outline;
    return has(item, row) ? field_in(row, item->record) : NULL;
}

static Vec2 middle_of(const Item *item) {
    return item && item->family->form != FORM_LINK ? box_center(item_bounds(item)) : vec2(0, 0);
}

// One with a single end hangs a little way off it. A wire, which has no name, sags as it is drawn.
static Figure link_figure(const Item *item) {
    Vec2 from = middle_of(item->ends[0]);
    Vec2 to = item->ends[1] ? middle_of(item->ends[1]) : vec2_add(from, vec2(LOOSE_END, LOOSE_END));
    double sag = item->family->name ? 0 : WIRE_SAG * vec2_distance(from, to);
    Figure figure = figure_line(from, to);
    figure.count = COUNT_OF(figure.own);
    for (int i = 0; i < figure.count; i++) {
        double share = i / (figure.count - 1.0);
        figure.own[i] =
            vec2_along(vec2_lerp(from, to, share), vec2(0, -1), sag * share * (1 - share));
    }
    return figure;
}

static Figure sensor_figure(const Item *item) {
    double length = value_number(item_row(item, "length"), item->record);
    double start = item_is(item, "type", "beam") ? 0 : -length / 2;
    Figure figure = item_is(item, "type", "zone") ? figure_box(vec2(0, 0), vec2(length, length))
                    : item_is_figured(item) ? figure_line(vec2(start, 0), vec2(start + length, 0))
                                            : figure_disc(vec2(0, 0), 0);
    figure.pos = item_anchor(item);
    return figure;
}

static Figure turned_figure(const Item *item) {
    const Family *family = item->family;
    const List *corners = item_corners(item);
    Figure figure = family_is_sensor(family) ? sensor_figure(item)
                                             : figure_disc(item_anchor(item), item_radius(item));
    if (has(item, family->size) && (figure.is_closed || family_is_body(family))) {
        const Field *sides = family->size->table->rows;
        const void *size = field_of(family->size, item->record);
        figure = figure_box(figure.pos,
                            vec2(value_number(&sides[0], size), value_number(&sides[1], size)));
    } else if (corners && corners->count > 0) {
        figure.borrowed = corners->items;
        figure.count = corners->count;
        figure.is_closed = !has(item, family->stroke);
        figure.radius = figure.is_closed ? 0 : value_number(family->thickness, item->record) / 2;
    }
    figure.turn = trig_rotation(value_number(family->angle, item->record));
    return figure;
}

Figure item_figure(const Item *item) {
    switch (item->family->form) {
    case FORM_BOX:
        return figure_box(box_center(item_box(item)), box_size(item_box(item)));
    case FORM_SEGMENT:
        return figure_line(item_anchor(item), item_point(item, item->family->to));
    case FORM_LINK:
        return link_figure(item);
    default:
        return item->family->size ? turned_figure(item)
                                  : figure_disc(item_anchor(item), item_radius(item));
    }
}

bool item_is_figured(const Item *item) {
    const Family *family = item->family;
    if (family_is_sensor(family)) {
        return !item_is(item, "type", "timer") && !item_is(item, "type", "counter");
    }
    return family->form == FORM_LINK || (family_is_body(family) && item_radius(item) == 0);
}

Vec2 item_anchor(const Item *item) {
    const Family *family = item->family;
    if (family->form == FORM_LINK) {
        return middle_of(item->ends[0]);
    }
    return family->form == FORM_BOX
               ? item_box(item).min
               : item_point(item, family->form == FORM_SEGMENT ? family->from : family->pos);
}

double item_radius(const Item *item) {
    const Family *family = item->family;
    bool is_disc = family->form == FORM_SPOT && has(item, family->radius);
    return is_disc ? *(const double *)field_of(family->radius, item->record) : 0;
}

Box item_bounds(const Item *item) {
    if (item_is_figured(item)) {
        Figure figure = item_figure(item);
        return figure_bounds(&figure);
    }
    switch (item->family->form) {
    case FORM_BOX:
        return item_box(item);
    case FORM_SEGMENT:
        return box_between(item_anchor(item), item_point(item, item->family->to));
    default:
        return box_around(item_anchor(item), item_radius(item));
    }
}

double item_distance(const Item *item, Vec2 point) {
    if (item_is_figured(item)) {
        Figure figure = item_figure(item);
        return figure_distance(&figure, point);
    }
    if (item->family->form == FORM_SEGMENT) {
        return segment_distance(item_anchor(item), item_point(item, item->family->to), point);
    }
    if (item->family->form != FORM_BOX) {
        return vec2_distance(item_anchor(item), point) - item_radius(item);
    }
    Box box = item_box(item);
    double inside = scalar_min(scalar_min(point.x - box.min.x, box.max.x - point.x),
                               scalar_min(point.y - box.min.y, box.max.y - point.y));
    return inside > 0 ? inside : vec2_distance(point, box_clamp(box, point));
}

bool item_touches(const Item *item, Box box) {
    // A joint that leads out of the box stays with what is out there.
    if (family_is_joint(item->family)) {
        Box bounds = item_bounds(item);
        return box_contains(box, bounds.min) && box_contains(box, bounds.max);
    }
    if (item_is_figured(item)) {
        Figure figure = item_figure(item);
        return figure_crosses(&figure, box);
    }
    Vec2 anchor = item_anchor(item);
    if (item->family->form == FORM_SEGMENT) {
        Vec2 to = item_point(item, item->family->to);
        return clip_segment(box, &anchor, &to);
    }
    // A box must be wholly inside, or the walls would be in every selection.
    if (item->family->form == FORM_BOX) {
        return box_contains(box, anchor) && box_contains(box, item_box(item).max);
    }
    // Nor does a disc count when the box only takes in what stands on it.
    Vec2 furthest = {scalar_max(anchor.x - box.min.x, box.max.x - anchor.x),
                     scalar_max(anchor.y - box.min.y, box.max.y - anchor.y)};
    return item_distance(item, box_clamp(box, anchor)) <= 0 &&
           vec2_length(furthest) >= item_radius(item);
}

bool item_neighbour(const Item *item, int way, Item *neighbour) {
    const Family *family = item->family;
    const List *list = item_list(item);
    int index = item->index + way;
    if (family->form == FORM_PATH && family->closed && list->count > 2 &&
        value_number(family->closed, item->owner) != 0) {
        index = (index + list->count) % list->count;
    }
    *neighbour = *item;
    if (index < 0 || index >= list->count) {
        return false;
    }
    neighbour->index = index;
    neighbour->record = list_at(list, index, family->table.size);
    return true;
}

Vec2 item_normal(const Item *item) {
    Item before;
    Item after;
    item_neighbour(item, -1, &before);
    item_neighbour(item, 1, &after);
    Vec2 here = item_anchor(item);
    Vec2 along = vec2_add(vec2_unit(vec2_sub(here, item_anchor(&before))),
                          vec2_unit(vec2_sub(item_anchor(&after), here)));
    return vec2_length(along) > 0 ? vec2_left(vec2_unit(along)) : vec2(0, 1);
}

double item_half_width(const Item *item, const Field *side) {
    const Field *width = item->family->width;
    return field_is_given(side, item->record) || !width ? value_number(side, item->record)
                                                        : value_number(width, item->owner) / 2;
}
