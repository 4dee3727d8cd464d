// What the painters of a scenery share. Places and lengths are those of settings.h.
#pragma once

#include "base/ease.h"
#include "base/random.h"
#include "draw/camera.h"
#include "draw/list.h"
#include "draw/scenery/settings.h"

// How a dark setting is brought into the light theme.
typedef enum Tone {
    TONE_TRUE,
    TONE_PALE,     // as in mist
    TONE_NEGATIVE, // as in a star atlas: dark for light, in the same hues
} Tone;

typedef struct Backdrop {
    DrawList *list;
    const Setting *setting;
    Tone tone;
    Camera camera;
    Vec2 origin; // the pixel at the middle of the stage's top
    double size; // pixels in a stage's height
    Box visible;
    Vec2 travel; // how far the camera has moved the scene across the picture
    double time;
} Backdrop;

// Channels from 0 to 255, for mixing light without rounding.
typedef struct Light {
    float red, green, blue;
} Light;

static inline Light light_of(uint32_t hex) {
    return (Light){(float)(hex >> 16), (float)(hex >> 8 & 0xff), (float)(hex & 0xff)};
}

static inline Light light_mix(Light from, Light to, double share) {
    float part = (float)scalar_clamp(share, 0, 1);
    return (Light){from.red + (to.red - from.red) * part,
                   from.green + (to.green - from.green) * part,
                   from.blue + (to.blue - from.blue) * part};
}

Color light_color(Light light, Tone tone);

static inline Color backdrop_color(const Backdrop *backdrop, uint32_t hex, double opacity) {
    return color_fade(light_color(light_of(hex), backdrop->tone), opacity);
}

static inline Color backdrop_mix(const Backdrop *backdrop, uint32_t from, uint32_t to,
                                 double share) {
    return light_color(light_mix(light_of(from), light_of(to), share), backdrop->tone);
}

static inline Vec2 backdrop_pixel(const Backdrop *backdrop, Vec2 place) {
    return vec2_along(backdrop->origin, place, backdrop->size);
}

static inline Vec2 backdrop_place(const Backdrop *backdrop, Vec2 pixel) {
    return vec2_scale(vec2_sub(pixel, backdrop->origin), 1 / backdrop->size);
}

// Smooth value noise from 0 to 1, with features about 1 apart.
double backdrop_noise(double x, double y);
double backdrop_fractal(double x, double y, int octaves);

// Visits each cell of a grid that can be seen, or lies within one cell of it. The grid has been
// moved by `shift`; each cell has random numbers of its own, and a place that is drawn from them.
typedef struct Scatter {
    double spacing;
    Vec2 shift;
    int seed;
    double nearness; // the painter's own
} Scatter;
typedef void Sprinkle(const Backdrop *backdrop, const Scatter *scatter, Vec2 place, Random *random);
void backdrop_scatter(const Backdrop *backdrop, Scatter scatter, Sprinkle *sprinkle);

static inline Random backdrop_random(double column, double row, int seed) {
    return random_seeded(hash_mix((uint64_t)(int64_t)column * 64 + (uint64_t)seed) +
                         (uint64_t)(int64_t)row);
}

void backdrop_disc(const Backdrop *backdrop, Vec2 center, double radius, Color color);
void backdrop_line(const Backdrop *backdrop, Vec2 from, Vec2 to, double radius, Color color);
void backdrop_glow(const Backdrop *backdrop, Vec2 from, Vec2 to, double reach, Color color);
void backdrop_box(const Backdrop *backdrop, Box box, double rounding, Color color);

// These two turn their places into pixels where they lie.
void backdrop_polygon(const Backdrop *backdrop, Vec2 *corners, int count, Color color);
void backdrop_ridge(const Backdrop *backdrop, Vec2 *line, int count, double bottom, Color crest,
                    Color foot);
