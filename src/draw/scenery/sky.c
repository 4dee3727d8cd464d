// The sky of a landscape: its light, stars, sun, clouds and weather.
#include "draw/scenery/painters.h"

#include "base/trig.h"

#define HORIZON 0.72
#define CLOUD_SPACING 0.62

enum {
    MOON_SLICES = 16,
    CLOUD_PUFFS = 6,
    CLOUD_POINTS = 72
};

// Curtains that are bright along a wavy hem, and fade upward in rays.
static Light add_aurora(const Backdrop *backdrop, Vec2 at, Light light) {
    double time = backdrop->time;
    for (int curtain = 0; curtain < 2; curtain++) {
        double hem = 0.22 + 0.12 * curtain + (curtain ? -0.08 : 0.1) * at.x +
                     0.22 * backdrop_noise(1.9 * at.x + 0.03 * time, 0.05 * time + 9 * curtain);
        double above = hem - at.y;
        if (above > -0.03 && above < 0.34) {
            double rays =
                backdrop_noise(22 * (at.x + 0.2 * above) + 0.2 * time, 0.3 * time + curtain);
            double fading = 1 - ease_between(0, 0.2 + 0.14 * rays, above);
            Light color =
                light_mix(light_of(backdrop->setting->aurora), light_of(0x7a4fd0), 4.5 * above);
            light = light_mix(light, color,
                              ease_between(-0.03, 0.012, above) * fading *
                                  (0.3 + 0.14 * rays - 0.08 * curtain));
        }
    }
    return light;
}

static Color shade_sky(const void *context, Vec2 pixel) {
    const Backdrop *backdrop = context;
    const Setting *setting = backdrop->setting;
    Vec2 at = backdrop_place(backdrop, pixel);
    double down = at.y / HORIZON;
    // A Bezier curve through the three shades has no crease at the middle one.
    Light middle = light_of(setting->shades[1]);
    Light light = light_mix(light_mix(light_of(setting->shades[0]), middle, down),
                            light_mix(middle, light_of(setting->shades[2]), down), down);
    if (setting->sun.glow) {
        Vec2 away = vec2_sub(at, setting->sun.at);
        double squared = 0.6 * away.x * away.x + away.y * away.y;
        light = light_mix(light, light_of(setting->sun.glow), 0.8 / (1 + 34 * squared));
    }
    if (setting->cloud && down < 1) {
        double wisps = backdrop_fractal(1.3 * at.x - 0.004 * backdrop->time, 9 * at.y + at.x, 2);
        light = light_mix(light, light_of(setting->cloud),
                          0.3 * ease_between(0.5, 0.9, wisps) * (1 - down));
    }
    return light_color(setting->aurora ? add_aurora(backdrop, at, light) : light, backdrop->tone);
}

static void paint_star(const Backdrop *backdrop, const Scatter *scatter, Vec2 place,
                       Random *random) {
    (void)scatter;
    double brightness = random_between(random, 0, 1), phase = random_between(random, 0, 7);
    if (random_between(random, 0, 1) < backdrop->setting->stars) {
        brightness *= brightness * brightness;
        double opacity = (0.35 + 0.55 * brightness) * (1 - ease_between(0.15, 0.65, place.y)) *
                         (0.8 + 0.2 * sin(backdrop->time * (1 + phase / 4) + phase));
        backdrop_disc(backdrop, place, 0.001 + 0.0012 * brightness,
                      backdrop_color(backdrop, 0xeef2ff, opacity));
    }
}

// It is soft at the edge and has a halo, so that nobody takes it for a ball.
static void paint_sun(const Backdrop *backdrop) {
    const Setting *setting = backdrop->setting;
    Vec2 at = setting->sun.at;
    double radius = setting->sun.radius;
    backdrop_glow(backdrop, at, at, 2.6 * radius,
                  backdrop_color(backdrop, setting->sun.color, 0.6));
    for (int i = 0; i < 4; i++) {
        backdrop_disc(backdrop, at, radius * (1.09 - 0.045 * i),
                      backdrop_color(backdrop, setting->sun.color, 0.3));
    }
}

// A crescent, for the same reason. It is not convex, so it is made of slices.
static void paint_moon(const Backdrop *backdrop) {
    const Setting *setting = backdrop->setting;
    Color color = backdrop_color(backdrop, setting->sun.color, 1);
    backdrop_glow(backdrop, setting->sun.at, setting->sun.at, 2.8 * setting->sun.radius,
                  color_fade(color, 0.16));
    Vec2 lit = vec2_scale(trig_direction(25), setting->sun.radius), horn = vec2_left(lit);
    for (int slice = 0; slice < MOON_SLICES; slice++) {
        Vec2 corners[4];
        for (int i = 0; i < 4; i++) {
            int edge = slice + i / 2;
            Vec2 limb = trig_direction(180.0 * edge / MOON_SLICES);
            corners[i] = vec2_along(vec2_along(setting->sun.at, horn, limb.x), lit,
                                    limb.y * (i % 3 == 0 ? 1 : 0.45));
        }
        backdrop_polygon(backdrop, corners, 4, color);
    }
}

