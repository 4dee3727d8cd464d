#include "parts/trails.h"

Trails trails_create(Store *store, int slots, int length) {
    Trails trails = {.slots = slots, .length = length};
    trails.totals = store_picture(store, (size_t)slots * sizeof *trails.totals);
    trails.points = store_picture(store, (size_t)slots * (size_t)length * sizeof *trails.points);
    return trails;
}

static Vec2 *point_at(const Trails *trails, int slot, int64_t number) {
    return &trails->points[(int64_t)slot * trails->length + number % trails->length];
}

void trails_extend(const Trails *trails, int slot, Vec2 point) {
    if (slot < trails->slots) {
        *point_at(trails, slot, trails->totals[slot]++) = point;
    }
}

void trails_clear(const Trails *trails, int slot) {
    if (slot < trails->slots) {
        trails->totals[slot] = 0;
    }
}

void trails_draw(const Trails *trails, int slot, Vec2 head, double points, Color color,
                 const Canvas *canvas) {
    if (slot >= trails->slots) {
        return;
    }
    int64_t total = trails->totals[slot];
    int kept = total < trails->length ? (int)total : trails->length;
    for (int age = kept - 1; age > 0; age--) {
        Vec2 from = *point_at(trails, slot, total - 1 - age);
        Vec2 to = age == 1 ? head : *point_at(trails, slot, total - age);
        double life = 1 - (double)age / trails->length;
        // Square ends, because the round ends of translucent lines would overlap as beads.
        Vec2 aside = vec2_scale(vec2_left(vec2_unit(vec2_sub(to, from))),
                                canvas_metres(canvas, points * (0.3 + 0.7 * life) / 2));
        Vec2 corners[] = {vec2_add(from, aside), vec2_add(to, aside), vec2_sub(to, aside),
                          vec2_sub(from, aside)};
        canvas_polygon(canvas, corners, COUNT_OF(corners), color_fade(color, 0.7 * life));
    }
}
