#include "scenes/track/gauges.h"

#include "scenes/track/controls.h"
#include "scenes/track/drivers.h"
#include "scenes/track/race.h"
#include "scenes/track/road.h"

#include <stdio.h>

#define MINIMAP_POINTS 170.0

// The lap to beat, from this try or an earlier one.
static Ghost ghost_to_beat(const Track *track, const View *view) {
    const TrackController *controller = view->controller;
    if (!controller) {
        return track->ghost;
    }
    bool is_first = track->racers[PLAYER].lap.rounds <= 0 && controller->first_lap.count > 0;
    return ghost_with(&track->ghost, is_first ? &controller->first_lap : &controller->any_lap);
}

static bool is_on_a_lap(const Track *track) {
    const Racer *racer = &track->racers[PLAYER];
    return track_has_ghost(track) && racer->lap.timed && !racer->lap.finished && racer->finish == 0;
}

bool gauges_ghost(const Track *track, const View *view, Car *car) {
    const Racer *racer = &track->racers[PLAYER];
    Ghost ghost = ghost_to_beat(track, view);
    return is_on_a_lap(track) &&
           ghost_car(&ghost, racer->lap.time - (1 - view->blend) * TICK_SECONDS, car);
}

// How many seconds the player is behind the ghost.
static void draw_gap(const Track *track, const View *view, const Canvas *canvas) {
    const Racer *racer = &track->racers[PLAYER];
    Ghost ghost = ghost_to_beat(track, view);
    double then = 0, unit = canvas->unit;
    if (!is_on_a_lap(track) ||
        !ghost_time(&ghost, lap_along(&racer->lap, &track->course, racer->spot), &then)) {
        return;
    }
    double gap = round((racer->lap.time - then) * 100) / 100 + 0.0; // never -0.00
    char text[32];
    snprintf(text, sizeof text, "Gap %+.2f", gap);
    Box panel = box_at(view->stage.max.x - 128 * unit, view->stage.min.y, 128 * unit, 36 * unit);
    Color color = canvas_ink(canvas, gap < 0 ? INK_GOOD : INK_TEXT);
    draw_box(canvas->list, panel, 8 * unit, canvas_ink(canvas, INK_PANEL));
    draw_text(canvas->list, box_center(panel),
              (TextStyle){FONT_MONO, 16 * unit, color, ALIGN_CENTER}, text);
}

static void draw_minimap(const Track *track, const View *view, const Canvas *canvas) {
    const Centerline *line = &track->course.line;
    Vec2 metres = box_size(track->bounds);
    double longest = scalar_max(metres.x, metres.y);
    double side = scalar_min(MINIMAP_POINTS * canvas->unit, box_size(view->stage).y * 0.33);
    Vec2 size = {side * scalar_max(metres.x / longest, 0.5),
                 side * scalar_max(metres.y / longest, 0.5)};
    Box panel = box_at(view->stage.max.x - size.x, view->stage.max.y - size.y, size.x, size.y);
    Canvas map = canvas_begin_inset(canvas, panel, box_grow(track->bounds, longest * 0.02));
    road_draw_line(line, &map, 3, canvas_ink(canvas, INK_MUTED));
    canvas_dot(&map, line->knots[0].pos, 3, canvas_ink(canvas, INK_TEXT));
    canvas_dot(&map, line->knots[line->segments].pos, 3, canvas_ink(canvas, INK_TEXT));
    Box inside = box_grow(canvas_visible(&map), -canvas_metres(&map, 6));
    Car ghost;
    if (gauges_ghost(track, view, &ghost)) {
        canvas_ring(&map, ghost.pos, canvas_metres(&map, 4), 1.2, canvas_ink(canvas, INK_TEXT));
    }
    for (int i = track->state->cars - 1; i >= 0; i--) {
        Vec2 pos = box_clamp(inside, race_car_shown(track, i, view->blend).pos);
        double radius = i == PLAYER ? 4.5 : 3;
        canvas_dot(&map, pos, radius + 1.2, canvas_ink(canvas, INK_BACKGROUND));
        canvas_dot(&map, pos, radius, drivers_character(i)->color);
    }
    canvas_end_inset(&map);
}

void gauges_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Track *track = track_of(sim);
    draw_gap(track, view, canvas);
    // With the whole track in sight, as in the editor, a map would only hide part of it.
    Box seen = canvas_visible(canvas);
    if (!box_contains(seen, track->bounds.min) || !box_contains(seen, track->bounds.max)) {
        draw_minimap(track, view, canvas);
    }
}
