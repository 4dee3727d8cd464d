#include "scenes/track/scenery.h"

#include "base/random.h"

// For a full-size car.
#define TREE_SPACING 13.0
#define TREE_CLEARANCE 9.0 // from the road's edge to a crown
#define WOOD_CELLS 4       // trees come in woods this many cells across

enum {
    MOST_TREE_CELLS = 4000
};

static Random random_for_cell(double column, double row) {
    return random_seeded(hash_mix((uint64_t)(int64_t)column) + (uint64_t)(int64_t)row);
}

static void draw_tree(const Course *course, const Canvas *canvas, double column, double row) {
    Random wood = random_for_cell(floor(column / WOOD_CELLS), floor(row / WOOD_CELLS));
    Random random = random_for_cell(column, row);
    double density = random_between(&wood, -0.1, 0.9);
    if (random_between(&random, 0, 1) > density) {
        return;
    }
    Vec2 pos = {column + random_between(&random, 0.1, 0.9), 0};
    pos.y = row + random_between(&random, 0.1, 0.9);
    pos = vec2_scale(pos, TREE_SPACING * course->scale);
    double radius = random_between(&random, 2.2, 4.4) * course->scale;
    double room = centerline_excess(&course->line, centerline_nearest(&course->line, pos), pos);
    if (room < TREE_CLEARANCE * course->scale + radius ||
        discs_touch(&course->puddles, pos, pos, radius) ||
        discs_touch(&course->ice, pos, pos, radius)) {
        return;
    }
    Color grass = canvas_ink(canvas, INK_GRASS), green = canvas_ink(canvas, INK_GREEN);
    double shade = random_between(&random, 0.14, 0.3);
    canvas_disc(canvas, vec2_along(pos, vec2(0.3, -0.35), radius), radius,
                color_fade(canvas_ink(canvas, INK_SHADOW), 0.7));
    canvas_disc(canvas, pos, radius, color_mix(grass, green, shade));
    canvas_disc(canvas, vec2_along(pos, vec2(-0.18, 0.2), radius), 0.62 * radius,
                color_mix(grass, green, shade + 0.1));
}

// Each cell of a grid may have one tree, which follows from the cell's numbers alone.
void scenery_draw_trees(const Course *course, const Canvas *canvas) {
    double spacing = TREE_SPACING * course->scale;
    Box view = box_grow(canvas_visible(canvas), spacing);
    Vec2 cells = vec2_scale(box_size(view), 1 / spacing);
    if ((cells.x + 1) * (cells.y + 1) > MOST_TREE_CELLS) {
        return;
    }
    Vec2 first = {floor(view.min.x / spacing), floor(view.min.y / spacing)};
    for (int row = 0; row < cells.y + 1; row++) {
        for (int column = 0; column < cells.x + 1; column++) {
            draw_tree(course, canvas, first.x + column, first.y + row);
        }
    }
}

static bool draw_ice(const Disc *ice, void *context) {
    const Canvas *canvas = context;
    // Pale in either theme, so that it is not taken for water.
    Color color = color_mix(canvas_ink(canvas, INK_BEAM), (Color){255, 255, 255, 255}, 0.8);
    canvas_disc(canvas, ice->pos, ice->radius, color_fade(color, 0.55));
    canvas_ring(canvas, ice->pos, ice->radius, 1.5, color_fade(color, 0.6));
    for (int i = 0; i < 4; i++) {
        static const Vec2 glints[] = {{-0.62, 0.12}, {-0.5, 0.1}, {0.2, -0.62}, {0.22, 0.2}};
        Vec2 from = vec2_along(ice->pos, glints[i], ice->radius);
        canvas_line(canvas, from, vec2_along(from, vec2(0.25, 0.25), ice->radius), 1.5,
                    color_fade(color, 0.5));
    }
    return false;
}

typedef struct Painter {
    const Course *course;
    const Canvas *canvas;
} Painter;

// Its chevrons point along the road.
static bool draw_boost(const Disc *pad, void *context) {
    const Painter *painter = context;
    const Canvas *canvas = painter->canvas;
    const Centerline *line = &painter->course->line;
    Color color = canvas_ink(canvas, INK_BEAM);
    canvas_disc(canvas, pad->pos, pad->radius, color_mix(canvas_ink(canvas, INK_ROAD), color, 0.3));
    if (pad->radius < canvas_metres(canvas, 3)) {
        return false;
    }
    canvas_ring(canvas, pad->pos, pad->radius, 2, color);
    Vec2 ahead = line->segments > 0 ? centerline_direction(line, centerline_nearest(line, pad->pos))
                                    : vec2(1, 0);
    for (int i = 0; i < 2; i++) {
        Vec2 tip = vec2_along(pad->pos, ahead, (0.55 * i - 0.02) * pad->radius);
        Vec2 back = vec2_along(tip, ahead, -0.42 * pad->radius);
        for (int side = -1; side <= 1; side += 2) {
            canvas_capsule(canvas, tip,
                           vec2_along(back, vec2_left(ahead), side * 0.45 * pad->radius),
                           0.09 * pad->radius, color);
        }
    }
    return false;
}

void scenery_draw_patches(const Course *course, const Canvas *canvas) {
    discs_visit(&course->ice, canvas_visible(canvas), draw_ice, (void *)canvas);
    discs_visit(&course->boosts, canvas_visible(canvas), draw_boost, &(Painter){course, canvas});
}

static bool draw_shore(const Disc *puddle, void *context) {
    const Canvas *canvas = context;
    canvas_disc(canvas, puddle->pos, puddle->radius * 1.06,
                color_mix(canvas_ink(canvas, INK_WATER), canvas_ink(canvas, INK_BACKGROUND), 0.55));
    return false;
}

static bool draw_water(const Disc *puddle, void *context) {
    const Canvas *canvas = context;
    canvas_disc(canvas, puddle->pos, puddle->radius, canvas_ink(canvas, INK_WATER));
    for (int i = 0; i < 3; i++) {
        static const Vec2 glints[] = {{-0.5, 0.38}, {0.05, 0.02}, {-0.35, -0.42}};
        Vec2 from = vec2_along(puddle->pos, glints[i], puddle->radius);
        canvas_capsule(canvas, from, vec2_along(from, vec2(0.45, 0), puddle->radius),
                       puddle->radius * 0.03, color_fade(canvas_ink(canvas, INK_TEXT), 0.3));
    }
    return false;
}

// A stack of tyres.
static bool draw_obstacle(const Disc *obstacle, void *context) {
    const Canvas *canvas = context;
    Vec2 pos = obstacle->pos;
    double radius = obstacle->radius;
    if (radius > canvas_metres(canvas, 2)) {
        canvas_disc(canvas, vec2_along(pos, vec2(0.16, -0.2), radius), radius,
                    canvas_ink(canvas, INK_SHADOW));
    }
    canvas_disc(canvas, pos, radius, canvas_ink(canvas, INK_YELLOW));
    if (radius > canvas_metres(canvas, 2)) {
        canvas_disc(canvas, pos, radius * 0.72, canvas_ink(canvas, INK_BACKGROUND));
        canvas_disc(canvas, pos, radius * 0.36, canvas_ink(canvas, INK_ROCK));
    }
    return false;
}

void scenery_draw_hazards(const Course *course, const Canvas *canvas) {
    Box seen = box_grow(canvas_visible(canvas), course->scale);
    discs_visit(&course->puddles, seen, draw_shore, (void *)canvas);
    discs_visit(&course->puddles, seen, draw_water, (void *)canvas);
    discs_visit(&course->obstacles, seen, draw_obstacle, (void *)canvas);
}
