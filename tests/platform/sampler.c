#include "platform/sampler.h"

static const Color white = {237, 241, 248, 255};
static const Color blue = {86, 180, 233, 255};
static const Color orange = {240, 160, 34, 255};
static const Color glass = {48, 61, 89, 200};

static void draw_rows(DrawList *list) {
    for (int i = 0; i < 12; i++) {
        double x = 14 + 26.3 * i;
        double thickness = 0.2 + 0.35 * i;
        draw_disc(list, vec2(x, 16), 0.3 + 0.08 * i * i, white);
        draw_ring(list, vec2(x, 44), 2 + 0.8 * i, 0.5 + 0.25 * i, blue);
        draw_capsule(list, vec2(x - 6, 64), vec2(x + i, 96), thickness / 2, orange);
        Vec2 spike[] = {{x - 4, 104}, {x - 4 + thickness, 104}, {x + 5, 160}};
        draw_polygon(list, spike, COUNT_OF(spike), 0, white);
        Vec2 strip[] = {
            {x - 8, 168}, {x + 12, 174}, {x + 12, 174 + thickness}, {x - 8, 168 + thickness}};
        draw_polygon(list, strip, COUNT_OF(strip), 0, blue);
        draw_box(list, box_at(x - 8, 186, 1 + 1.7 * i, 1 + 1.7 * i), i / 2.0, orange);
    }
}

static void draw_large_shapes(DrawList *list) {
    draw_disc(list, vec2(560, 60), 110.3, (Color){34, 189, 143, 255});
    draw_ring(list, vec2(480, 130), 120, 2.5, white);
    draw_capsule(list, vec2(360, 40), vec2(520, 190), 22, (Color){224, 143, 189, 150});
    draw_glow(list, vec2(340, 230), vec2(700, 120), 26, (Color){111, 227, 255, 220});
    draw_glow(list, vec2(580, 240), vec2(580, 240), 45, orange);
    Vec2 rock[] = {{420, 270}, {470, 250}, {520, 290}, {500, 350}, {430, 340}};
    draw_polygon(list, rock, COUNT_OF(rock), 0.5, (Color){77, 88, 115, 255});
    draw_box(list, box_at(450, 300, 170, 90), 14, glass);

    Box whole = draw_clip(list, box_at(470, 400, 120, 50));
    draw_disc(list, vec2(480, 440), 36, blue);
    draw_text(list, vec2(520, 404), (TextStyle){FONT_BOLD, 28, white, ALIGN_LEFT}, "Clipped");
    draw_clip(list, whole);
}

static void draw_lines_of_text(DrawList *list) {
    static const struct {
        Font font;
        double size;
        const char *text;
    } lines[] = {
        {FONT_BOLD, 26, "AVATAR To Wave, jolly Carom"},
        {FONT_REGULAR, 14, "Drag a ball and let go; hold Shift to throw it (minimum)."},
        {FONT_REGULAR, 11, "Gravity, bounce and friction change while the scene runs."},
        {FONT_BOLD, 13, "Laser  Orbit  Slopes  Artillery  Track"},
        {FONT_MONO, 12, "t = 12.50 s  45° v² √2 × → − <= != ->"},
        {FONT_REGULAR, 16, "45° v² √2 × → − ∮ Привет Γειά 你好 Ắ Å"},
        {FONT_REGULAR, 16, "Lap: مرحبا بالعالم and שלום עולם 12"},
        {FONT_REGULAR, 16, "bad \xff\xc3 bytes\tand a tab"},
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        draw_text(list, vec2(10.3, 250.4 + 28 * i),
                  (TextStyle){lines[i].font, lines[i].size, white, ALIGN_LEFT}, lines[i].text);
    }
}

void sampler_draw(DrawList *list) {
    draw_begin(list, SAMPLER_WIDTH, SAMPLER_HEIGHT, (Color){14, 19, 31, 255});
    draw_rows(list);
    draw_large_shapes(list);
    draw_lines_of_text(list);
}

// As likely to be in any one decade as in another.
static double random_size(Random *random, double low, double high) {
    return exp(random_between(random, log(low), log(high)));
}

// Corners on an ellipse, so that the polygon is convex however thin.
static void draw_random_polygon(DrawList *list, Random *random, Vec2 center, double rounding) {
    Vec2 corners[DRAW_MAX_CORNERS];
    int count = (int)random_size(random, 3, DRAW_MAX_CORNERS);
    double wide = random_size(random, 0.3, 300);
    double tall = random_size(random, 0.3, 300);
    double tilt = random_between(random, 0, 1) < 0.3 ? 0 : random_between(random, 0, M_PI);
    for (int i = 0; i < count; i++) {
        double angle = 2 * M_PI * (i + (tilt > 0 ? random_between(random, 0, 0.9) : 0.5)) / count;
        Vec2 offset = vec2(wide * cos(angle), tall * sin(angle));
        corners[i] = vec2_add(center, vec2_rotate(offset, (Rotation){cos(tilt), sin(tilt)}));
    }
    draw_polygon(list, corners, count, rounding, (Color){255, 255, 255, 255});
}

static Vec2 random_place(const DrawList *list, Random *random) {
    double x = random_between(random, -0.1, 1.1) * list->width;
    double y = random_between(random, -0.1, 1.1) * list->height;
    // Pixel centres and borders are where spans are most easily off by one.
    return random_between(random, 0, 1) < 0.3 ? vec2(round(2 * x) / 2, round(2 * y) / 2)
                                              : vec2(x, y);
}

void sampler_draw_random(DrawList *list, Random *random, bool sharp) {
    const Color ink = {255, 255, 255, 255};
    Vec2 from = random_place(list, random);
    Vec2 elsewhere = random_place(list, random);
    Vec2 ends[] = {elsewhere, elsewhere, from, {from.x, elsewhere.y}, {elsewhere.x, from.y}};
    Vec2 to = ends[random_below(random, COUNT_OF(ends))];
    double size = random_size(random, 0.2, 200);
    switch (random_below(random, 7)) {
    case 0:
        draw_disc(list, from, size, ink);
        break;
    case 1:
        draw_ring(list, from, size, random_size(random, 0.3, 40), ink);
        break;
    case 2:
        draw_capsule(list, from, to, size / 3, ink);
        break;
    case 3:
        draw_glow(list, from, to, size, ink);
        break;
    case 4:
        draw_random_polygon(list, random, from, 0.5 + size / 8);
        break;
    default:
        draw_random_polygon(list, random, from, sharp ? 0 : 0.5);
    }
}
