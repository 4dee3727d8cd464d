#include "scenes/laser/rock.h"

#include "base/random.h"
#include "base/trig.h"
#include "base/units.h"
#include "parts/orb.h"

#define WRECK_TICKS 50.0

enum {
    CORNERS = 12,
    CREST_CORNERS = CORNERS / 2,
    MOST_CRATERS = 7,
    CRACK_JOINTS = 5
};

// Corners on or just inside a unit circle, and a smaller, flat crest within them.
typedef struct Outline {
    Vec2 rim[CORNERS], crest[CREST_CORNERS];
    Random random; // for further details
} Outline;

static Outline outline_of(int id, double now) {
    Outline outline = {.random = random_seeded((uint64_t)id)};
    Random *random = &outline.random;
    double angle = random_between(random, 0, 360);
    angle += random_between(random, -28, 28) * now * TICK_SECONDS;
    for (int i = 0; i < CORNERS; i++) {
        Vec2 way = trig_direction(angle + (i + random_between(random, -0.3, 0.3)) * 360 / CORNERS);
        outline.rim[i] = vec2_scale(way, scalar_min(random_between(random, 0.8, 1.12), 0.99));
        if (i % 2 == 0) {
            outline.crest[i / 2] = vec2_scale(way, random_between(random, 0.42, 0.72));
        }
    }
    return outline;
}

// `light` runs from -1, in shadow, to 1, facing the light.
static Color stone(const Canvas *canvas, int id, double light, double wear) {
    Color ore =
        color_mix(canvas_ink(canvas, INK_STEEL), canvas_ink(canvas, INK_WOOD), 0.2 * (id % 5));
    Color base = color_mix(canvas_ink(canvas, INK_ROCK), ore, 0.5);
    return orb_tone(color_mix(base, canvas_ink(canvas, INK_DANGER), wear * 0.2),
                    light * (light > 0 ? 0.5 : 0.68));
}

static Vec2 on_rock(const Rock *rock, Vec2 point) {
    return vec2_along(rock->pos, point, rock->radius);
}

static void draw_facet(const Rock *rock, Vec2 a, Vec2 b, Vec2 c, double slope,
                       const Canvas *canvas) {
    Vec2 facing = vec2_unit(vec2_add(a, vec2_add(b, c)));
    Vec2 corners[] = {on_rock(rock, a), on_rock(rock, b), on_rock(rock, c)};
    canvas_polygon(canvas, corners, COUNT_OF(corners),
                   stone(canvas, rock->id, vec2_dot(facing, TOWARD_LIGHT) * slope, rock->wear));
}

static void draw_facets(const Rock *rock, const Outline *outline, const Canvas *canvas) {
    const Vec2 *rim = outline->rim;
    for (int i = 0; i < CORNERS; i += 2) {
        Vec2 crest = outline->crest[i / 2], next = outline->crest[(i / 2 + 1) % CREST_CORNERS];
        draw_facet(rock, rim[i], rim[i + 1], crest, 1, canvas);
        draw_facet(rock, rim[i + 1], rim[(i + 2) % CORNERS], next, 1, canvas);
        draw_facet(rock, crest, rim[i + 1], next, 0.6, canvas);
        draw_facet(rock, vec2(0, 0), crest, next, 0.12, canvas);
    }
}

// Shrinking as they go, five corners apart, so that they neither overlap nor line up as a face.
static void draw_craters(const Rock *rock, Outline *outline, const Canvas *canvas) {
    int count = MOST_CRATERS - random_below(&outline->random, 4);
    for (int i = 0; i < count; i++) {
        double size = random_between(&outline->random, 0.13, 0.24) / (1 + 0.7 * i);
        double out = random_between(&outline->random, 0.3, 0.85 - size);
        Vec2 at = vec2_scale(outline->rim[i * 5 % CORNERS], out);
        canvas_disc(canvas, on_rock(rock, at), size * rock->radius,
                    color_fade(stone(canvas, rock->id, -1, 0), 0.55));
        canvas_disc(canvas, on_rock(rock, vec2_along(at, TOWARD_LIGHT, -size * 0.22)),
                    size * 0.76 * rock->radius, color_fade(stone(canvas, rock->id, 0.5, 0), 0.4));
    }
}

