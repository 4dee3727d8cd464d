#include "scenes/track/skids.h"

// For a full-size car.
#define MARK_LENGTH 1.6
#define REAR_AXLE 1.1
#define HALF_AXLE 0.8

enum {
    MOST_MARKS = 384
};

// Both rear tyres, between two places of the axle.
typedef struct SkidMark {
    Point from, to;
    float angle, strength;
} SkidMark;

typedef struct SkidLog {
    int32_t count, next;
    Vec2 ends[MAX_CARS];
    bool marking[MAX_CARS];
} SkidLog;

Skids skids_create(Store *store, double scale) {
    SkidLog *log = store_picture(store, sizeof *log);
    return (Skids){log, store_picture_list(store, MOST_MARKS, sizeof(SkidMark), &log->count),
                   scale};
}

void skids_extend(const Skids *skids, int index, const Car *car, double strength) {
    SkidLog *log = skids->log;
    Vec2 from = log->ends[index];
    Vec2 to = vec2_along(car->pos, trig_direction(car->angle), -REAR_AXLE * skids->scale);
    if (log->marking[index] && strength > 0) {
        if (vec2_distance(from, to) < MARK_LENGTH * skids->scale) {
            return;
        }
        skids->marks[log->next] = (SkidMark){{(float)from.x, (float)from.y},
                                             {(float)to.x, (float)to.y},
                                             (float)trig_wrap(car->angle),
                                             (float)strength};
        log->next = (log->next + 1) % MOST_MARKS;
        log->count = int_min(log->count + 1, MOST_MARKS);
    }
    log->ends[index] = to;
    log->marking[index] = strength > 0;
}

void skids_draw(const Skids *skids, const Canvas *canvas) {
    for (int i = 0; i < skids->log->count; i++) {
        const SkidMark *mark = &skids->marks[i];
        int life = (i - skids->log->next + MOST_MARKS) % MOST_MARKS;
        double opacity = (0.45 + 0.55 * mark->strength) * scalar_min(life / 64.0, 1);
        Color color = color_fade(canvas_ink(canvas, INK_SHADOW), opacity);
        Vec2 across = vec2_scale(vec2_left(trig_direction(mark->angle)), skids->scale);
        Vec2 from = {mark->from.x, mark->from.y}, to = {mark->to.x, mark->to.y};
        for (int side = -1; side <= 1; side += 2) {
            double inner = side * (HALF_AXLE - 0.17), outer = side * (HALF_AXLE + 0.17);
            Vec2 corners[] = {vec2_along(from, across, inner), vec2_along(from, across, outer),
                              vec2_along(to, across, outer), vec2_along(to, across, inner)};
            canvas_polygon(canvas, corners, 4, color);
        }
    }
}
