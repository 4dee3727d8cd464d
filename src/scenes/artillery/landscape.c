#include "scenes/artillery/landscape.h"

#include "scenes/artillery/earth_draw.h"

#include <stdio.h>

#define STREAK_FIELD 4096.0 // points: the streaks repeat over this width

enum {
    STREAKS = 90
};

// In points a tick. It levels off, so that a gale is fast but does not strobe.
static double streak_speed(double wind) {
    return 12 * wind / (fabs(wind) + 30);
}

void landscape_step(const Sim *sim) {
    const Artillery *scene = sim->scene;
    const ArtillerySettings *settings = sim->settings;
    scene->picture->drift += streak_speed(settings->wind);
}

static void draw_streaks(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    double speed = streak_speed(((const ArtillerySettings *)sim->settings)->wind);
    double drift = scene->picture->drift - speed * (1 - view->blend);
    Random random = random_seeded(1);
    for (int i = 0; speed != 0 && i < STREAKS; i++) {
        double nearness = random_between(&random, 0.5, 1);
        double x = random_between(&random, 0, STREAK_FIELD) + drift * nearness;
        double y = random_between(&random, 0, canvas->list->height);
        Vec2 head = vec2((scalar_wrap(x, STREAK_FIELD) - 200) * canvas->unit, y);
        draw_capsule(canvas->list, head, vec2(head.x - 14 * speed * nearness * canvas->unit, y),
                     0.7 * canvas->unit,
                     color_fade(canvas_ink(canvas, INK_MUTED), 0.22 * nearness));
    }
}

// Scenery only: it stands on the lowest ground in view at the start, and slides past slowly.
static void draw_far_hills(const Artillery *scene, const Canvas *canvas) {
    double step = 16 * canvas->unit;
    double base = canvas_pixel(canvas, scene->home.min).y;
    double shift = 0.15 * canvas_pixel(canvas, scene->home.min).x;
    Vec2 before = {0, 0};
    for (int i = 0; (i - 1) * step < canvas->list->width; i++) {
        double along = (i * step - shift) / canvas->unit;
        double height = 95 + 42 * sin(along / 150) + 20 * sin(along / 63 + 1) + 6 * sin(along / 29);
        Vec2 top = {i * step, base - height * canvas->unit};
        double bottom = scalar_max(canvas->list->height, base);
        if (i > 0) {
            draw_polygon(canvas->list, (Vec2[]){before, top, {top.x, bottom}, {before.x, bottom}},
                         4, 0.5, canvas_ink(canvas, INK_STAGE));
        }
        before = top;
    }
}

typedef void DrawStretch(const Canvas *canvas, Vec2 from, Vec2 to);

static void fill_stretch(const Canvas *canvas, Vec2 from, Vec2 to) {
    double bottom = canvas_visible(canvas).min.y - canvas_metres(canvas, 4);
    bottom = scalar_min(bottom, scalar_min(from.y, to.y));
    if (to.x > from.x) {
        canvas_polygon(canvas, (Vec2[]){from, to, {to.x, bottom}, {from.x, bottom}}, 4,
                       canvas_ink(canvas, INK_GROUND));
    }
}

static void edge_stretch(const Canvas *canvas, Vec2 from, Vec2 to) {
    canvas_line(canvas, from, to, 3, canvas_ink(canvas, INK_TURF));
}

// Points that crowd into a column of the picture are drawn as their highest, so the work depends
// on the picture's width and no wall is lost.
static void walk_outline(const Terrain *terrain, const Canvas *canvas, DrawStretch *draw) {
    Box visible = box_grow(canvas_visible(canvas), canvas_metres(canvas, 4));
    const Vec2 *points = terrain->points;
    int i = terrain_segment(terrain, visible.min.x);
    while (i < terrain->count - 1 && points[i].x <= visible.max.x) {
        int crowd_end = terrain_segment(terrain, points[i].x + canvas_metres(canvas, 1.5));
        if (crowd_end - i > 4) {
            double top = terrain_top(terrain, points[i].x, points[crowd_end].x);
            draw(canvas, points[i], vec2(points[i].x, top));
            draw(canvas, vec2(points[i].x, top), vec2(points[crowd_end].x, top));
            draw(canvas, vec2(points[crowd_end].x, top), points[crowd_end]);
            i = crowd_end;
        }
        draw(canvas, points[i], points[i + 1]);
        i++;
    }
}

