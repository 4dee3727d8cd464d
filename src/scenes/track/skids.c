#include "scenes/track/skids.h"

// For a full-size car.
#define MARK_LENGTH 1.4
#define REAR_AXLE 1.1
#define HALF_AXLE 0.8

enum {
    MOST_SKIDS = 640
};

// Both rear tyres, between two places of the axle.
typedef struct SkidMark {
    Point from, to;
    float from_angle, to_angle;
    uint8_t strength, surface;
} SkidMark;

typedef struct SkidLog {
    int32_t count, next;
    Vec2 ends[MAX_CARS];
    float angles[MAX_CARS];
    bool marking[MAX_CARS];
} SkidLog;

Skids skids_create(Store *store) {
    SkidLog *log = store_picture(store, sizeof *log);
    return (Skids){log, store_picture_list(store, MOST_SKIDS, sizeof(SkidMark), &log->count)};
}

void skids_clear(const Skids *skids) {
    *skids->log = (SkidLog){0};
}

void skids_extend(const Skids *skids, int index, const Car *car, double scale, double strength,
                  Surface surface) {
    SkidLog *log = skids->log;
    Vec2 from = log->ends[index];
    Vec2 to = vec2_along(car->pos, trig_direction(car->angle), -REAR_AXLE * scale);
    if (log->marking[index] && strength > 0) {
        if (vec2_distance(from, to) < MARK_LENGTH * scale) {
            return;
        }
        skids->marks[log->next] = (SkidMark){
            {(float)from.x, (float)from.y}, {(float)to.x, (float)to.y},      log->angles[index],
            (float)trig_wrap(car->angle),   (uint8_t)(strength * UINT8_MAX), (uint8_t)surface};
        log->next = (log->next + 1) % MOST_SKIDS;
        log->count = int_min(log->count + 1, MOST_SKIDS);
    }
    log->ends[index] = to;
    log->angles[index] = (float)trig_wrap(car->angle);
    log->marking[index] = strength > 0;
}

// Rubber on tarmac, scratches on ice, and ruts in the rest.
static Color mark_color(Surface surface) {
    return surface == SURFACE_TARMAC                                   ? (Color){8, 8, 14, 130}
           : surface == SURFACE_ICE                                    ? (Color){255, 255, 255, 150}
           : surface == SURFACE_SNOW || surface == SURFACE_PACKED_SNOW ? (Color){60, 85, 135, 90}
                                                                       : (Color){45, 25, 10, 90};
}

void skids_draw(const Skids *skids, const Painter *painter) {
    double scale = painter->course->scale;
    Box seen = box_grow(canvas_visible(painter->canvas), 4 * scale);
    for (int i = 0; i < skids->log->count; i++) {
        const SkidMark *mark = &skids->marks[i];
        Vec2 from = {mark->from.x, mark->from.y}, to = {mark->to.x, mark->to.y};
        if (!box_contains(seen, from)) {
            continue;
        }
        int life = (i - skids->log->next + MOST_SKIDS) % MOST_SKIDS;
        double opacity = (0.45 + 0.55 * mark->strength / UINT8_MAX) * scalar_min(life / 64.0, 1);
        Color color = color_fade(mark_color((Surface)mark->surface), opacity);
        Vec2 before = vec2_scale(vec2_left(trig_direction(mark->from_angle)), scale);
        Vec2 after = vec2_scale(vec2_left(trig_direction(mark->to_angle)), scale);
        for (int side = -1; side <= 1; side += 2) {
            double inner = side * (HALF_AXLE - 0.19), outer = side * (HALF_AXLE + 0.19);
            Vec2 corners[] = {vec2_along(from, before, inner), vec2_along(from, before, outer),
                              vec2_along(to, after, outer), vec2_along(to, after, inner)};
            canvas_polygon(painter->canvas, corners, 4, color);
        }
    }
}
