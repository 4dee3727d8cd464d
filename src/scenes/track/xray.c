// The x-ray of a track scene: waypoints, progress, and where three resets would put the car.

#include "physics/track/follow.h"
#include "scenes/track/hooks.h"
#include "scenes/track/marshal.h"
#include "scenes/track/race.h"
#include "scenes/track/road.h"

#define INK_WAYPOINT INK_PINK
#define INK_CLASSIC INK_YELLOW
#define INK_CAROM INK_GOOD

// A track that is scribbled over itself has no more marks than these.
#define MOST_DOTS 1000
#define MOST_NUMBERS 60
#define MOST_LINES 1000

// What the classic finds: the nearest waypoint of the whole list.
typedef struct Classic {
    Spot waypoint;
    Vec2 projected;
    double share; // of the way to the next waypoint
} Classic;

static Classic classic_resets(const Centerline *line, Vec2 pos) {
    Classic classic = {follow_nearest_waypoint(line, (Stretch){0, line->segments}, pos),
                       .share = 0};
    classic.projected = rescue_classic(line, classic.waypoint, pos);
    const Knot *from = &line->knots[classic.waypoint.segment];
    classic.share =
        vec2_dot(vec2_sub(pos, from->pos), centerline_direction(line, classic.waypoint)) /
        (from[1].progress - from->progress);
    return classic;
}

// Where one of the resets would put the car.
typedef struct Reset {
    const char *name;
    Ink ink;
    Vec2 pos;
    Box label; // pixels
} Reset;

enum {
    RESETS = 3
};

static bool is_labelled(const Reset *resets, int count, Box pixels) {
    for (int i = 0; i < count; i++) {
        if (box_overlaps(resets[i].label, pixels)) {
            return true;
        }
    }
    return false;
}

// The resets often lie close, so a label moves down until it is clear of the others.
static void place_labels(Reset *resets, const Canvas *canvas) {
    for (int i = 0; i < RESETS; i++) {
        Vec2 size = box_size(canvas_label_box(canvas, vec2(0, 0), resets[i].name));
        Vec2 corner = vec2_along(canvas_pixel(canvas, resets[i].pos), vec2(44, 36), canvas->unit);
        for (int tries = 0; tries < RESETS; tries++) {
            resets[i].label = box_at(corner.x, corner.y, size.x, size.y);
            for (int k = 0; k < i; k++) {
                if (box_overlaps(box_grow(resets[k].label, 2 * canvas->unit), resets[i].label)) {
                    corner.y = resets[k].label.max.y + 3 * canvas->unit;
                }
            }
        }
    }
}

static void draw_resets(const Reset *resets, Vec2 car, const Canvas *canvas) {
    for (int i = RESETS - 1; i >= 0; i--) {
        Color color = canvas_ink(canvas, resets[i].ink);
        Vec2 edge = {resets[i].label.min.x, box_center(resets[i].label).y};
        canvas_dashes(canvas, car, resets[i].pos, 1.5, color);
        canvas_ring(canvas, resets[i].pos, canvas_metres(canvas, 6 + 3.5 * i), 2, color);
        canvas_line(canvas, resets[i].pos, camera_to_world(&canvas->camera, edge), 1, color);
    }
    for (int i = 0; i < RESETS; i++) {
        canvas_label(canvas, camera_to_world(&canvas->camera, box_center(resets[i].label)),
                     vec2(0, 0), canvas_ink(canvas, resets[i].ink), "%s", resets[i].name);
    }
}

typedef struct WaypointMarkers {
    const Centerline *line;
    const Canvas *canvas;
    const Reset *resets;
    Box view;
    Vec2 dotted, numbered; // the last waypoints that were given room
    int dots, numbers;
} WaypointMarkers;

static void mark_waypoints(const Knot *from, const Knot *to, void *context) {
    WaypointMarkers *marks = context;
    const Canvas *canvas = marks->canvas;
    const Knot *end = &marks->line->knots[marks->line->segments];
    for (const Knot *knot = from; knot <= to && (knot < end || !marks->line->closed); knot++) {
        if (marks->dots == MOST_DOTS || !box_contains(marks->view, knot->pos) ||
            vec2_distance(knot->pos, marks->dotted) < canvas_metres(canvas, 9)) {
            continue;
        }
        canvas_dot(canvas, knot->pos, 3, canvas_ink(canvas, INK_TEXT));
        marks->dotted = knot->pos;
        marks->dots++;
        if (marks->numbers < MOST_NUMBERS &&
            vec2_distance(knot->pos, marks->numbered) >= canvas_metres(canvas, 70)) {
            Vec2 left =
                vec2_left(centerline_trend(marks->line, knot->progress, canvas_metres(canvas, 10)));
            Vec2 pos =
                vec2_along(knot->pos, vec2(left.x * 24, left.y * 17), canvas_metres(canvas, 1));
            Box number = canvas_label_box(canvas, canvas_pixel(canvas, pos), "0000");
            if (!is_labelled(marks->resets, RESETS, number)) {
                canvas_label(canvas, pos, vec2(0, 0), canvas_ink(canvas, INK_MUTED), "%d",
                             (int)(knot - marks->line->knots));
            }
            marks->numbered = knot->pos;
            marks->numbers++;
        }
    }
}

