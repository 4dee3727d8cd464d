// Walls to build against: a workshop's pegboard, and a sheet of blueprint.
#include "draw/scenery/painters.h"

#define WALL_NEARNESS 0.5
#define PEG_SPACING 0.05
#define BAY 0.8 // from one upright of the wall to the next

// Lit from above by a lamp, and dim in the corners.
static Color shade_wall(const void *context, Vec2 pixel) {
    const Backdrop *backdrop = context;
    const uint32_t *shades = backdrop->setting->shades;
    Vec2 away = vec2_sub(backdrop_place(backdrop, pixel), backdrop->setting->sun.at);
    double lit = 1 / (1 + 2 * away.x * away.x + 2.6 * away.y * away.y);
    lit += 0.1 * (backdrop_fractal(4 * away.x, 4 * away.y, 2) - 0.5);
    Light middle = light_of(shades[1]);
    return light_color(light_mix(light_mix(light_of(shades[0]), middle, lit),
                                 light_mix(middle, light_of(shades[2]), lit), lit),
                       backdrop->tone);
}

// The first multiple of `spacing`, counted from `shift`, that is not past `edge`.
static double first_line(double edge, double shift, double spacing) {
    return edge - scalar_wrap(edge - shift, spacing);
}

static void rule(const Backdrop *backdrop, Vec2 shift, double spacing, double half, Color color) {
    Box seen = backdrop->visible;
    Vec2 first = {first_line(seen.min.x, shift.x, spacing),
                  first_line(seen.min.y, shift.y, spacing)};
    for (int i = 0; first.x + i * spacing < seen.max.x + half; i++) {
        double x = first.x + i * spacing;
        backdrop_line(backdrop, vec2(x, seen.min.y), vec2(x, seen.max.y), half, color);
    }
    for (int i = 0; first.y + i * spacing < seen.max.y + half; i++) {
        double y = first.y + i * spacing;
        backdrop_line(backdrop, vec2(seen.min.x, y), vec2(seen.max.x, y), half, color);
    }
}

// The mark that a tool has left on the board: too faint to be taken for part of a machine.
static void paint_tool(const Backdrop *backdrop, const Scatter *scatter, Vec2 peg, Random *random) {
    (void)scatter;
    // Convex pieces that do not overlap, in hundredths, hanging from the peg.
    static const signed char tools[][3][8] = {
        {{-4, 0, 3, 0, 5, 3, -4, 3}, {-1, 3, 1, 3, 1, 17, -1, 17}}, // hammer
        {{-2, 0, 3, 0, 3, 5, -2, 5}, {-3, 5, 3, 5, 3, 22, 1, 22}},  // saw
        {{0, 0, 2, 0, 2, 16, 0, 16}, {2, 0, 10, 0, 10, 2, 2, 2}},   // square
        {{-1, 0, 1, 0, 1, 6, -1, 6},
         {0, 6, 1, 6, 1, 14, 0, 14},
         {4, 0, 6, 0, 6, 11, 4, 11}}, // chisels
    };
    int tool = random_below(random, COUNT_OF(tools));
    for (int piece = 0; piece < 3; piece++) {
        Vec2 corners[4];
        for (ptrdiff_t i = 0; i < 4; i++) {
            const signed char *at = tools[tool][piece] + 2 * i;
            corners[i] = vec2_along(peg, vec2(at[0], at[1]), 0.01);
        }
        backdrop_polygon(backdrop, corners, 4, backdrop_color(backdrop, 0x000000, 0.13));
    }
}

void indoors_paint_workshop(const Backdrop *backdrop) {
    draw_wash(backdrop->list, backdrop->origin, backdrop->size / 24, shade_wall, backdrop);
    Vec2 shift = vec2_scale(backdrop->travel, WALL_NEARNESS);
    Box seen = backdrop->visible;
    Vec2 first = {first_line(seen.min.x, shift.x + PEG_SPACING / 2, PEG_SPACING),
                  first_line(seen.min.y, shift.y + PEG_SPACING / 2, PEG_SPACING)};
    for (int row = 0; row < box_size(seen).y / PEG_SPACING + 2; row++) {
        for (int column = 0; column < box_size(seen).x / PEG_SPACING + 2; column++) {
            backdrop_disc(backdrop, vec2_along(first, vec2(column, row), PEG_SPACING), 0.003,
                          backdrop_color(backdrop, 0x000000, 0.28));
        }
    }
    rule(backdrop, shift, BAY, 0.0015, backdrop_color(backdrop, 0x000000, 0.22));
    rule(backdrop, vec2_add(shift, vec2(0.003, 0.003)), BAY, 0.0008,
         backdrop_color(backdrop, 0xffe0b0, 0.06));
    backdrop_scatter(backdrop, (Scatter){0.5, shift, 2}, paint_tool);
    // Shafts of light from a high window.
    for (int i = 0; i < 3; i++) {
        double x = -0.85 + 0.17 * i, top = seen.min.y, bottom = seen.max.y;
        backdrop_polygon(backdrop,
                         (Vec2[]){{x + 0.5 * top, top},
                                  {x + 0.12 + 0.55 * top, top},
                                  {x + 0.12 + 0.55 * bottom, bottom},
                                  {x + 0.5 * bottom, bottom}},
                         4, backdrop_color(backdrop, 0xffe0b0, 0.025));
    }
}

// A draughtsman's construction circles, with their centre lines.
static void paint_construction(const Backdrop *backdrop, const Scatter *scatter, Vec2 center,
                               Random *random) {
    (void)scatter;
    double radius = random_between(random, 0.09, 0.2);
    Color color = backdrop_color(backdrop, 0xcfe6ff, 0.08);
    for (int i = 0; i < 2; i++) {
        draw_ring(backdrop->list, backdrop_pixel(backdrop, center),
                  radius * (1 - 0.3 * i) * backdrop->size, backdrop->size / 500, color);
        Vec2 arm = vec2_scale(vec2(i ? 0.87 : -0.5, i ? 0.5 : 0.87), 1.2 * radius);
        backdrop_line(backdrop, vec2_sub(center, arm), vec2_add(center, arm), 0.0008, color);
    }
}

void indoors_paint_blueprint(const Backdrop *backdrop) {
    draw_wash(backdrop->list, backdrop->origin, backdrop->size / 24, shade_wall, backdrop);
    Vec2 shift = vec2_scale(backdrop->travel, WALL_NEARNESS);
    rule(backdrop, shift, 0.04, 0.0007, backdrop_color(backdrop, 0xcfe6ff, 0.06));
    rule(backdrop, shift, 0.2, 0.0009, backdrop_color(backdrop, 0xcfe6ff, 0.1));
    backdrop_scatter(backdrop, (Scatter){0.7, shift, 1}, paint_construction);
}
