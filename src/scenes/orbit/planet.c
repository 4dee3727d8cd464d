#include "scenes/orbit/planet.h"

#include "base/random.h"
#include "base/trig.h"
#include "parts/orb.h"

enum {
    BAND_CORNERS = 4, // on each side
    SPOTS = 6,
    DISC_PIECES = 14
};

// Pale and cool, so that no planet is taken for a star, a mine or home.
static const Color crusts[] = {{118, 156, 232, 255}, {196, 178, 150, 255}, {164, 136, 226, 255},
                               {150, 206, 222, 255}, {214, 150, 176, 255}, {150, 160, 184, 255},
                               {96, 132, 206, 255}};
static const Color ocean = {46, 122, 214, 255}, basalt = {84, 44, 44, 255};
static const Color white = {255, 255, 255, 255}, black = {2, 2, 8, 255};

static void draw_bands(const Planet *planet, Color crust, Rotation tilt, Random *random,
                       const Canvas *canvas) {
    for (int band = 0; band < 4; band++) {
        double south = -62 + 33 * band + random_between(random, 0, 8);
        double width = random_between(random, 8, 20);
        Vec2 corners[2 * BAND_CORNERS];
        for (int i = 0; i < BAND_CORNERS; i++) {
            Vec2 east = trig_direction(south + width * i / (BAND_CORNERS - 1));
            corners[i] = vec2_along(planet->pos, vec2_rotate(east, tilt), 0.985 * planet->radius);
            corners[2 * BAND_CORNERS - 1 - i] = vec2_along(
                planet->pos, vec2_rotate(vec2(-east.x, east.y), tilt), 0.985 * planet->radius);
        }
        canvas_polygon(canvas, corners, COUNT_OF(corners),
                       orb_tone(crust, band % 2 ? 0.35 : -0.22));
    }
}

// Craters, continents or lakes of fire, which turn with the ring.
static void draw_spots(const Planet *planet, Color color, double largest, Random *random,
                       const Canvas *canvas) {
    for (int i = 0; i < SPOTS; i++) {
        double size = largest * random_between(random, 0.45, 1);
        double out = random_between(random, 0.4, 1) * (0.96 - size);
        Vec2 way = trig_direction(planet->angle + 137.5 * i);
        Vec2 next = trig_direction(planet->angle + 137.5 * i + (planet->type ? 32 : 0));
        canvas_capsule(canvas, vec2_along(planet->pos, way, out * planet->radius),
                       vec2_along(planet->pos, next, out * planet->radius), size * planet->radius,
                       color);
    }
}

// The near half of a flat ring when `side` is -1, and the far half when it is 1.
static void draw_half_disc(Vec2 center, double radius, Rotation tilt, int side, double points,
                           Color color, const Canvas *canvas) {
    Vec2 path[DISC_PIECES + 1];
    for (int i = 0; i <= DISC_PIECES; i++) {
        Vec2 way = trig_direction(180.0 * i / DISC_PIECES);
        path[i] = vec2_along(center, vec2_rotate(vec2(way.x, 0.27 * side * way.y), tilt), radius);
    }
    canvas_path(canvas, path, COUNT_OF(path), points, color);
}

static void draw_plain(const Planet *planet, Random *random, const Canvas *canvas) {
    Color crust = crusts[planet->look % COUNT_OF(crusts)];
    Rotation tilt = trig_rotation(random_between(random, -28, 28));
    bool is_ringed = planet->look % 3 == 2;
    Planet globe = *planet;
    globe.radius *= is_ringed ? 0.8 : 1;
    double points = 0.13 * planet->radius / canvas_metres(canvas, 1);
    orb_halo(canvas, globe.pos, 1.75 * globe.radius, color_fade(crust, 0.8));
    if (is_ringed) {
        draw_half_disc(globe.pos, 1.35 * planet->radius, tilt, 1, points, orb_tone(crust, -0.1),
                       canvas);
    }
    canvas_disc(canvas, globe.pos, globe.radius, crust);
    if (planet->look % 3 == 1) {
        draw_spots(&globe, orb_tone(crust, -0.22), 0.22, random, canvas);
    } else {
        draw_bands(&globe, crust, tilt, random, canvas);
    }
    orb_shade(canvas, globe.pos, globe.radius);
    if (is_ringed) {
        draw_half_disc(globe.pos, 1.35 * planet->radius, tilt, -1, points, orb_tone(crust, 0.4),
                       canvas);
    }
}