// A row of puffs on a flat base, largest in the middle.
static void paint_cloud(const Backdrop *backdrop, Vec2 base, double half, Random *random) {
    double middles[CLOUD_PUFFS], radii[CLOUD_PUFFS];
    for (int i = 0; i < CLOUD_PUFFS; i++) {
        middles[i] = 1.7 * i / (CLOUD_PUFFS - 1) - 0.85;
        double swell = random_between(random, 0.55, 1.1);
        radii[i] = 0.15 + 0.36 * swell * (1 - fabs(middles[i]) / 0.85);
    }
    Vec2 line[CLOUD_POINTS];
    for (int i = 0; i < CLOUD_POINTS; i++) {
        double x = 2.0 * i / (CLOUD_POINTS - 1) - 1, squared = 0;
        for (int j = 0; j < CLOUD_PUFFS; j++) {
            squared =
                scalar_max(squared, radii[j] * radii[j] - (x - middles[j]) * (x - middles[j]));
        }
        line[i] = vec2_along(base, vec2(x, -0.9 * sqrt(squared)), half);
    }
    backdrop_ridge(backdrop, line, CLOUD_POINTS, base.y,
                   backdrop_color(backdrop, backdrop->setting->cloud, 0.95),
                   backdrop_color(backdrop, backdrop->setting->cloud_shade, 0.3));
}

static void paint_clouds(const Backdrop *backdrop) {
    for (int near = 0; near < 2; near++) {
        double shift = (1 + near) * (0.025 * backdrop->travel.x + 0.003 * backdrop->time);
        double first = floor((backdrop->visible.min.x - shift) / CLOUD_SPACING) - 1;
        for (int i = 0; i < box_size(backdrop->visible).x / CLOUD_SPACING + 3; i++) {
            Random random = backdrop_random(first + i, near, 5);
            Vec2 base = {(first + i + random_between(&random, 0.15, 0.85)) * CLOUD_SPACING + shift,
                         0};
            base.y = random_between(&random, 0.3, 0.46) - 0.17 * near;
            double half = random_between(&random, 0.07, 0.11) * (1 + 0.7 * near);
            paint_cloud(backdrop, base, half, &random);
        }
    }
}

void sky_paint(const Backdrop *backdrop) {
    const Setting *setting = backdrop->setting;
    draw_wash(backdrop->list, backdrop->origin, backdrop->size / (setting->aurora ? 80 : 42),
              shade_sky, backdrop);
    if (setting->stars > 0) {
        backdrop_scatter(backdrop, (Scatter){0.06}, paint_star);
    }
    if (setting->sun.color) {
        (setting->sun.is_moon ? paint_moon : paint_sun)(backdrop);
    }
    if (setting->cloud_shade) {
        paint_clouds(backdrop);
    }
}

static void paint_mote(const Backdrop *backdrop, const Scatter *scatter, Vec2 place,
                       Random *random) {
    double phase = random_between(random, 0, 7) + backdrop->time * random_between(random, 0.6, 1.4);
    place = vec2_along(place, vec2(sin(phase), cos(0.7 * phase)), 0.015);
    double radius = 0.0012 + 0.0016 * scatter->nearness, low = ease_between(0.25, 0.9, place.y);
    switch (backdrop->setting->weather) {
    case WEATHER_SNOW:
        backdrop_disc(backdrop, place, 1.3 * radius, backdrop_color(backdrop, 0xffffff, 0.75));
        break;
    case WEATHER_EMBERS:
        backdrop_line(backdrop, place, vec2_add(place, vec2(-0.002, 0.005)), 0.6 * radius,
                      backdrop_color(backdrop, 0xff8a3c, low * (0.5 + 0.2 * sin(3 * phase))));
        break;
    default:
        backdrop_glow(backdrop, place, place, 4 * radius,
                      backdrop_color(backdrop, 0xd8f58a, low * low * 0.7 * sin(phase)));
    }
}

static void paint_flock(const Backdrop *backdrop, const Scatter *scatter, Vec2 place,
                        Random *random) {
    (void)scatter;
    Color color = backdrop_color(backdrop, 0x2a2f48, 0.4);
    for (int i = 0; place.y < 0.5 && i < 4; i++) {
        Vec2 at = {place.x - 0.028 * i, place.y + random_between(random, -0.025, 0.025)};
        double lift = 0.002 + 0.003 * sin(5 * backdrop->time + 2 * i);
        backdrop_line(backdrop, at, vec2(at.x - 0.007, at.y - lift), 0.0009, color);
        backdrop_line(backdrop, at, vec2(at.x + 0.007, at.y - lift), 0.0009, color);
    }
}

void sky_paint_weather(const Backdrop *backdrop) {
    static const Vec2 winds[] = {[WEATHER_SNOW] = {0.02, 0.045},
                                 [WEATHER_EMBERS] = {0.015, -0.04},
                                 [WEATHER_FIREFLIES] = {0.002, 0}};
    Weather weather = backdrop->setting->weather;
    if (weather == WEATHER_BIRDS) {
        Vec2 shift = {0.015 * backdrop->time + 0.08 * backdrop->travel.x, 0};
        backdrop_scatter(backdrop, (Scatter){0.8, shift, 3}, paint_flock);
    } else if (weather != WEATHER_FAIR) {
        for (int near = 0; near < 2; near++) {
            Vec2 shift =
                vec2_along(vec2_scale(backdrop->travel, 0.3), winds[weather], backdrop->time);
            backdrop_scatter(backdrop,
                             (Scatter){0.13 + 0.1 * near, vec2_scale(shift, 1 + near), near, near},
                             paint_mote);
        }
    }
}
