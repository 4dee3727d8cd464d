#include "parts/carriers.h"

#include "parts/machine/records.h"
#include "parts/pose.h"
#include "parts/slopes.h"

#include <stdio.h>
#include <string.h>

#define GROUND "ground"

static const Field carousel_rows[] = {
    {KEY(CarouselRecord, pos), AS_POSITION, .help = "Its hub."},
    {KEY(CarouselRecord, radius), AS_RADIUS, .initial = {1},
     .help = "It carries all but free balls and bodies that start this near, unless a smaller one "
             "does."},
    {KEY(CarouselRecord, spin), AS_MACHINE_SPIN, .initial = {45}, .essential = true,
     .help = "How fast it turns, counter-clockwise, on top of the carousel that carries it."},
    {KEY(CarouselRecord, angle), AS_ANGLE,
     .help = "How far it has turned; only its marks show this."},
    NAME_ROW(CarouselRecord),
    CARRIER_ROW(CarouselRecord),
};
const FieldTable carousel_table = {"carousel", TABLE_OF(CarouselRecord, carousel_rows),
                                   .part_type = PART_CAROUSEL};

// The rim counts, with a margin for the rounding of a saved scene. Of equals, the last is taken.
static int smallest_around(PartList carousels, Vec2 point, double larger_than) {
    int smallest = -1;
    double least = INFINITY;
    for (int i = 0; i < carousels.count; i++) {
        const CarouselRecord *record = part_record(carousels, i);
        if (record->radius > larger_than && record->radius <= least &&
            vec2_distance(record->pos, point) <= record->radius * (1 + 1e-6)) {
            smallest = i;
            least = record->radius;
        }
    }
    return smallest;
}

int carrier_at(PartList carousels, Vec2 point) {
    return smallest_around(carousels, point, 0);
}

// Why a part cannot ride, or NULL.
static const char *hindrance(PartList parts, int index) {
    const void *record = part_record(parts, index);
    switch (parts.field->table->part_type) {
    case PART_BALL:
        return ((const BallRecord *)record)->fixed ? NULL : "only a `fixed` ball can ride";
    case PART_BODY:
        return ((const BodyRecord *)record)->fixed ? NULL : "only a `fixed` body can ride";
    case PART_SLOPE:
        return ((const SlopeRecord *)record)->has_pivot ? "a slope with a `pivot` cannot ride"
                                                        : NULL;
    default:
        return NULL;
    }
}

int carrier_of(PartList carousels, const Names *names, PartList parts, int index) {
    const FieldTable *table = parts.field->table;
    const void *record = part_record(parts, index);
    char **on = part_text(parts, index, parts.on);
    if (!on || hindrance(parts, index)) {
        return -1;
    }
    if (*on) {
        PartId named = names_find(names, *on);
        return named.type == PART_CAROUSEL ? named.index : -1;
    }
    if (table->part_type == PART_SLOPE) {
        const SlopeRecord *slope = record;
        return carrier_at(carousels, vec2_lerp(slope->from, slope->to, 0.5));
    }
    const Vec2 *pos = field_of(field_with_role(table, FIELD_ROLE_POSITION), record);
    bool is_carousel = table->part_type == PART_CAROUSEL;
    return smallest_around(carousels, *pos,
                           is_carousel ? ((const CarouselRecord *)record)->radius : 0);
}

static bool check_rider(const Names *names, PartList parts, int index, Fault *fault) {
    char **on = part_text(parts, index, parts.on);
    if (!on || !*on || strcmp(*on, GROUND) == 0) {
        return true;
    }
    if (names_find(names, *on).type != PART_CAROUSEL) {
        return fault_set(fault, parts.field->name, index,
                         "it is `on` \"%.60s\", but no carousel has that name", *on);
    }
    return !hindrance(parts, index) ||
           fault_set(fault, parts.field->name, index, "it is `on` a carousel, but %s",
                     hindrance(parts, index));
}

static bool check_carousels(PartList carousels, const Names *names, Fault *fault) {
    int carriers[LIMIT_MACHINES];
    for (int i = 0; i < carousels.count; i++) {
        carriers[i] = carrier_of(carousels, names, carousels, i);
    }
    for (int i = 0; i < carousels.count; i++) {
        const CarouselRecord *record = part_record(carousels, i);
        if (record->name && strcmp(record->name, GROUND) == 0) {
            return fault_set(fault, carousels.field->name, i,
                             "\"" GROUND "\" means no carousel, so it needs another name");
        }
        int below = carriers[i];
        for (int depth = 0; below >= 0 && depth < carousels.count; depth++) {
            if (below == i) {
                return fault_set(fault, carousels.field->name, i, "it would ride on itself");
            }
            below = carriers[below];
        }
    }
    return true;
}

bool carriers_check(const Document *document, const Names *names, Fault *fault) {
    for (PartType type = PART_NONE + 1; type < PART_TYPE_COUNT; type++) {
        PartList parts = part_list(document, type);
        for (int i = 0; i < parts.count; i++) {
            if (!check_rider(names, parts, i, fault)) {
                return false;
            }
        }
    }
    return check_carousels(part_list(document, PART_CAROUSEL), names, fault);
}

// NULL when memory runs out.
static const char *name_carousel(PartList carousels, const Names *names, int index) {
    CarouselRecord *record = part_record(carousels, index);
    char name[32];
    for (int number = index; !record->name; number += LIMIT_MACHINES) {
        snprintf(name, sizeof name, "carousel %d", number);
        if (names_find(names, name).type == PART_NONE) {
            return record->name = strdup(name);
        }
    }
    return record->name;
}

bool carrier_keep(PartList carousels, const Names *names, PartList parts, int index, int carrier) {
    char **on = part_text(parts, index, parts.on);
    if (!on || *on || carrier_of(carousels, names, parts, index) == carrier) {
        return true;
    }
    const char *name = carrier < 0 ? GROUND : name_carousel(carousels, names, carrier);
    *on = name ? strdup(name) : NULL;
    return *on;
}
