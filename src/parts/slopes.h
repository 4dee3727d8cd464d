// Slopes as a scene file lists them, and as segments of the ball world. Every `records` here is
// the list of SlopeRecord that was loaded: slope n is the world's segment n.
#pragma once

#include "parts/balls.h"

typedef struct SlopeRecord {
    Vec2 from, to, pivot;
    double spin, bounce, friction;
    char *name, *on;
    bool one_way, mirror, loose, ground;
    bool has_pivot, has_bounce, has_friction;
} SlopeRecord;

extern const FieldTable slope_table;

static inline bool slope_is_spring(const SlopeRecord *record) {
    return record->has_bounce && record->bounce >= 0.9;
}

static inline bool slope_is_ice(const SlopeRecord *record) {
    return record->has_friction && record->friction == 0;
}

static inline Vec2 slope_middle(const Segment *slope) {
    return vec2_lerp(slope->from, slope->to, 0.5);
}

// The direction from `from` to `to`.
static inline double slope_angle(const Segment *slope) {
    return trig_angle(vec2_sub(slope->to, slope->from));
}

// The unit normal on its upper side.
static inline Vec2 slope_up(const Segment *slope) {
    Vec2 left = vec2_left(vec2_unit(vec2_sub(slope->to, slope->from)));
    return left.y < 0 ? vec2_scale(left, -1) : left;
}

bool slopes_check(const List *records, Fault *fault);
void slopes_load(World *world, const List *records);
void slopes_capture(const World *world, List *records);
void slopes_report(const World *world, const List *records, JsonWriter *json);

// All that the slopes can reach as they turn.
Box slope_reach(const SlopeRecord *record);
Box slopes_reach(const List *records);

// Before each step: aims every slope that has a pivot along its next stretch of the circle.
void slopes_steer(World *world, const List *records);

// Where its spin takes a slope in this time, which may be negative.
Segment slope_after(const SlopeRecord *record, Segment slope, double seconds);

// Turns a slope about its midpoint at once, lifting the balls that lie on it.
void slopes_tilt(World *world, int index, double degrees);

// The slope where it is drawn: `blend` runs from 0, before the last step, to 1, now.
Segment slope_shown(const World *world, int index, double blend);
void slopes_draw(const World *world, const List *records, double blend, const Canvas *canvas);
