#include "physics/track/lap.h"

#include "physics/track/follow.h"

// Running wide or clipping a corner wins less than this many road widths.
#define SHORTCUT_WIDTHS 2.5

// A car this near the start line, or a shortcut's marker, is on it.
static double leeway(const Course *course) {
    return scalar_min(CAR_LENGTH * course->scale, course->line.length / 50);
}

Lap lap_start(const Course *course, Spot spot) {
    bool behind = course->line.closed && spot.progress > course->line.length / 2;
    return (Lap){
        .driven = spot.progress, .rounds = -behind, .timed = spot.progress <= leeway(course)};
}

// The share of the move after which the car was `distance` further along the line. Progress can
// stand still or leap at a corner, so it is bisected rather than interpolated.
static double share_at_distance(const Centerline *line, const LapMove *move, double distance) {
    double low = 0, high = 1;
    double slack = line->length * 0x1p-50; // `distance` and the gap round differently
    for (int i = 0; i < 40 && move->seconds > 0; i++) {
        double middle = (low + high) / 2;
        Spot spot =
            follow_step(line, move->from_spot, move->from, vec2_lerp(move->from, move->to, middle));
        if (centerline_gap(line, move->from_spot, spot) >= distance - slack) {
            high = middle;
        } else {
            low = middle;
        }
    }
    return high;
}

static void judge_shortcut(Lap *lap, const Course *course, const LapMove *move, bool on_road,
                           LapEvents *events) {
    const Centerline *line = &course->line;
    double along = lap_along(lap, course, move->to_spot);
    double won =
        centerline_gap(line, move->from_spot, move->to_spot) - vec2_distance(move->from, move->to);
    lap->gain = on_road || move->jump ? 0 : scalar_max(lap->gain + won, 0);
    double limit = scalar_min(SHORTCUT_WIDTHS * line->typical_width, line->length / 8);
    if (lap->cut && along <= lap->driven + leeway(course)) {
        lap->cut = false;
        lap->gain = 0;
        events->mended = true;
    } else if (!lap->cut && lap->gain > limit && along > lap->driven + limit) {
        lap->cut = events->cut = true;
    }
    if (!lap->cut && (on_road || move->jump)) {
        lap->driven = scalar_max(lap->driven, along);
    }
}

static void end_lap(Lap *lap, const Course *course, Spot spot, double time, LapEvents *events) {
    events->completed = lap->timed && !lap->cut;
    events->lost = lap->timed && lap->cut;
    for (int i = 0; i < LAP_SECTORS; i++) {
        events->ends[i] = i < LAP_SECTORS - 1 ? lap->splits[i] : time;
    }
    if (course->line.closed) {
        *lap = (Lap){.time = lap->time - time,
                     .driven = spot.progress,
                     .rounds = lap->rounds + !lap->cut,
                     .timed = true};
        events->began = true;
    } else {
        lap->time = time;
        lap->finished = true;
    }
}

LapEvents lap_move(Lap *lap, const Course *course, const LapMove *move) {
    const Centerline *line = &course->line;
    LapEvents events = {0};
    if (lap->finished) {
        return events;
    }
    double gap = centerline_gap(line, move->from_spot, move->to_spot);
    double change = move->to_spot.progress - move->from_spot.progress;
    int crossed = (gap > change) - (gap < change);
    lap->turns = int_clamp(lap->turns + crossed, -1, 1);
    double along = lap_along(lap, course, move->to_spot);
    bool on_road = centerline_excess(line, move->from_spot, move->from) <= 0 &&
                   centerline_excess(line, move->to_spot, move->to) <= 0;
    judge_shortcut(lap, course, move, on_road, &events);

    double began = lap->time;
    lap->time += move->seconds;
    while (lap->timed && !lap->cut && lap->sector < LAP_SECTORS - 1 &&
           along >= line->length * (lap->sector + 1) / LAP_SECTORS) {
        double left = line->length * (lap->sector + 1) / LAP_SECTORS - (along - gap);
        lap->splits[lap->sector++] = began + move->seconds * share_at_distance(line, move, left);
    }
    // A shortcut can be mended until the car drives over the line on the road.
    if (along >= line->length && (!lap->cut || (crossed > 0 && on_road))) {
        double share = share_at_distance(line, move, line->length - move->from_spot.progress);
        end_lap(lap, course, move->to_spot, began + move->seconds * share, &events);
    } else if (!lap->timed && along <= leeway(course)) {
        *lap = (Lap){.turns = lap->turns, .rounds = lap->rounds, .timed = true};
        events.began = true;
    }
    return events;
}

Spot lap_rejoin(Lap *lap, const Course *course) {
    lap->cut = false;
    lap->gain = 0;
    lap->turns = 0;
    return centerline_at(&course->line, lap->driven);
}

double lap_race_distance(const Lap *lap, const Course *course, Spot spot) {
    double along = lap->cut ? lap->driven : lap_along(lap, course, spot);
    return lap->rounds * course->line.length + (lap->finished ? course->line.length : along);
}
