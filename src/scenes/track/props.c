#include "scenes/track/props.h"

#include "scenes/track/stations.h"

// For a full-size car.
#define SPACING 9.5
#define WIDE_SPACING 19.0 // of buildings and crockery

typedef struct Figure {
    const Landscape *land;
    Pen pen;
    Vec2 lean; // of its top, in metres
    int variety;
    Color color;
} Figure;

static const Color bright[] = {HEX(0xe8483a), HEX(0x2f86dd), HEX(0xf7c52e),
                               HEX(0x8a4fc8), HEX(0xf08a1e), HEX(0x20b0a0)};

// At a share of its height.
static Pen raised(const Figure *figure, double share) {
    return pen_moved(&figure->pen, vec2_scale(figure->lean, share));
}

static void draw_sunlit(const Pen *pen, double away, double radius, Color color) {
    canvas_disc(pen->canvas, vec2_along(pen->origin, SHADOW_WAY, -away * pen->size),
                radius * pen->size, color);
}

// Wedges round the middle, each lit by how it faces the sun. Every other corner is pulled in.
static void draw_facets(const Pen *pen, int count, double notch, Color even, Color odd) {
    for (int i = 0; i < count; i++) {
        Vec2 from = vec2_scale(trig_direction(360.0 * i / count), i % 2 ? notch : 1);
        Vec2 to = vec2_scale(trig_direction(360.0 * (i + 1) / count), i % 2 ? 1 : notch);
        Vec2 facing =
            vec2_unit(vec2_sub(pen_point(pen, from.x + to.x, from.y + to.y), pen->origin));
        double shade = vec2_dot(facing, SHADOW_WAY);
        Color color = i % 2 ? odd : even;
        pen_polygon(pen, (Vec2[]){{0, 0}, from, to}, 3,
                    shade > 0 ? darker(color, 0.25 * shade) : lighter(color, -0.18 * shade));
    }
}

static void draw_tree(const Figure *figure) {
    Pen low = raised(figure, 0.6), high = raised(figure, 0.85), top = raised(figure, 1);
    for (int i = 0; i < 5; i++) {
        Vec2 way = trig_direction(72.0 * i);
        pen_disc(&low, 0.5 * way.x, 0.5 * way.y, 0.52, darker(figure->color, 0.2));
    }
    draw_sunlit(&high, 0.14, 0.72, figure->color);
    draw_sunlit(&top, 0.42, 0.36, lighter(figure->color, 0.16));
}

static void draw_pine(const Figure *figure) {
    for (int tier = 0; tier < 3; tier++) {
        Pen pen = raised(figure, 0.3 + 0.35 * tier);
        pen.size *= 1 - 0.3 * tier;
        Color color = lighter(figure->color, (figure->land->is_snowy ? 0.42 : 0.09) * tier);
        // Three squares, each turned a little, make a star.
        for (int turn = 0; turn < 3; turn++) {
            pen.ahead = vec2_rotate(pen.ahead, trig_rotation(turn ? 30 : 15));
            pen_box(&pen, vec2(-0.72, -0.72), vec2(0.72, 0.72), darker(color, 0.12 - 0.06 * turn));
        }
    }
}

static void draw_palm(const Figure *figure) {
    Pen top = raised(figure, 1);
    canvas_capsule(top.canvas, figure->pen.origin, top.origin, 0.1 * top.size, RGB(0x8a6238));
    for (int i = 0; i < 7; i++) {
        top.ahead = vec2_rotate(top.ahead, trig_rotation(360.0 / 7));
        pen_polygon(&top, (Vec2[]){{0, 0}, {0.55, 0.2}, {1.1, -0.08}}, 3,
                    lighter(figure->color, 0.12));
        pen_polygon(&top, (Vec2[]){{0, 0}, {1.1, -0.08}, {0.5, -0.18}}, 3,
                    darker(figure->color, 0.12));
    }
    pen_disc(&top, 0, 0, 0.12, RGB(0x6d4a28));
}

static void draw_cactus(const Figure *figure) {
    Pen arms = raised(figure, 0.5), top = raised(figure, 1);
    Color dark = darker(figure->color, 0.2);
    pen_line(&arms, vec2(-0.75, 0), vec2(0.75, 0), 0.17, dark);
    canvas_capsule(top.canvas, figure->pen.origin, top.origin, 0.4 * top.size, dark);
    pen_disc(&arms, -0.75, 0, 0.26, figure->color);
    pen_disc(&arms, 0.75, 0, 0.26, figure->color);
    draw_sunlit(&top, 0.06, 0.34, lighter(figure->color, 0.1));
    pen_disc(&top, 0, 0, 0.11, RGB(0xf56fa0));
}