static void draw_stretch(const Centerline *line, Stretch stretch, const Canvas *canvas) {
    Vec2 from = line->knots[stretch.first].pos;
    int stride = stretch.count / MOST_LINES + 1;
    for (int n = 1; n <= stretch.count; n++) {
        Vec2 to = line->knots[(stretch.first + n - 1) % line->segments + 1].pos;
        if (n == stretch.count ||
            (n % stride == 0 && vec2_distance(from, to) > canvas_metres(canvas, 3))) {
            canvas_line(canvas, from, to, 3.5, canvas_ink(canvas, INK_ACCENT));
            from = to;
        }
    }
}

static void explain_progress(const Track *track, const Racer *racer, Working *working) {
    const Centerline *line = &track->course.line;
    const Knot *from = &line->knots[racer->spot.segment];
    double length = from[1].progress - from->progress;
    working_add(working, WORKING_HEADING, "Progress");
    working_add(working, WORKING_FORMULA, "t = (P - A) · (B - A) / |B - A|²");
    working_add(working, WORKING_FORMULA, "progress = s(A) + clamp(t) |B - A|");
    working_value(working, INK_ACCENT, "segment A to B", "%d", (int)racer->spot.segment);
    working_value(working, INK_TEXT, "s(A)", "%.2f m", from->progress);
    working_value(working, INK_TEXT, "clamp(t)", "%.3f",
                  (racer->spot.progress - from->progress) / length);
    working_value(working, INK_TEXT, "|B - A|", "%.2f m", length);
    working_value(working, INK_CAROM, "progress", "%.2f m", racer->spot.progress);
    working_value(working, INK_TEXT, "track length", "%.2f m", line->length);
    working_value(working, INK_TEXT, "from the centre line", "%.2f m",
                  vec2_distance(racer->car.pos, racer->spot.pos));
}

static const char *verdict(const Centerline *line, const Racer *racer, const Classic *classic,
                           const Landing *landing) {
    double straight = vec2_distance(racer->spot.pos, classic->waypoint.pos);
    if (fabs(centerline_gap(line, racer->spot, classic->waypoint)) >
        2 * straight + line->typical_width) {
        return "The nearest waypoint belongs to another stretch, so both classic resets would jump "
               "there. Carom searches only the blue stretch.";
    }
    if (!vec2_equal(landing->pos, racer->spot.pos)) {
        return "Something is in the way, so Carom lands beside or behind it. The classics do not "
               "look.";
    }
    if (vec2_distance(classic->projected, landing->pos) > 0.005) {
        return "The classic projects onto the segment after the nearest waypoint, and does not "
               "clamp. Wherever the track bends, that misses the nearest point.";
    }
    return "Here the two projections agree. Drag the car to a corner, or toward another stretch, "
           "to "
           "part them.";
}

void track_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Track *track = track_of(sim);
    const Centerline *line = &track->course.line;
    if (!track_has_road(track)) {
        working_add(working, WORKING_NOTE, "This scene has no waypoints, so there is no progress.");
        return;
    }
    bool rival =
        view->has_selection && view->selection >= 0 && view->selection + 1 < track->state->cars;
    int index = rival ? view->selection + 1 : PLAYER;
    const Racer *racer = &track->racers[index];
    Classic classic = classic_resets(line, racer->car.pos);
    Landing landing = marshal_landing(track, index, RESET_PROJECTED);

    road_draw_line(line, canvas, 1.2, canvas_ink(canvas, INK_MUTED));
    draw_stretch(line, follow_stretch(line, racer->spot, racer->car.pos), canvas);
    Reset resets[RESETS] = {{"Carom", INK_CAROM, .pos = landing.pos},
                            {"classic projection", INK_CLASSIC, .pos = classic.projected},
                            {"nearest waypoint", INK_WAYPOINT, .pos = classic.waypoint.pos}};
    place_labels(resets, canvas);
    WaypointMarkers marks = {line,          canvas,        resets, canvas_visible(canvas),
                             {INFINITY, 0}, {INFINITY, 0}, 0,      0};
    centerline_visit(line, marks.view, canvas_metres(canvas, 1), mark_waypoints, &marks);
    Vec2 car = race_car_shown(track, index, view->blend).pos;
    canvas_line(canvas, classic.waypoint.pos, classic.projected, 1,
                canvas_ink(canvas, INK_CLASSIC));
    draw_resets(resets, car, canvas);

    explain_progress(track, racer, working);
    working_add(working, WORKING_HEADING, "Progress won by a reset");
    working_value(working, INK_WAYPOINT, "nearest waypoint", "%+.2f m",
                  centerline_gap(line, racer->spot, classic.waypoint));
    Spot projected = centerline_nearest(line, classic.projected);
    working_value(working, INK_CLASSIC, "classic projection", "%+.2f m",
                  centerline_gap(line, racer->spot, projected));
    working_value(working, INK_CLASSIC, "  its t, not clamped", "%.3f", classic.share);
    working_value(working, INK_CLASSIC, "  off the line by", "%.2f m",
                  vec2_distance(projected.pos, classic.projected));
    working_value(working, INK_CAROM, "Carom", "%+.2f m",
                  centerline_gap(line, racer->spot, landing.spot));
    working_add(working, WORKING_NOTE, "%s", verdict(line, racer, &classic, &landing));
}
