#include "scenes/artillery/earth_draw.h"

#include "scenes/artillery/sprite.h"

#define TURF_DEPTH 1.7
#define STRATUM_DEPTH 7.5
#define PEBBLE_CELL 7.0
#define SEA_STEP_POINTS 8.0

enum {
    STRATA = 3,
    LAYER_HOLLOW = 0, // what has been dug away, which is seen behind a crater
    LAYER_TURF,
    LAYER_SOIL,
    LAYER_BEDROCK = LAYER_SOIL + STRATA + 1,
    MARGIN_POINTS = 1, // at each end, for the level ground beyond
    LINE_POINTS = EARTH_POINTS + 2 * MARGIN_POINTS,
    SEA_POINTS = 512
};

// Much like a sine, from parabolas, since every frame takes thousands.
static double wave(double turns) {
    double along = 2 * (turns - floor(turns)) - 1;
    return 4 * along * (1 - fabs(along));
}

static double wobble(double x, double length) {
    return wave(x / length) + 0.5 * wave(2.7 * x / length + 0.2);
}

// 0 where the ground is as the round began, and 1 where it has been dug or heaped.
static double scar(const Artillery *scene, int i) {
    return scalar_min(fabs(scene->terrain.points[i + 1].y - scene->match_picture->skyline[i]) / 0.6,
                      1);
}

// Strata follow the first outline, more faintly the deeper they lie, so a crater cuts through them.
static double layer_height(const Sim *sim, int layer, int i) {
    const Artillery *scene = sim->scene;
    Vec2 ground = scene->terrain.points[i + 1];
    double first = scene->match_picture->skyline[i];
    double bedrock = artillery_goal(sim)->bedrock;
    if (layer < LAYER_SOIL) {
        return layer == LAYER_HOLLOW ? first - 0.3 : ground.y;
    }
    double soil = ground.y - (1 - scar(scene, i)) * (TURF_DEPTH + 0.25 * wobble(ground.x, 5));
    if (layer == LAYER_SOIL || layer == LAYER_BEDROCK) {
        return layer == LAYER_SOIL ? soil
                                   : scalar_min(soil, bedrock - 0.6 + 0.4 * wobble(ground.x, 13));
    }
    int depth = layer - LAYER_SOIL;
    double mean = (double)(scene->match_picture->skyline[0] +
                           scene->match_picture->skyline[EARTH_POINTS - 1]) /
                  2;
    double bed = scalar_lerp(first, scalar_min(first, mean), 0.2 * depth);
    return scalar_min(soil, bed - STRATUM_DEPTH * depth + 0.9 * wobble(ground.x + 17 * depth, 31));
}

// Gives its lowest pixel.
static double trace_layer(const Sim *sim, int layer, const Canvas *canvas, Vec2 line[LINE_POINTS]) {
    const Terrain *terrain = &((const Artillery *)sim->scene)->terrain;
    double lowest = -INFINITY;
    for (int i = 0; i < EARTH_POINTS; i++) {
        line[i + 1] =
            canvas_pixel(canvas, vec2(terrain->points[i + 1].x, layer_height(sim, layer, i)));
        lowest = scalar_max(lowest, line[i + 1].y);
    }
    line[0] = vec2(scalar_min(line[1].x, 0) - 1, line[1].y);
    line[LINE_POINTS - 1] =
        vec2(scalar_max(line[EARTH_POINTS].x, canvas->list->width) + 1, line[EARTH_POINTS].y);
    return lowest;
}

static Color layer_color(int layer, const Canvas *canvas) {
    Color soil = canvas_ink(canvas, INK_GROUND);
    if (layer <= LAYER_TURF) {
        return layer == LAYER_TURF ? canvas_ink(canvas, INK_TURF)
                                   : color_fade(paint_shaded(soil, 0.45), 0.8);
    }
    // A dark soil shows its strata by the turf's colour, and a pale one by shade.
    static const struct {
        double turf, shade;
    } strata[] = {{0.1, 0}, {0, 0.16}, {0.1, 0.08}, {0, 0.28}, {0, 0.5}};
    Color tinted = color_mix(soil, canvas_ink(canvas, INK_TURF), strata[layer - LAYER_SOIL].turf);
    return paint_shaded(tinted, strata[layer - LAYER_SOIL].shade);
}

