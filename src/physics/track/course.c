#include "physics/track/course.h"

#define SLOWEST_JUMP 8.0 // for a full-size car

Surface course_paving(const Course *course, double progress) {
    for (int i = course->paving_count - 1; i >= 0; i--) {
        const Paving *paving = &course->pavings[i];
        bool after = progress >= paving->from, before = progress < paving->to;
        if (paving->from <= paving->to ? after && before : after || before) {
            return paving->surface;
        }
    }
    return course->road;
}

Surface course_surface(const Course *course, Spot spot, Vec2 pos) {
    const Centerline *line = &course->line;
    if (discs_touch(&course->puddles, pos, pos, 0)) {
        return SURFACE_WATER;
    }
    if (discs_touch(&course->ice, pos, pos, 0)) {
        return SURFACE_ICE;
    }
    for (int surface = SURFACE_COUNT - 1; surface >= 0; surface--) {
        if (course->patches[surface].count > 0 &&
            discs_touch(&course->patches[surface], pos, pos, 0)) {
            return (Surface)surface;
        }
    }
    if (line->segments == 0 || centerline_excess(line, spot, pos) <= 0) {
        return course_paving(course, spot.progress);
    }
    // Kerbs, and any other stretch's road, grip as well as the car's own.
    Spot nearest = centerline_nearest(line, pos);
    return centerline_excess(line, nearest, pos) <= KERB_WIDTH * course->scale
               ? course_paving(course, nearest.progress)
               : course->verge;
}

Vec2 course_facing(const Course *course, const Disc *disc) {
    const Centerline *line = &course->line;
    return line->segments > 0 ? centerline_direction(line, centerline_nearest(line, disc->pos))
                              : vec2(1, 0);
}

typedef struct RunUp {
    const Course *course;
    const Car *car;
} RunUp;

static bool is_on_ramp(const Disc *ramp, void *context) {
    const RunUp *run = context;
    Vec2 ahead = course_facing(run->course, ramp);
    Vec2 offset = vec2_sub(run->car->pos, ramp->pos);
    return fabs(vec2_dot(offset, ahead)) <= RAMP_LENGTH / 2 * run->course->scale &&
           fabs(vec2_cross(offset, ahead)) <= ramp->radius &&
           vec2_dot(run->car->vel, ahead) > SLOWEST_JUMP * run->course->scale;
}

bool course_launches(const Course *course, const Car *car) {
    return discs_visit(&course->ramps, box_around(car->pos, RAMP_LENGTH * course->scale),
                       is_on_ramp, &(RunUp){course, car});
}