static void draw_rock(const Figure *figure) {
    Color stone = color_mix(darker(figure->land->ground[0], 0.25), RGB(0x8b8890), 0.55);
    Pen top = raised(figure, 1);
    draw_facets(&figure->pen, 7, 0.9, stone, darker(stone, 0.08));
    top.size *= 0.55;
    pen_polygon(&top, (Vec2[]){{1, 0}, {0.4, 0.9}, {-0.7, 0.7}, {-0.9, -0.4}, {0.2, -0.9}}, 5,
                lighter(stone, figure->land->is_snowy ? 0.9 : 0.2));
}

static void draw_tent(const Figure *figure) {
    draw_facets(&figure->pen, 4, 1, bright[figure->variety % 3], RGB(0xf6f1e4));
}

static void draw_parasol(const Figure *figure) {
    Pen top = raised(figure, 1);
    pen_box(&figure->pen, vec2(0.3, -0.3), vec2(1.7, 0.35), bright[(figure->variety + 1) % 6]);
    draw_facets(&top, 10, 1, bright[figure->variety % 6], RGB(0xffffff));
}

static void draw_cabin(const Figure *figure) {
    Color roof = figure->land->is_snowy ? RGB(0xeef4fc) : RGB(0xa5483a);
    Pen top = raised(figure, 1);
    pen_box(&figure->pen, vec2(-0.8, -0.6), vec2(0.8, 0.6), RGB(0x9a3b2c));
    pen_box(&top, vec2(-0.85, 0), vec2(0.85, 0.62), roof);
    pen_box(&top, vec2(-0.85, -0.62), vec2(0.85, 0), color_mix(roof, RGB(0x30508f), 0.25));
    pen_box(&top, vec2(0.3, 0.15), vec2(0.52, 0.37), RGB(0x54484a));
}

// The walls that face the eye show, with a row of lit windows on each floor.
static void draw_tower(const Figure *figure) {
    static const Color neon[] = {HEX(0xff4fa8), HEX(0x38d9f5), HEX(0xffc44d), HEX(0x9a7bff)};
    static const Vec2 corners[] = {{0.8, 0.8}, {-0.8, 0.8}, {-0.8, -0.8}, {0.8, -0.8}};
    Pen foot = figure->pen;
    foot.ahead = vec2(1, 0);
    Pen top = pen_moved(&foot, figure->lean);
    for (int i = 0; i < 4; i++) {
        Vec2 a = corners[i], b = corners[(i + 1) % 4];
        if (vec2_dot(vec2_add(a, b), figure->lean) >= 0) {
            continue;
        }
        Vec2 wall[] = {pen_point(&foot, a.x, a.y), pen_point(&foot, b.x, b.y),
                       pen_point(&top, b.x, b.y), pen_point(&top, a.x, a.y)};
        canvas_polygon(foot.canvas, wall, 4, i % 2 ? RGB(0x3f4680) : RGB(0x30366a));
        for (int n = 0; n < 12 && foot.size > canvas_metres(foot.canvas, 25); n++) {
            int storey = n / 4;
            Pen row = pen_moved(&foot, vec2_scale(figure->lean, 0.2 + 0.3 * storey));
            if ((n * 7 + figure->variety + i) % 5 < 3) {
                pen_line(&row, vec2_lerp(a, b, 0.1 + 0.22 * (n % 4)),
                         vec2_lerp(a, b, 0.22 + 0.22 * (n % 4)), 0.025, RGB(0xffd98a));
            }
        }
    }
    pen_box(&top, corners[2], corners[0], neon[figure->variety % 4]);
    pen_box(&top, vec2(-0.765, -0.765), vec2(0.765, 0.765), RGB(0x1b1f40));
    pen_box(&top, vec2(-0.5, 0.1), vec2(-0.05, 0.5), RGB(0x343b6b));
    pen_disc(&top, 0.35, -0.3, 0.18, RGB(0x2b315c));
}