// Glowing cracks wander in from the rim, more and longer with wear.
static void draw_cracks(const Rock *rock, Outline *outline, const Canvas *canvas) {
    Color heat = canvas_ink(canvas, INK_DANGER);
    Color ember = color_mix(heat, canvas_ink(canvas, INK_SPARK), rock->wear * 0.8);
    double points = scalar_min(rock->radius / canvas_metres(canvas, 1), 90);
    int cracks = (int)ceil(rock->wear * 5);
    for (int i = 0; i < cracks; i++) {
        Vec2 from = vec2_scale(outline->rim[i * 5 % CORNERS], 0.97);
        double course = trig_angle(from) + 180 + random_between(&outline->random, -32, 32);
        for (int joint = 0; joint < CRACK_JOINTS; joint++) {
            double bend = random_between(&outline->random, 0, 42) * (joint % 2 ? 1 : -1);
            double length = random_between(&outline->random, 0.1, 0.34) * (0.6 + 0.5 * rock->wear);
            Vec2 to = vec2_limit(vec2_along(from, trig_direction(course + bend), length), 0.8);
            canvas_glow(canvas, on_rock(rock, from), on_rock(rock, to), points * 0.2,
                        color_fade(heat, 0.3));
            canvas_line(canvas, on_rock(rock, from), on_rock(rock, to),
                        0.5 + points * 0.009 * (CRACK_JOINTS - joint), ember);
            from = to;
        }
    }
}

void rock_draw(const Rock *rock, double now, const Canvas *canvas) {
    Outline outline = outline_of(rock->id, now);
    draw_facets(rock, &outline, canvas);
    draw_craters(rock, &outline, canvas);
    draw_cracks(rock, &outline, canvas);
    // The circle that the beam can hit is for study, and would spoil a scenery.
    if (canvas->scenery == SCENERY_PLAIN) {
        Color rim =
            color_mix(canvas_ink(canvas, INK_MUTED), canvas_ink(canvas, INK_DANGER), rock->wear);
        canvas_ring(canvas, rock->pos, rock->radius, 1.2, color_fade(rim, 0.55));
    }
}

void rock_draw_plain(const Rock *rock, const Canvas *canvas) {
    canvas_disc(
        canvas, rock->pos, rock->radius,
        color_mix(stone(canvas, rock->id, 0.4, 0), canvas_ink(canvas, INK_DANGER), rock->wear));
}

void wrecks_add(Wrecks *wrecks, Wreck wreck) {
    wrecks->recent[wrecks->total++ % WRECK_HISTORY] = wreck;
}

// The rock comes apart in wedges, which fly out, turn and shrink to nothing.
static void draw_wreck(const Wreck *wreck, double age, const Canvas *canvas) {
    Outline outline = outline_of(wreck->id, (double)wreck->tick);
    Vec2 center = vec2_along(wreck->pos, wreck->vel, age * WRECK_TICKS * TICK_SECONDS);
    double flown = 1 - (1 - age) * (1 - age);
    for (int i = 0; i < CORNERS; i++) {
        Vec2 corners[] = {outline.rim[i], outline.rim[(i + 1) % CORNERS],
                          vec2_scale(outline.rim[i], i % 2 ? 0.45 : 0.1)};
        Vec2 middle = vec2_scale(vec2_add(corners[0], vec2_add(corners[1], corners[2])), 1.0 / 3);
        Vec2 at = vec2_scale(middle, 1 + flown * random_between(&outline.random, 0.8, 2.4));
        Rotation turn = trig_rotation(flown * random_between(&outline.random, -200, 200));
        for (int k = 0; k < COUNT_OF(corners); k++) {
            Vec2 corner = vec2_along(at, vec2_rotate(vec2_sub(corners[k], middle), turn), 1 - age);
            corners[k] = vec2_along(center, corner, wreck->radius);
        }
        Color cold = stone(canvas, wreck->id, vec2_dot(middle, TOWARD_LIGHT), 1);
        canvas_polygon(canvas, corners, COUNT_OF(corners),
                       color_mix(canvas_ink(canvas, INK_DANGER), cold, 0.3 + 2 * age));
    }
}

void wrecks_draw(const Wrecks *wrecks, double now, const Canvas *canvas) {
    for (int i = 0; i < WRECK_HISTORY && i < wrecks->total; i++) {
        double age = scalar_max(now - (double)wrecks->recent[i].tick, 0) / WRECK_TICKS;
        if (age < 1) {
            draw_wreck(&wrecks->recent[i], age, canvas);
        }
    }
}