static void draw_pulsar(const Planet *planet, const Canvas *canvas) {
    Color pink = canvas_ink(canvas, INK_PINK);
    orb_halo(canvas, planet->pos, 2.2 * planet->radius, pink);
    for (int i = 0; i < 4; i++) {
        Vec2 way = trig_direction(planet->angle + 90 * i);
        Vec2 aside = vec2_scale(vec2_left(way), 0.2 * planet->radius);
        Vec2 jet[] = {vec2_add(planet->pos, aside), vec2_sub(planet->pos, aside),
                      vec2_along(planet->pos, way, planet->radius * (i % 2 ? 0.9 : 1.45))};
        canvas_polygon(canvas, jet, COUNT_OF(jet), orb_tone(pink, 0.35));
    }
    canvas_disc(canvas, planet->pos, 0.52 * planet->radius, orb_tone(pink, 0.2));
    orb_halo(canvas, planet->pos, 0.95 * planet->radius, white);
}

void planet_draw(const Planet *planet, const Canvas *canvas) {
    Random random = random_seeded((uint64_t)planet->look);
    if (planet->type == PLANET_PLAIN) {
        draw_plain(planet, &random, canvas);
    } else if (planet->type == PLANET_PULSAR) {
        draw_pulsar(planet, canvas);
    } else {
        bool is_home = planet->type == PLANET_HOME;
        Color spots = canvas_ink(canvas, is_home ? INK_GREEN : INK_DANGER);
        orb_halo(canvas, planet->pos, 1.9 * planet->radius, color_fade(spots, 0.85));
        canvas_disc(canvas, planet->pos, planet->radius, is_home ? ocean : basalt);
        draw_spots(planet, spots, is_home ? 0.3 : 0.13, &random, canvas);
        orb_shade(canvas, planet->pos, planet->radius);
    }
}

void planet_draw_text(Vec2 center, double height, const char *text, const Canvas *canvas) {
    double size = scalar_clamp(height * canvas->camera.scale, 10 * canvas->unit, 40 * canvas->unit);
    Vec2 pixel = canvas_pixel(canvas, center);
    TextStyle style = {FONT_BOLD, size, white, ALIGN_CENTER};
    Vec2 half = {scalar_max(draw_text_width(canvas->list, style, text) / 2 - 0.3 * size, 0), 0};
    draw_capsule(canvas->list, vec2_sub(pixel, half), vec2_add(pixel, half), 0.68 * size,
                 color_fade(black, 0.6));
    draw_text(canvas->list, pixel, style, text);
}

// Dust that spirals in, from `outer` to `inner` metres.
static void draw_infall(Vec2 center, double inner, double outer, int arms, double now, Color color,
                        const Canvas *canvas) {
    for (int i = 0; i < 7 * arms; i++) {
        int along = i / arms;
        double left = 1 - scalar_wrap(now / 150 + along / 7.0, 1);
        Vec2 way = trig_direction(360.0 * i / arms + 220 * (1 - left) * (1 - left));
        canvas_dot(canvas, vec2_along(center, way, scalar_lerp(inner, outer, left)),
                   2.4 - 1.2 * left, color_fade(color, 1.2 * (1 - left)));
    }
}

void black_hole_draw(Vec2 center, double radius, double now, const Canvas *canvas) {
    Color fire = canvas_ink(canvas, INK_DANGER), hot = canvas_ink(canvas, INK_SPARK);
    Rotation tilt = trig_rotation(-16);
    double points = radius / canvas_metres(canvas, 1);
    orb_halo(canvas, center, 3.2 * radius, color_fade(fire, 0.9));
    draw_infall(center, radius, 4.5 * radius, 5, now, hot, canvas);
    draw_half_disc(center, 1.7 * radius, tilt, 1, 0.16 * points, fire, canvas);
    canvas_disc(canvas, center, 1.09 * radius, hot);
    canvas_disc(canvas, center, radius, black);
    draw_half_disc(center, 1.7 * radius, tilt, -1, 0.18 * points, fire, canvas);
    draw_half_disc(center, 1.6 * radius, tilt, -1, 0.08 * points, hot, canvas);
}

void wormhole_draw(Vec2 center, double radius, int pair, double now, const Canvas *canvas) {
    static const Ink inks[] = {INK_RUBBER, INK_BEAM, INK_PINK};
    Color color = orb_tone(canvas_ink(canvas, inks[pair % COUNT_OF(inks)]), 0.15);
    orb_halo(canvas, center, 2 * radius, color);
    for (int i = 0; i < 4; i++) {
        canvas_disc(canvas, center, radius * (1 - 0.22 * i), orb_tone(color, -0.4 - 0.18 * i));
    }
    int arms = 3 + 2 * (pair % COUNT_OF(inks));
    for (int arm = 0; arm < arms; arm++) {
        Vec2 path[7];
        for (int i = 0; i < COUNT_OF(path); i++) {
            Vec2 way = trig_direction(360.0 * arm / arms + 22 * i - 1.6 * now);
            path[i] = vec2_along(center, way, radius * (0.25 + 0.125 * i));
        }
        canvas_path(canvas, path, COUNT_OF(path), 2, orb_tone(color, 0.3));
    }
    canvas_ring(canvas, center, radius, 2.5, color);
}