static void draw_egg(const Figure *figure) {
    const Pen *pen = &figure->pen;
    pen_disc(pen, 0, 0, 1, RGB(0x3b6fb5));
    pen_disc(pen, 0, 0, 0.93, RGB(0xf1f3f7));
    pen_disc(pen, 0, 0, 0.72, RGB(0xd9dee8));
    pen_line(pen, vec2(-0.4, -0.42), vec2(0.35, -0.48), 0.12, RGB(0xa5522f));
    pen_line(pen, vec2(-0.12, 0.12), vec2(0.14, 0.2), 0.4, RGB(0xffffff));
    pen_disc(pen, 0, 0.16, 0.19, RGB(0xffb81e));
}

static void draw_mug(const Figure *figure) {
    Color glaze = bright[figure->variety % 6];
    Pen middle = raised(figure, 0.6), top = raised(figure, 1);
    pen_line(&middle, vec2(0.7, 0), vec2(1.25, 0), 0.14, darker(glaze, 0.1));
    canvas_capsule(top.canvas, figure->pen.origin, top.origin, 0.9 * top.size, darker(glaze, 0.2));
    pen_disc(&top, 0, 0, 0.92, lighter(glaze, 0.2));
    pen_disc(&top, 0, 0, 0.78, RGB(0x54301a));
    draw_sunlit(&top, 0.45, 0.16, RGB(0x8a5a36));
}

static void draw_toast(const Figure *figure) {
    for (int coat = 0; coat < 2; coat++) {
        Pen pen = figure->pen;
        pen.size *= coat ? 0.86 : 1;
        Color color = coat ? RGB(0xebbd72) : RGB(0xa8672c);
        pen_box(&pen, vec2(-0.75, -0.68), vec2(0.45, 0.68), color);
        pen_line(&pen, vec2(0.45, -0.42), vec2(0.45, 0.42), 0.38, color);
    }
    pen_box(&figure->pen, vec2(-0.2, -0.2), vec2(0.2, 0.15), RGB(0xffeb8f));
}

static void draw_sphere(const Pen *pen, Color color) {
    pen_disc(pen, 0, 0, 1, darker(color, 0.25));
    draw_sunlit(pen, 0.14, 0.86, color);
    draw_sunlit(pen, 0.72, 0.17, lighter(color, 0.75));
}

static void draw_orange(const Figure *figure) {
    draw_sphere(&figure->pen, RGB(0xf58f1c));
    pen_line(&figure->pen, vec2(0.1, 0), vec2(0.35, 0.1), 0.1, RGB(0x3f8a34));
}

static void draw_ball(const Figure *figure) {
    static const char *const numbers[] = {"3", "2", "1", "4", "5", "8"};
    const Pen *pen = &figure->pen;
    int number = figure->variety % 6;
    double pixels = pen->size * pen->canvas->camera.scale;
    draw_sphere(pen, number == 5 ? RGB(0x24242c) : bright[number]);
    pen_disc(pen, 0.15, 0, 0.42, RGB(0xfaf7ee));
    if (pixels > 12 && pixels < 200) {
        // In a few sizes, so that zooming does not set it afresh in every frame.
        draw_text(pen->canvas->list, canvas_pixel(pen->canvas, pen_point(pen, 0.15, 0)),
                  (TextStyle){FONT_BOLD, 2 * floor(0.3 * pixels), RGB(0x14161f), ALIGN_CENTER},
                  numbers[number]);
    }
}

static void draw_chalk(const Figure *figure) {
    Pen top = raised(figure, 1);
    pen_box(&figure->pen, vec2(-0.7, -0.7), vec2(0.7, 0.7), RGB(0xc9a23a));
    pen_box(&top, vec2(-0.66, -0.66), vec2(0.66, 0.66), RGB(0x4aa0e0));
    pen_disc(&top, 0, 0, 0.4, RGB(0x3584c4));
}

static void draw_card(const Figure *figure) {
    const Pen *pen = &figure->pen;
    pen_box(pen, vec2(-0.8, -0.56), vec2(0.8, 0.56), RGB(0xfaf7ee));
    if (figure->variety % 3 == 0) {
        pen_box(pen, vec2(-0.7, -0.46), vec2(0.7, 0.46), RGB(0x2b4ea8));
        pen_ring(pen, 0.25, 0.06, RGB(0xfaf7ee));
        return;
    }
    for (int pip = 0, pips = 1 + figure->variety % 3; pip < pips; pip++) {
        double x = 0.9 * pip / (pips - 1) - 0.45;
        pen_polygon(pen, (Vec2[]){{x + 0.18, 0}, {x, 0.13}, {x - 0.18, 0}, {x, -0.13}}, 4,
                    RGB(0xd8352a));
    }
}