static void draw_pebbles(const Artillery *scene, const Canvas *canvas) {
    Box visible = canvas_visible(canvas);
    Vec2 cells = vec2_scale(box_size(visible), 1 / PEBBLE_CELL);
    Color soil = canvas_ink(canvas, INK_GROUND);
    for (int column = 0; cells.x * cells.y < 6000 && column <= cells.x + 1; column++) {
        for (int row = 0; row <= cells.y + 1; row++) {
            Vec2 cell = {floor(visible.min.x / PEBBLE_CELL) + column,
                         floor(visible.min.y / PEBBLE_CELL) + row};
            Random random =
                random_seeded((uint64_t)(int64_t)scalar_clamp(cell.x * 4099 + cell.y, -1e15, 1e15));
            cell.x += random_between(&random, 0, 1);
            cell.y += random_between(&random, 0, 1);
            Vec2 pos = vec2_scale(cell, PEBBLE_CELL);
            double size = random_between(&random, -0.3, 0.7);
            double ground = scalar_min(terrain_height(&scene->terrain, pos.x - 1.5),
                                       terrain_height(&scene->terrain, pos.x + 1.5));
            if (size > 0.2 && pos.y < ground - TURF_DEPTH - 1.5) {
                canvas_capsule(canvas, pos, vec2(pos.x + size, pos.y), size,
                               random_below(&random, 2) ? paint_lit(soil, 0.14)
                                                        : paint_shaded(soil, 0.36));
            }
        }
    }
}

// Tufts where the turf is whole, and a burnt rim where it has been blasted.
static void draw_surface(const Sim *sim, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    const Vec2 *points = scene->terrain.points + 1;
    Color turf = canvas_ink(canvas, INK_TURF);
    Color burnt = paint_shaded(canvas_ink(canvas, INK_GROUND), 0.6);
    for (int i = 1; i < EARTH_POINTS; i++) {
        uint64_t luck = hash_mix((uint64_t)i);
        if (points[i].y < scene->match_picture->skyline[i] - 0.3) {
            canvas_capsule(canvas, vec2(points[i - 1].x, points[i - 1].y - 0.25),
                           vec2(points[i].x, points[i].y - 0.25), 0.35, burnt);
        } else if (luck % 14 == 0 && scar(scene, i) < 0.1 &&
                   fabs(points[i].y - points[i - 1].y) < 0.7 * (points[i].x - points[i - 1].x)) {
            canvas_disc(canvas, vec2(points[i].x, points[i].y - 0.15),
                        0.4 + 0.12 * (double)(luck / 14 % 5), turf);
        }
    }
}

static void draw_wave(const Sim *sim, const View *view, double speed, Color crest, Color foot,
                      const Canvas *canvas) {
    const ArtilleryGoal *goal = artillery_goal(sim);
    if (!goal->has_sea) {
        return;
    }
    double seconds = view->reduced_motion ? 0 : sim_time(sim) + view->blend * TICK_SECONDS;
    double step =
        scalar_max(SEA_STEP_POINTS * canvas->unit, canvas->list->width / (SEA_POINTS - 2.0));
    int count = scalar_to_int(canvas->list->width / step + 2, 2, SEA_POINTS);
    Vec2 line[SEA_POINTS];
    for (int i = 0; i < count; i++) {
        double x = camera_to_world(&canvas->camera, vec2(i * step, 0)).x;
        line[i] = canvas_pixel(canvas,
                               vec2(x, goal->sea + 0.3 * wobble(x + speed * seconds, 18 + speed)));
    }
    draw_ridge(canvas->list, line, count, canvas->list->height, crest, foot);
}

void earth_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    Color water = canvas_ink(canvas, INK_WATER);
    draw_wave(sim, view, 2, paint_lit(water, 0.2), paint_shaded(water, 0.4), canvas);
    Vec2 lines[2][LINE_POINTS];
    trace_layer(sim, LAYER_HOLLOW, canvas, lines[0]);
    for (int layer = LAYER_HOLLOW; layer <= LAYER_BEDROCK; layer++) {
        // Each is painted only as far down as the next may leave it showing.
        double bottom = layer == LAYER_BEDROCK
                            ? canvas->list->height
                            : trace_layer(sim, layer + 1, canvas, lines[(layer + 1) % 2]) + 2;
        Color color = layer_color(layer, canvas);
        draw_ridge(canvas->list, lines[layer % 2], LINE_POINTS,
                   scalar_min(bottom, canvas->list->height), color, color);
    }
    draw_pebbles(sim->scene, canvas);
    draw_surface(sim, canvas);
}

void earth_draw_shallows(const Sim *sim, const View *view, const Canvas *canvas) {
    Color water = canvas_ink(canvas, INK_WATER);
    draw_wave(sim, view, -3, color_fade(water, 0.3), color_fade(paint_shaded(water, 0.3), 0.6),
              canvas);
}
