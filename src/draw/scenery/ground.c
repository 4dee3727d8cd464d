// The ground from above, which is fixed to the world. Its patches and marks come in sizes that
// double, and each size fades in and out with the zoom, so that nothing pops.
#include "draw/scenery/painters.h"

#define MARK_SPACING 0.075 // of the finest marks, at their smallest

enum {
    SIZES = 3
};

typedef struct Ground {
    const Backdrop *backdrop;
    Vec2 origin;    // where the world's origin appears
    int level;      // tells the finest size from the others
    double spacing; // of the finest marks
    double weights[SIZES];
} Ground;

static Color shade_ground(const void *context, Vec2 pixel) {
    const Ground *ground = context;
    const Backdrop *backdrop = ground->backdrop;
    const uint32_t *shades = backdrop->setting->shades;
    Vec2 place = backdrop_place(backdrop, pixel);
    Vec2 at = vec2_scale(vec2_sub(place, ground->origin), 0.7 / ground->spacing);
    double patch = 0;
    for (int i = 0; i < SIZES; i++, at = vec2_scale(at, 0.5)) {
        double noise = backdrop_noise(0.8 * at.x + 0.6 * at.y + 17 * (ground->level + i),
                                      0.8 * at.y - 0.6 * at.x);
        if (backdrop->setting->is_rippled) {
            noise = 0.5 + 0.36 * sin(2 * at.x + 5 * at.y + 7 * noise);
        }
        patch += ground->weights[i] * (noise - 0.5);
    }
    Light light =
        light_mix(light_of(shades[1]), light_of(shades[patch < 0 ? 0 : 2]), 1.7 * fabs(patch));
    Vec2 off = vec2_sub(place, vec2(0, 0.5));
    return light_color(light_mix(light, light_of(shades[0]), 0.45 * vec2_dot(off, off)),
                       backdrop->tone);
}

static void paint_mark(const Backdrop *backdrop, const Scatter *scatter, Vec2 place,
                       Random *random) {
    const Setting *setting = backdrop->setting;
    double size = sqrt(scatter->spacing) * random_between(random, 0.012, 0.022),
           weight = scatter->nearness;
    if (random_below(random, 6) == 0) {
        for (int i = 0; i < 3; i++) {
            Vec2 at = vec2_along(place, vec2(1.2 * i, random_between(random, -1.2, 1.2)), size);
            backdrop_disc(backdrop, at, size * (0.36 - 0.06 * i),
                          backdrop_color(backdrop, setting->marks[1], 0.6 * weight));
        }
        return;
    }
    Color color = backdrop_color(backdrop, setting->marks[0], 0.5 * weight);
    for (int i = -1; i <= 1; i++) {
        if (!setting->is_rippled) {
            backdrop_line(backdrop, vec2_along(place, vec2(0.35 * i, 0), size),
                          vec2_along(place, vec2(0.8 * i, 0.4 * i * i - 1.3), size), 0.13 * size,
                          color);
        } else if (i != 0) {
            Vec2 from = vec2_along(place, vec2(0.9 * i, 0.25 * i), size);
            backdrop_line(backdrop, from, vec2_along(from, vec2(3.5, -1.4), size), 0.11 * size,
                          color);
        }
    }
}

void ground_paint(const Backdrop *backdrop) {
    double doublings = log2(MARK_SPACING * backdrop->size / backdrop->camera.scale);
    double level = ceil(doublings), grown = level - doublings;
    Vec2 origin = camera_to_screen(&backdrop->camera, vec2(0, 0));
    Ground ground = {backdrop,
                     backdrop_place(backdrop, origin),
                     scalar_to_int(level, -99, 99),
                     MARK_SPACING * exp2(grown),
                     {grown, 1, 1 - grown}};
    draw_wash(backdrop->list, origin, scalar_max(backdrop->size / 45, 6), shade_ground, &ground);
    for (int i = 0; i < SIZES; i++) {
        Scatter scatter = {ground.spacing * (1 << i), ground.origin, ground.level + i,
                           ground.weights[i]};
        backdrop_scatter(backdrop, scatter, paint_mark);
    }
}
