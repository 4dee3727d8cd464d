#include "scenes/track/grid.h"

#include "physics/track/follow.h"
#include "scenes/track/race.h"

static Racer racer_at(const Course *course, Spot spot, Vec2 pos) {
    double angle = trig_angle(centerline_direction(&course->line, spot));
    return (Racer){
        .car = {.pos = pos, .angle = angle}, .spot = spot, .lap = lap_start(course, spot)};
}

static Racer racer_beside(const Course *course, double progress, double side) {
    const Centerline *line = &course->line;
    Spot spot = centerline_at(line, progress);
    double offset = scalar_min(centerline_half_width(line, spot, side) / 2, 3 * course->scale);
    Vec2 pos = vec2_along(spot.pos, vec2_left(centerline_direction(line, spot)), side * offset);
    pos = point_in_range(pos);
    Racer racer = racer_at(course, follow_step(line, spot, pos, pos), pos);
    racer.lap.timed = racer.lap.timed || !line->closed;
    racer.lane = side * offset;
    return racer;
}

Racer grid_start_line(const Track *track) {
    if (!track_has_road(track)) {
        return (Racer){0};
    }
    Spot start = centerline_at(&track->course.line, 0);
    return racer_at(&track->course, start, start.pos);
}

Racer grid_slot(const Track *track, int slot) {
    const Course *course = &track->course;
    double distance = (slot + 0.4) * GRID_SPACING * course->scale, side = slot % 2 ? 1 : -1;
    return track_has_road(track)
               ? racer_beside(course, course->line.closed ? -distance : distance, side)
               : (Racer){.car.pos = {-distance, side * 2 * course->scale}};
}

Racer grid_first_free(const Track *track, int index) {
    Traffic traffic = race_traffic(track, index);
    Racer racer = {0};
    for (int slot = 1; slot < 8 * MAX_CARS; slot++) {
        racer = grid_slot(track, slot);
        if (rescue_has_room(&track->course, &traffic, racer.car.pos)) {
            break;
        }
    }
    return racer;
}

Racer grid_abreast(const Track *track, double progress, int index) {
    return racer_beside(&track->course, progress, index == PLAYER ? 1 : -1);
}
