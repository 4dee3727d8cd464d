#include "fuzz/exercise.h"

#include "formats/report.h"
#include "formats/scene_file.h"
#include "formats/trace.h"
#include "scenes/registry.h"
#include "sim/timeline.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The work is bounded by counts, not by the clock, so that a round is the same on any machine.
enum {
    LONGEST_PAUSE = 6, // ticks before each action, and after the last
    MOST_TICKS = 120,
    MOST_BODY_TICKS = 600,
    HISTORY_BYTES = 1 << 24
};

void require(bool holds, const char *format, ...) {
    if (!holds) {
        va_list arguments;
        va_start(arguments, format);
        vfprintf(stderr, format, arguments);
        va_end(arguments);
        fputs("\n", stderr);
        abort();
    }
}

static void check_body(const SceneObject *body, void *count) {
    require(isfinite(body->pos.x + body->pos.y + body->vel.x + body->vel.y + body->spin +
                     body->radius + body->mass + body->inertia),
            "%s %d has a number that is not finite", body->name, body->id);
    ++*(int *)count;
}

// Gives their count.
static int check_bodies(const Sim *sim) {
    int count = 0;
    sim->kind->objects(sim, (ObjectVisitor){check_body, &count});
    return count;
}

static void check_figure(const char *label, const char *figure) {
    for (const char *at = strstr(figure, "nan"); at; at = strstr(at + 1, "nan")) {
        require(at[3] >= 'a' && at[3] <= 'z', "\"%s\" shows \"%s\"", label, figure);
    }
}

static bool is_in_reach(Point point, float radius) {
    return fabsf(point.x) <= DRAW_REACH && fabsf(point.y) <= DRAW_REACH && radius <= DRAW_REACH;
}

static bool is_drawable(const Shape *shape) {
    switch (shape->type) {
    case SHAPE_DISC:
    case SHAPE_RING:
        return is_in_reach(shape->circle.center, shape->circle.radius);
    case SHAPE_CAPSULE:
        return is_in_reach(shape->capsule.from, shape->capsule.radius) &&
               is_in_reach(shape->capsule.to, 0);
    case SHAPE_TEXT:
        return is_in_reach(shape->text.anchor, 0);
    default:
        return true;
    }
}

static void check_picture(const Sim *sim) {
    Palette palette;
    memset(&palette, 0xff, sizeof palette); // opaque, since unseen shapes are left out
    DrawList list = {0};
    draw_begin(&list, 320, 180, (Color){0});
    Box frame = kind_frame(sim, 0.5);
    require(isfinite(box_size(frame).x + box_size(frame).y), "the frame is not finite");
    View view = {0.5, list.clip, .xray = true, .has_pointer = true, .pointer = box_center(frame)};
    Canvas canvas = {&list, &palette, camera_fit(frame, view.stage), 1};
    Hud hud = {0};
    Working working = {0};
    sim->kind->draw(sim, &view, &canvas);
    sim->kind->xray(sim, &view, &canvas, &working);
    sim->kind->hud(sim, &hud);
    for (int i = 0; i < list.shapes.count; i++) {
        const Shape *shape = list_at(&list.shapes, i, sizeof *shape);
        require(is_drawable(shape), "shape %d, of type %d, is out of reach", i, shape->type);
    }
    for (int i = 0; i < list.corners.count; i++) {
        require(is_in_reach(*(Point *)list_at(&list.corners, i, sizeof(Point)), 0),
                "a polygon's corner is out of reach");
    }
    for (int i = 0; i < hud.count; i++) {
        check_figure(hud.figures[i].label, hud.figures[i].value);
    }
    for (int i = 0; i < working.count; i++) {
        check_figure(working.lines[i].label, working.lines[i].text);
    }
    draw_free(&list);
}

// A number that is not finite is written as null, which no vector may hold but those of a gate that
// nothing has crossed.
static void check_report(const Sim *sim) {
    Text text = {0};
    report_write(sim, &text);
    const char uncrossed[] =
        "\"time\": null, \"speed\": null, \"vel\": [null, null], \"pos\": [null, null]";
    for (char *at = text.bytes; (at = strstr(at, uncrossed));) {
        memset(at, ' ', strlen(uncrossed));
    }
    require(!strstr(text.bytes, "[null") && !strstr(text.bytes, ", null]"),
            "the report has a vector that is not finite:\n%s", text.bytes);
    trace_write_tick(sim, &text);
    text_free(&text);
}

static void check_save(const Sim *sim) {
    Document *captured = sim_capture(sim);
    require(captured, "the world cannot be captured");
    Source saved = {.name = "saved.json"};
    scene_write(captured, &saved.text);
    Error error = {""};
    Document *loaded = scene_read(&saved, &scene_registry, NULL, &error);
    require(loaded, "%s%s", saved.text.bytes, error.message);
    document_destroy(loaded);
    document_destroy(captured);
    source_free(&saved);
}

static void check_rewind(Timeline *timeline) {
    uint64_t hash = store_hash(timeline->sim->store);
    Error error = {""};
    require(timeline_seek(timeline, timeline_tick(timeline), &error), "%s", error.message);
    require(store_hash(timeline->sim->store) == hash, "a seek gives another state than the run");
}

// Gives the tick at which to stop.
static int64_t draw_together(Recording *recording) {
    int64_t written = 0, tick = 0;
    for (int i = 0; i < recording->actions.count; i++) {
        Action *action = list_at(&recording->actions, i, sizeof *action);
        tick += action->tick - written < LONGEST_PAUSE ? action->tick - written : LONGEST_PAUSE;
        written = action->tick;
        action->tick = tick;
    }
    return tick + LONGEST_PAUSE < MOST_TICKS ? tick + LONGEST_PAUSE : MOST_TICKS;
}

void exercise(const Document *document, Recording *recording) {
    int64_t last = draw_together(recording);
    Timeline timeline;
    Error error = {""};
    TimelineSetup setup = {.budget = HISTORY_BYTES, .recording = recording};
    require(timeline_start(&timeline, document, setup, &error), "%s", error.message);
    int work = check_bodies(timeline.sim);
    if (work <= MOST_BODY_TICKS) {
        while (timeline_tick(&timeline) < last && work <= MOST_BODY_TICKS) {
            timeline_step(&timeline);
            work += check_bodies(timeline.sim);
        }
        check_picture(timeline.sim);
        check_report(timeline.sim);
        check_save(timeline.sim);
        check_rewind(&timeline);
    }
    timeline_free(&timeline);
}
