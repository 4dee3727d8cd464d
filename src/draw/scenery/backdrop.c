#include "draw/scenery/backdrop.h"

Color light_color(Light light, Tone tone) {
    if (tone == TONE_NEGATIVE) {
        float lift = 255 - fmaxf(light.red, fmaxf(light.green, light.blue)) -
                     fminf(light.red, fminf(light.green, light.blue));
        light = (Light){light.red + lift, light.green + lift, light.blue + lift};
        light = light_mix(light, light_of(0xffffff), 0.45);
    } else if (tone == TONE_PALE) {
        // White alone would turn a night grey, so the hue is kept and only the brightness raised.
        float most = fmaxf(light.red, fmaxf(light.green, light.blue));
        float top = fminf(208 + 0.4F * most, 255), hue = 64 / (most + 48);
        light = (Light){top - hue * (most - light.red), top - hue * (most - light.green),
                        top - hue * (most - light.blue)};
    }
    return (Color){(uint8_t)(light.red + 0.5F), (uint8_t)(light.green + 0.5F),
                   (uint8_t)(light.blue + 0.5F), UINT8_MAX};
}

static double lattice(uint32_t column, uint32_t row) {
    uint32_t hash = column * 0x9e3779b1U + row * 0x85ebca77U;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    return (double)((hash ^ hash >> 13) & 0xffffff) * 0x1p-24;
}

double backdrop_noise(double x, double y) {
    // The bias makes truncation round down, which is much quicker than floor without SSE4.
    const double bias = 0x1p32;
    x = scalar_clamp(x, -bias, bias) + bias;
    y = scalar_clamp(y, -bias, bias) + bias;
    int64_t left = (int64_t)x, top = (int64_t)y;
    double across = x - (double)left, down = y - (double)top;
    across *= across * (3 - 2 * across);
    down *= down * (3 - 2 * down);
    uint32_t column = (uint32_t)left, row = (uint32_t)top;
    return scalar_lerp(scalar_lerp(lattice(column, row), lattice(column + 1, row), across),
                       scalar_lerp(lattice(column, row + 1), lattice(column + 1, row + 1), across),
                       down);
}

double backdrop_fractal(double x, double y, int octaves) {
    double sum = 0, total = 0, weight = 1;
    for (int i = 0; i < octaves; i++) {
        sum += weight * backdrop_noise(x, y);
        total += weight;
        weight *= 0.55;
        // Each octave is turned as well as halved, which hides the lattice.
        double turned = 1.6 * x - 1.2 * y + 7.3;
        y = 1.2 * x + 1.6 * y + 3.1;
        x = turned;
    }
    return sum / total;
}

void backdrop_scatter(const Backdrop *backdrop, Scatter scatter, Sprinkle *sprinkle) {
    Box seen =
        box_shift(box_grow(backdrop->visible, scatter.spacing / 2), vec2_scale(scatter.shift, -1));
    Vec2 first = {floor(seen.min.x / scatter.spacing), floor(seen.min.y / scatter.spacing)};
    Vec2 cells = vec2_scale(box_size(seen), 1 / scatter.spacing);
    for (int row = 0; row < cells.y + 1; row++) {
        for (int column = 0; column < cells.x + 1; column++) {
            Vec2 cell = {first.x + column, first.y + row};
            Random random = backdrop_random(cell.x, cell.y, scatter.seed);
            cell.x += random_between(&random, 0, 1);
            cell.y += random_between(&random, 0, 1);
            sprinkle(backdrop, &scatter, vec2_along(scatter.shift, cell, scatter.spacing), &random);
        }
    }
}

void backdrop_disc(const Backdrop *backdrop, Vec2 center, double radius, Color color) {
    draw_disc(backdrop->list, backdrop_pixel(backdrop, center), radius * backdrop->size, color);
}

void backdrop_line(const Backdrop *backdrop, Vec2 from, Vec2 to, double radius, Color color) {
    draw_capsule(backdrop->list, backdrop_pixel(backdrop, from), backdrop_pixel(backdrop, to),
                 radius * backdrop->size, color);
}

void backdrop_glow(const Backdrop *backdrop, Vec2 from, Vec2 to, double reach, Color color) {
    draw_glow(backdrop->list, backdrop_pixel(backdrop, from), backdrop_pixel(backdrop, to),
              reach * backdrop->size, color);
}

void backdrop_box(const Backdrop *backdrop, Box box, double rounding, Color color) {
    draw_box(backdrop->list,
             (Box){backdrop_pixel(backdrop, box.min), backdrop_pixel(backdrop, box.max)},
             rounding * backdrop->size, color);
}

static void to_pixels(const Backdrop *backdrop, Vec2 *places, int count) {
    for (int i = 0; i < count; i++) {
        places[i] = backdrop_pixel(backdrop, places[i]);
    }
}

void backdrop_polygon(const Backdrop *backdrop, Vec2 *corners, int count, Color color) {
    to_pixels(backdrop, corners, count);
    draw_polygon(backdrop->list, corners, count, color.alpha == UINT8_MAX ? 0.5 : 0, color);
}

void backdrop_ridge(const Backdrop *backdrop, Vec2 *line, int count, double bottom, Color crest,
                    Color foot) {
    to_pixels(backdrop, line, count);
    draw_ridge(backdrop->list, line, count, backdrop_pixel(backdrop, vec2(0, bottom)).y, crest,
               foot);
}