static void draw_tyres(const Figure *figure) {
    Pen top = raised(figure, 1);
    pen_disc(&figure->pen, 0, 0, 1, RGB(0x1b1c24));
    pen_disc(&top, 0, 0, 0.92, figure->variety % 2 ? RGB(0xf7d02e) : RGB(0xf2f2f2));
    pen_disc(&top, 0, 0, 0.72, RGB(0x2c2e3a));
    pen_disc(&top, 0, 0, 0.38, RGB(0x0d0e14));
}

// Radii are for a full-size car; heights, and the size of the shadow, are shares of the radius.
static const struct {
    void (*draw)(const Figure *figure);
    double radius, height, shadow;
} sorts[PROP_COUNT] = {
    [PROP_TREE] = {draw_tree, 3.8, 1.7, 1},        [PROP_PINE] = {draw_pine, 3.3, 2.4, 0.85},
    [PROP_PALM] = {draw_palm, 3.4, 2, 0.6},        [PROP_CACTUS] = {draw_cactus, 1.8, 2, 0.45},
    [PROP_ROCK] = {draw_rock, 2.3, 0.6, 0.92},     [PROP_TENT] = {draw_tent, 2.8, 0.7, 0.8},
    [PROP_PARASOL] = {draw_parasol, 2, 1.2, 0.95}, [PROP_CABIN] = {draw_cabin, 4.2, 0.7, 0.8},
    [PROP_TOWER] = {draw_tower, 7, 2.4, 0},        [PROP_EGG] = {draw_egg, 8, 0.12, 1},
    [PROP_MUG] = {draw_mug, 4.8, 1.3, 0.92},       [PROP_TOAST] = {draw_toast, 6.5, 0.15, 0.75},
    [PROP_ORANGE] = {draw_orange, 3.4, 0.8, 1},    [PROP_BALL] = {draw_ball, 2.8, 0.8, 1},
    [PROP_CHALK] = {draw_chalk, 2, 1, 0.8},        [PROP_CARD] = {draw_card, 4, 0, 0},
    [PROP_TYRES] = {draw_tyres, 1, 0.7, 1},
};

void props_draw_one(const Painter *painter, Prop prop, Pen pen, int variety) {
    const Canvas *canvas = painter->canvas;
    double height = sorts[prop].height * pen.size;
    Color color = painter->land.foliage[variety % COUNT_OF(painter->land.foliage)];
    if (pen.size < canvas_metres(canvas, 2.5)) {
        pen_disc(&pen, 0, 0, 1, prop == PROP_TYRES ? RGB(0xf7d02e) : color);
        return;
    }
    if (sorts[prop].shadow > 0) {
        canvas_capsule(canvas, pen.origin, vec2_along(pen.origin, SHADOW_WAY, 0.5 * height),
                       sorts[prop].shadow * pen.size, SHADOW_COLOR);
    }
    Vec2 lean =
        landscape_lean(painter, pen.origin, scalar_min(height / painter->course->scale, 25));
    sorts[prop].draw(&(Figure){&painter->land, pen, lean, variety, color});
}

// The room that spectators need, near either end of the road.
static double stand_depth(const Course *course, Vec2 pos) {
    const Centerline *line = &course->line;
    double distance = scalar_min(vec2_distance(pos, line->knots[0].pos),
                                 vec2_distance(pos, line->knots[line->segments].pos));
    return distance < 38 * course->scale ? 5 : 0;
}

static void scatter(const Painter *painter, Pen pen, Random *random) {
    const Landscape *land = &painter->land;
    const Course *course = painter->course;
    if (random_between(random, 0, 1) > land->density) {
        return;
    }
    Prop prop = land->props[random_below(random, LANDSCAPE_PROPS)];
    double radius = sorts[prop].radius * random_between(random, 0.8, 1.15);
    double room = stations_clearance(course, pen.origin) - stand_depth(course, pen.origin);
    pen.size *= radius;
    if (room < PROP_CLEARANCE + radius || (land->is_island && room > SHORE - 1) ||
        discs_touch(&course->puddles, pen.origin, pen.origin, pen.size) ||
        discs_touch(&course->ice, pen.origin, pen.origin, pen.size)) {
        return;
    }
    props_draw_one(painter, prop, pen, random_below(random, 60));
}

void props_draw(const Painter *painter) {
    bool is_wide = painter->land.is_night || painter->land.edging == EDGING_CEREAL;
    stations_visit_cells(painter, is_wide ? WIDE_SPACING : SPACING, is_wide ? 12 : 6, scatter);
}
