// Draws a track scene, from the ground up.
#include "scenes/track/hooks.h"

#include "parts/sparks.h"
#include "scenes/track/boards.h"
#include "scenes/track/drivers.h"
#include "scenes/track/duel.h"
#include "scenes/track/gauges.h"
#include "scenes/track/ground.h"
#include "scenes/track/hazards.h"
#include "scenes/track/livery.h"
#include "scenes/track/props.h"
#include "scenes/track/race.h"
#include "scenes/track/road.h"
#include "scenes/track/roadside.h"
#include "scenes/track/stations.h"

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

static Livery livery_of(const Sim *sim, const View *view, int index, bool is_night) {
    const Track *track = track_of(sim);
    const Racer *racer = &track->racers[index];
    const Entrant *entrant = &track->entrants[index];
    double throttle = track->picture->looks[index].pedals.throttle;
    double sunk = scalar_min(racer->trouble.wet / SINK_SECONDS, 1);
    double air = entrant->air > 0
                     ? scalar_min(entrant->air + (1 - view->blend) * TICK_SECONDS, entrant->flight)
                     : 0;
    return (Livery){color_mix(drivers_character(index)->color, RGB(0x2f7fc1), 0.6 * sunk * sunk),
                    track->course.scale * (1 - 0.15 * sunk * sunk),
                    1,
                    throttle < -0.2,
                    is_night,
                    .flame = scalar_min(racer->boost / BOOST_SECONDS, 1) * throttle,
                    .tow = entrant->tow,
                    .charge = entrant->drift.charge,
                    .height = 4 * air * (entrant->flight - air),
                    .flicker = view->reduced_motion ? 0.5 : (double)(sim->core->tick * 3 % 7) / 7};
}

static void draw_cars(const Sim *sim, const View *view, const Painter *painter) {
    const Track *track = track_of(sim);
    Car ghost;
    if (gauges_ghost(track, view, &ghost)) {
        Color color =
            painter->land.is_plain ? canvas_ink(painter->canvas, INK_TEXT) : RGB(0xffffff);
        livery_draw(&ghost, (Livery){color, track->course.scale, .opacity = 0.45}, painter->canvas);
    }
    for (int i = 0; painter->land.is_night && i < track->state->cars; i++) {
        Car car = race_car_shown(track, i, view->blend);
        livery_draw_beams(&car, track->course.scale, painter->canvas);
    }
    for (int i = track->state->cars - 1; i >= 0; i--) {
        Car car = race_car_shown(track, i, view->blend);
        livery_draw(&car, livery_of(sim, view, i, painter->land.is_night), painter->canvas);
    }
}

// A player's car shows through whatever it has strayed under.
static void draw_props(const Track *track, const View *view, const Painter *painter) {
    props_draw(painter);
    for (int i = 0; i <= track->content->has_duel; i++) {
        Car car = race_car_shown(track, i, view->blend);
        if (stations_clearance(&track->course, car.pos) > PROP_CLEARANCE) {
            livery_draw(&car,
                        (Livery){drivers_character(i)->color, track->course.scale, .opacity = 0.6},
                        painter->canvas);
        }
    }
}

// Until the start, the players' cars are named. In a duel, a line shows that a point is near.
static void draw_pointers(const Track *track, const View *view, const Canvas *canvas) {
    bool is_duel = track->content->has_duel;
    for (int i = 0;
         track->state->cars > 1 && (track->state->idle || track->state->wait > 0) && i <= is_duel;
         i++) {
        Vec2 pos = track->racers[i].car.pos;
        double side = is_duel && pos.y < track->racers[!i].car.pos.y ? -1 : 1;
        canvas_label(canvas, vec2_along(pos, vec2(0, side), 2.2 * track->course.scale),
                     vec2(0, 10 * side), canvas_ink(canvas, INK_TEXT), "%s",
                     drivers_name(track, i));
    }
    if (is_duel && track->contest->pause == 0 && duel_strain(track) > 0.6) {
        canvas_dashes(canvas, race_car_shown(track, PLAYER, view->blend).pos,
                      race_car_shown(track, SECOND_PLAYER, view->blend).pos,
                      10 * duel_strain(track) - 5, color_fade(RGB(0xff4a3a), 0.8));
    }
}

void track_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Track *track = track_of(sim);
    const Course *course = &track->course;
    const TrackState *state = track->state;
    // The x-ray's marks are made to be read against the plain colours.
    Painter painter = {canvas, course,
                       landscape_of(view->xray ? LANDSCAPE_PLAIN : track->landscape, canvas)};
    bool has_road = track_has_road(track);
    ground_draw(&painter);
    if (has_road) {
        road_draw(&painter);
    }
    hazards_draw_flat(&painter);
    skids_draw(&track->skids, &painter);
    if (has_road) {
        roadside_draw(&painter);
    }
    hazards_draw_raised(&painter);
    for (int i = 1; has_road && !view->is_thumbnail && !track->goal && !track->content->has_duel &&
                    i < LAP_SECTORS;
         i++) {
        Spot spot = centerline_at(&course->line, course->line.length * i / LAP_SECTORS);
        draw_gate(track, canvas, spot, 2, color_fade(canvas_ink(canvas, INK_ACCENT), 0.45));
    }
    if (!view->reduced_motion) {
        dust_draw(&track->dust, &painter, (double)sim->core->tick + view->blend - 1);
    }
    draw_cars(sim, view, &painter);
    if (has_road && (!painter.land.is_plain || track->content->trees)) {
        draw_props(track, view, &painter);
    }
    if (has_road) {
        int red = state->idle || state->wait == 0
                      ? 0
                      : int_max(3 - (state->wait - 1) / TICKS_PER_SECOND, 0);
        roadside_draw_gantry(&painter, red, !state->idle && state->wait == 0);
    }
    sparks_draw(sim, view, canvas);
    if (has_road && !view->is_thumbnail && !view->is_rerun) {
        draw_flag(track, canvas, race_car_shown(track, PLAYER, view->blend).pos);
        draw_pointers(track, view, canvas);
        gauges_draw(sim, view, canvas);
        boards_draw(sim, view, canvas);
    }
}
