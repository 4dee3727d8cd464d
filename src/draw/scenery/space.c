// Space: a nebula far behind three planes of stars, and perhaps the limb of a planet.
#include "draw/scenery/painters.h"

#define GAS_NEARNESS 0.03
#define PLANET_RADIUS 1.15

static const Vec2 planet_center = {0.62, 1.72};
static const Vec2 toward_sun = {-0.6, -0.8};

static Light shade_gas(const Backdrop *backdrop, Vec2 at) {
    const Setting *setting = backdrop->setting;
    at = vec2_add(vec2_along(at, backdrop->travel, -GAS_NEARNESS), setting->sun.at);
    // Noise that is pushed about by other noise gives wisps.
    double swirl = backdrop_noise(2.1 * at.x + 11, 2.1 * at.y);
    double gas = backdrop_fractal(2 * at.x + 0.9 * swirl, 2 * at.y - 0.9 * swirl, 4);
    double dust = backdrop_fractal(4.3 * at.x + 1.5 * gas + 31, 4.3 * at.y + 1.5 * gas, 2);
    double band = sin(2.6 * at.y + 1.3 * at.x + 1.2 * swirl);
    double density = ease_between(0.25, 0.95, gas + 0.22 * band * band - 0.06);
    Light color = light_mix(light_of(setting->shades[1]), light_of(setting->shades[2]),
                            ease_between(0.25, 0.85, 0.55 * swirl + 0.5 * density));
    return light_mix(light_of(setting->shades[0]), color,
                     density * (1 - 0.6 * ease_between(0.48, 0.78, dust)));
}

static Light shade_planet(const Backdrop *backdrop, Vec2 from_center) {
    Vec2 flat = vec2_scale(from_center, 1 / PLANET_RADIUS);
    double facing = sqrt(positive_part(1 - vec2_dot(flat, flat)));
    // The surface crowds together toward the limb.
    Vec2 map = vec2_scale(flat, 9 / (1 + 0.9 * facing));
    double clouds = backdrop_fractal(map.x + 0.008 * backdrop->time, 2.2 * map.y + map.x, 3);
    Light day = light_mix(light_of(backdrop->setting->planet), light_of(0x8fb2d4),
                          0.7 * ease_between(0.48, 0.8, clouds));
    return light_mix(light_of(0x050916), day,
                     ease_between(0.05, 1, vec2_dot(flat, toward_sun) - 0.35 * facing));
}

static Color shade_space(const void *context, Vec2 pixel) {
    const Backdrop *backdrop = context;
    Vec2 at = backdrop_place(backdrop, pixel);
    if (!backdrop->setting->planet) {
        return light_color(shade_gas(backdrop, at), backdrop->tone);
    }
    Vec2 away = vec2_sub(at, planet_center);
    double distance = vec2_length(away), height = distance - PLANET_RADIUS;
    Light light = height < 0 ? shade_planet(backdrop, away) : shade_gas(backdrop, at);
    // The air is thick enough at the limb to hide the step from one shader to the other.
    double lit = ease_between(0.2, 1, vec2_dot(away, toward_sun) / scalar_max(distance, 0.1));
    Light air = light_mix(light_of(0x111c44), light_of(0x4c8fd8), lit);
    double haze = 1 / (1 + height * height * (height < 0 ? 900 : 2200));
    return light_color(light_mix(light, air, haze), backdrop->tone);
}

static void paint_star(const Backdrop *backdrop, const Scatter *scatter, Vec2 place,
                       Random *random) {
    static const uint32_t tints[] = {0xffffff, 0xcfdcff, 0xaac4ff, 0xffe2b8};
    if (random_between(random, 0, 1) > backdrop->setting->stars ||
        (backdrop->setting->planet && vec2_distance(place, planet_center) < PLANET_RADIUS + 0.02)) {
        return;
    }
    uint32_t tint = tints[random_below(random, COUNT_OF(tints))];
    double phase = random_between(random, 0, 7), near = scatter->nearness;
    double light = random_between(random, 0.45, 1) *
                   (0.85 + 0.15 * sin(phase + backdrop->time * (1 + phase / 5)));
    Color color = backdrop->tone == TONE_TRUE ? color_hex(tint) : color_hex(0x39466b);
    backdrop_disc(backdrop, place, 0.001 + 0.0005 * near,
                  color_fade(color, light * (0.5 + 0.2 * near)));
    if (near == 2) {
        backdrop_glow(backdrop, place, place, 0.016 * light, color_fade(color, 0.3));
        for (int i = 0; i < 2; i++) {
            Vec2 spike = vec2_scale(vec2(i, 1 - i), 0.012 * light);
            backdrop_line(backdrop, vec2_sub(place, spike), vec2_add(place, spike), 0.0007,
                          color_fade(color, 0.25));
        }
    }
}

void space_paint(const Backdrop *backdrop) {
    // A planet holds still, and so must the grid that it is sampled on.
    double slide = backdrop->setting->planet ? 0 : GAS_NEARNESS;
    draw_wash(backdrop->list, backdrop_pixel(backdrop, vec2_scale(backdrop->travel, slide)),
              scalar_max(backdrop->size / 60, 6), shade_space, backdrop);
    static const double spacings[] = {0.055, 0.13, 0.42};
    for (int near = 0; near < COUNT_OF(spacings); near++) {
        Vec2 shift = vec2_along(backdrop->setting->sun.at, backdrop->travel, 0.06 * (1 << near));
        backdrop_scatter(backdrop, (Scatter){spacings[near], shift, near, near}, paint_star);
    }
}