// The smallest of 1, 2, 5, 10, 20 and so on, down or up, that is at least `least`.
static double round_spacing(double least) {
    double decade = pow(10, floor(log10(least)));
    return decade * (least <= 2 * decade ? 2 : (least <= 5 * decade ? 5 : 10));
}

static void draw_distance_marks(const Terrain *terrain, const Canvas *canvas) {
    Box visible = canvas_visible(canvas);
    double spacing = round_spacing(canvas_metres(canvas, 80));
    double first = ceil(visible.min.x / spacing);
    int count = scalar_to_int(box_size(visible).x / spacing + 1, 0, 200);
    TextStyle style = {FONT_MONO, 11 * canvas->unit, color_fade(canvas_ink(canvas, INK_MUTED), 0.8),
                       ALIGN_CENTER};
    for (int i = 0; i < count; i++) {
        double x = (first + i) * spacing + 0.0;
        // Under the lowest ground that the text spans, so that it clears a slope or a wall.
        double y = INFINITY;
        for (int side = -1; side <= 1; side++) {
            double beside = x + canvas_metres(canvas, 18 * side);
            y = scalar_min(y, terrain_top(terrain, beside, beside));
        }
        char text[32];
        snprintf(text, sizeof text, "%.9g m", x);
        canvas_line(canvas, vec2(x, y - canvas_metres(canvas, 5)),
                    vec2(x, y - canvas_metres(canvas, 11)), 1, style.color);
        draw_text(canvas->list, canvas_pixel(canvas, vec2(x, y - canvas_metres(canvas, 22))), style,
                  text);
    }
}

void landscape_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    if (canvas->scenery == SCENERY_PLAIN) {
        draw_far_hills(scene, canvas);
    }
    if (!view->reduced_motion) {
        draw_streaks(sim, view, canvas);
    }
    if (scene->match) {
        earth_draw(sim, view, canvas);
        return;
    }
    walk_outline(&scene->terrain, canvas, fill_stretch);
    walk_outline(&scene->terrain, canvas, edge_stretch);
    if (!view->is_thumbnail) {
        draw_distance_marks(&scene->terrain, canvas);
    }
}

Box landscape_wind_gauge(Box stage, double unit) {
    return box_at(stage.max.x - 156 * unit, stage.min.y + 4 * unit, 152 * unit, 52 * unit);
}

void landscape_draw_wind_gauge(const Sim *sim, const View *view, const Canvas *canvas) {
    const ArtillerySettings *settings = sim->settings;
    double wind = settings->model == MODEL_CLASSIC ? round(settings->wind) : settings->wind;
    double unit = canvas->unit;
    Box panel = landscape_wind_gauge(view->stage, unit);
    Canvas gauge = canvas_begin_inset(canvas, panel, (Box){{-66, -10}, {66, 22}});
    for (int mark = -4; mark <= 4; mark++) {
        canvas_line(&gauge, vec2(16 * mark, -4), vec2(16 * mark, 4), 1.5,
                    canvas_ink(canvas, mark == 0 ? INK_MUTED : INK_CONTROL));
    }
    char text[48] = "No wind";
    if (wind != 0) {
        double length = 16 + 48 * scalar_min(fabs(wind) / 20, 1);
        canvas_arrow(&gauge, vec2(0, 0), vec2(copysign(length, wind), 0), 3.5,
                     canvas_ink(canvas, INK_ACCENT));
        snprintf(text, sizeof text, "Wind %g m/%s", wind,
                 settings->model == MODEL_CLASSIC ? "step" : "s");
    }
    draw_text(canvas->list, canvas_pixel(&gauge, vec2(0, 18)),
              (TextStyle){FONT_MONO, 12 * unit, canvas_ink(canvas, INK_TEXT), ALIGN_CENTER}, text);
    canvas_end_inset(&gauge);
}
