#include "parts/instruments/traces.h"

#include <string.h>

#define STRAIGHT 0.015 // the sine of the turn that needs no corner

Tracer tracer_create(Store *store, const TraceRecord *record, int object) {
    Tracer trace = {record, object, store_picture(store, sizeof(TraceTally))};
    trace.tally->bounds = box_empty();
    trace.corners =
        store_picture_list(store, TRACE_CORNERS, sizeof(TraceCorner), &trace.tally->corners);
    trace.dots = store_picture_list(store, TRACE_DOTS, sizeof(Vec2), &trace.tally->dots);
    return trace;
}

// Gives the place for one more.
static void *push(void *items, int32_t *count, int most, size_t size) {
    if (*count == most) {
        *count -= most / 4;
        memmove(items, (char *)items + (size_t)(most / 4) * size, (size_t)*count * size);
    }
    return (char *)items + (size_t)(*count)++ * size;
}

static void add_corner(const Tracer *trace, Vec2 pos, bool is_start) {
    TraceCorner *corner =
        push(trace->corners, &trace->tally->corners, TRACE_CORNERS, sizeof *corner);
    corner->pos = pos;
    corner->is_start = is_start;
}

static void draw_to(const Tracer *trace, Vec2 pos) {
    TraceTally *tally = trace->tally;
    Vec2 run = vec2_sub(tally->pen, trace->corners[tally->corners - 1].pos);
    Vec2 step = vec2_sub(pos, tally->pen);
    bool turns = vec2_dot(run, step) < 0 ||
                 fabs(vec2_cross(run, step)) > STRAIGHT * vec2_length(run) * vec2_length(step);
    if (turns && vec2_length(run) > 1e-4) {
        add_corner(trace, tally->pen, false);
    }
    tally->pen = pos;
}

static void flash(const Tracer *trace, const Stride *stride, double time) {
    TraceTally *tally = trace->tally;
    double period = scalar_max(trace->record->strobe, TICK_SECONDS);
    tally->flashes = scalar_max(tally->flashes, floor(time / period));
    while (tally->flashes * period <= time + stride->last.time + 1e-9) {
        double into = scalar_clamp(tally->flashes++ * period - time, 0, stride->last.time);
        Vec2 pos = stride_at(stride, into).pos;
        if (tally->dots == 0 || !vec2_equal(trace->dots[tally->dots - 1], pos)) {
            *(Vec2 *)push(trace->dots, &tally->dots, TRACE_DOTS, sizeof pos) = pos;
        }
    }
}

void tracer_follow(const Tracer *trace, const Stride *stride, double time) {
    TraceTally *tally = trace->tally;
    if (tally->corners == 0 || !vec2_equal(tally->pen, stride->first.pos)) {
        if (tally->corners > 0) {
            add_corner(trace, tally->pen, false); // it has been put somewhere else
        }
        add_corner(trace, stride->first.pos, true);
        tally->pen = stride->first.pos;
    }
    Moment moments[STRIDE_PIECES + 2];
    for (int i = 0, count = stride_sample(stride, moments); i < count; i++) {
        tally->distance += vec2_distance(moments[int_max(i - 1, 0)].pos, moments[i].pos);
        tally->bounds = box_include(tally->bounds, moments[i].pos);
    }
    if (stride->bounce >= 0) {
        draw_to(trace, stride_at(stride, stride->bounce).pos);
    }
    draw_to(trace, stride->last.pos);
    if (trace->record->strobe > 0) {
        flash(trace, stride, time);
    }
}

void tracer_report(const Tracer *trace, JsonWriter *json) {
    Box bounds = trace->tally->bounds;
    bool is_known = !box_is_empty(bounds);
    json_put_number(json, "distance", trace->tally->distance);
    json_put_known(json, "left", is_known, bounds.min.x);
    json_put_known(json, "right", is_known, bounds.max.x);
    json_put_known(json, "bottom", is_known, bounds.min.y);
    json_put_known(json, "top", is_known, bounds.max.y);
}
