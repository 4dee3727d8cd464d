// Draws a track scene: the road, what lies on it, the cars, the gap and the minimap.
#include "scenes/track/hooks.h"

#include "parts/sparks.h"
#include "scenes/track/controls.h"
#include "scenes/track/livery.h"
#include "scenes/track/scenery.h"

#include <stdio.h>

#define MINIMAP_POINTS 170.0

Car track_car_shown(const Track *track, int index, double blend) {
    const CarLook *look = &track->picture->looks[index];
    Car car = track->racers[index].car;
    car.pos = vec2_lerp(look->pos, car.pos, blend);
    car.angle = trig_wrap(car.angle) - trig_wrap(car.angle - look->angle) * (1 - blend);
    return car;
}

// The player's colour is never a rival's.
static Color car_color(const Canvas *canvas, int index) {
    static const Ink inks[MAX_CARS] = {INK_ORANGE, INK_BLUE,  INK_GREEN, INK_PINK,
                                       INK_SOLID,  INK_WATER, INK_BEAM,  INK_MUTED};
    return canvas_ink(canvas, inks[index]);
}

static void draw_gate(const Track *track, const Canvas *canvas, Spot spot, double points,
                      Color color) {
    const Centerline *line = &track->course.line;
    Vec2 left = vec2_left(centerline_direction(line, spot));
    canvas_line(canvas, vec2_along(spot.pos, left, centerline_half_width(line, spot, 1)),
                vec2_along(spot.pos, left, -centerline_half_width(line, spot, -1)), points, color);
}

// Points the way back after a shortcut.
static void draw_flag(const Track *track, const Canvas *canvas, Vec2 car) {
    const Racer *racer = &track->racers[PLAYER];
    if (!racer->lap.cut && !racer->strayed) {
        return;
    }
    Spot spot =
        racer->lap.cut ? centerline_at(&track->course.line, racer->lap.driven) : racer->spot;
    Color color = canvas_ink(canvas, INK_WARNING);
    double size = canvas_metres(canvas, 10);
    Vec2 top = vec2_along(spot.pos, vec2(0, 2.6), size);
    draw_gate(track, canvas, spot, 3, color);
    canvas_dashes(canvas, spot.pos, car, 1.5, color_fade(color, 0.7));
    canvas_line(canvas, spot.pos, top, 2, color);
    canvas_polygon(
        canvas,
        (Vec2[]){top, vec2_along(top, vec2(1.7, -0.6), size), vec2_along(top, vec2(0, -1.2), size)},
        3, color);
}

// The lap to beat, from this try or an earlier one.
static Ghost ghost_to_beat(const Track *track, const View *view) {
    const TrackController *controller = view->controller;
    if (!controller) {
        return track->ghost;
    }
    bool is_first = track->racers[PLAYER].lap.rounds <= 0 && controller->first_lap.count > 0;
    return ghost_with(&track->ghost, is_first ? &controller->first_lap : &controller->any_lap);
}

static bool is_on_a_lap(const Racer *racer) {
    return racer->lap.timed && !racer->lap.finished && racer->finish == 0;
}

static bool shown_ghost(const Track *track, const View *view, Car *car) {
    const Racer *racer = &track->racers[PLAYER];
    Ghost ghost = ghost_to_beat(track, view);
    return is_on_a_lap(racer) &&
           ghost_car(&ghost, racer->lap.time - (1 - view->blend) * TICK_SECONDS, car);
}

// How many seconds the player is behind the ghost.
static void draw_gap(const Track *track, const View *view, const Canvas *canvas) {
    const Racer *racer = &track->racers[PLAYER];
    Ghost ghost = ghost_to_beat(track, view);
    double then = 0, unit = canvas->unit;
    if (!is_on_a_lap(racer) ||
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

static void draw_cars(const Track *track, const View *view, const Canvas *canvas) {
    double scale = track->course.scale;
    Car ghost;
    if (shown_ghost(track, view, &ghost)) {
        livery_draw(&ghost, (Livery){canvas_ink(canvas, INK_TEXT), scale, 0.3, false, 0}, canvas);
    }
    for (int i = track->state->cars - 1; i >= 0; i--) {
        Car car = track_car_shown(track, i, view->blend);
        double throttle = track->picture->looks[i].pedals.throttle;
        double sunk = scalar_min(track->racers[i].trouble.wet / SINK_SECONDS, 1);
        Livery livery = {
            color_mix(car_color(canvas, i), canvas_ink(canvas, INK_WATER), 0.6 * sunk * sunk),
            scale * (1 - 0.15 * sunk * sunk), 1, throttle < -0.2,
            scalar_min(track->racers[i].boost / BOOST_SECONDS, 1) * throttle};
        livery_draw(&car, livery, canvas);
    }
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
    if (shown_ghost(track, view, &ghost)) {
        canvas_ring(&map, ghost.pos, canvas_metres(&map, 4), 1.2, canvas_ink(canvas, INK_TEXT));
    }
    for (int i = track->state->cars - 1; i >= 0; i--) {
        Vec2 pos = box_clamp(inside, track_car_shown(track, i, view->blend).pos);
        double radius = i == PLAYER ? 4.5 : 3;
        canvas_dot(&map, pos, radius + 1.2, canvas_ink(canvas, INK_BACKGROUND));
        canvas_dot(&map, pos, radius, car_color(canvas, i));
    }
    canvas_end_inset(&map);
}

void track_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Track *track = sim->scene;
    const Course *course = &track->course;
    road_draw(course, canvas);
    if (track_has_road(track) && ((const TrackContent *)sim->document->content)->trees) {
        scenery_draw_trees(course, canvas);
    }
    scenery_draw_patches(course, canvas);
    skids_draw(&track->skids, canvas);
    scenery_draw_hazards(course, canvas);
    if (track_has_road(track) && !view->is_thumbnail) {
        for (int i = 1; i < LAP_SECTORS; i++) {
            Spot spot = centerline_at(&course->line, course->line.length * i / LAP_SECTORS);
            draw_gate(track, canvas, spot, 2, color_fade(canvas_ink(canvas, INK_ACCENT), 0.45));
        }
        draw_flag(track, canvas, track_car_shown(track, PLAYER, view->blend).pos);
    }
    draw_cars(track, view, canvas);
    sparks_draw(sim, view, canvas);
    if (track_has_road(track) && !view->is_thumbnail) {
        draw_gap(track, view, canvas);
    }
    // With the whole track in sight, as in the editor, a map would only hide part of it.
    Box seen = canvas_visible(canvas);
    bool whole = box_contains(seen, track->bounds.min) && box_contains(seen, track->bounds.max);
    if (track_has_road(track) && !view->is_thumbnail && !whole) {
        draw_minimap(track, view, canvas);
    }
}
