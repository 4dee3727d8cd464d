// The planes of a landscape. The nearer one is, the faster it slides.
#include "draw/scenery/painters.h"

#define STEP 0.008      // between the points of a skyline
#define HAZE_DEPTH 0.07 // a plane has faded into its foot this far below its base

enum {
    MOST_POINTS = 520, // the widest backdrop is 4 stage heights
    FLANK_POINTS = 7
};

typedef struct Plane {
    const Backdrop *backdrop;
    const Layer *layer;
    int index;
    double shift, base;
    double bottom; // below this, a nearer plane hides it
} Plane;

// From 0 to 1, at a distance along the plane.
static double relief(const Plane *plane, double x) {
    double row = 7 * plane->index + 3, time = plane->backdrop->time;
    switch (plane->layer->form) {
    case LAND_DUNES: {
        // A long windward side, and a short slip face.
        double phase = 2 * M_PI * (1.15 * x + 0.7 * backdrop_noise(1.2 * x, row)) + row;
        return (0.5 + 0.5 * sin(phase - 0.6 * cos(phase))) *
               (0.45 + 0.55 * backdrop_noise(1.4 * x, row + 1));
    }
    case LAND_MESAS: {
        double rock = backdrop_noise(4.2 * x, row);
        return 0.42 * ease_between(0.25, 0.58, rock) + 0.04 * backdrop_noise(40 * x, row) +
               0.54 * ease_between(0.55, 0.62, rock) *
                   (0.6 + 0.4 * backdrop_noise(0.9 * x, row + 1));
    }
    case LAND_WAVES: {
        double phase = x * 0.5 / plane->layer->height + (plane->index % 2 ? 0.7 : -0.55) * time;
        return 0.5 + 0.3 * sin(phase + row) + 0.2 * sin(0.57 * phase + 0.9 * time);
    }
    case LAND_ISLANDS:
        return ease_between(0.5, 1, backdrop_noise(3.1 * x, row)) *
               (0.75 + 0.25 * backdrop_noise(24 * x, row));
    default:
        return 0.8 * backdrop_noise(2.3 * x, row) + 0.2 * backdrop_noise(6.1 * x, row + 1);
    }
}

static Vec2 surface(const Plane *plane, double x) {
    return vec2(x + plane->shift, plane->base - plane->layer->height * relief(plane, x));
}

// The cells along the plane that can be seen, with `spare` more at each end.
typedef struct Stretch {
    double first;
    int count;
} Stretch;

static Stretch stretch_of(const Plane *plane, double spacing, int spare) {
    Box visible = plane->backdrop->visible;
    return (Stretch){floor((visible.min.x - plane->shift) / spacing) - spare,
                     (int)(box_size(visible).x / spacing) + 3 + 2 * spare};
}

static Color plane_color(const Plane *plane, double y) {
    const Layer *layer = plane->layer;
    return backdrop_mix(plane->backdrop, layer->crest, layer->foot,
                        (y - plane->base + layer->height) / (layer->height + HAZE_DEPTH));
}

// Fills under a line. The colour follows the height alone, so it holds still as peaks come and go.
static void fill_under(const Plane *plane, Vec2 *line, int count) {
    double top = INFINITY, foot = plane->base + HAZE_DEPTH;
    for (int i = 0; i < count; i++) {
        top = scalar_min(top, line[i].y);
    }
    backdrop_ridge(plane->backdrop, line, count, foot, plane_color(plane, top),
                   plane_color(plane, foot));
}

static void fill_plain(const Plane *plane, double top) {
    Box visible = plane->backdrop->visible;
    Color color = backdrop_color(plane->backdrop, plane->layer->foot, 1);
    backdrop_ridge(plane->backdrop, (Vec2[]){{visible.min.x, top}, {visible.max.x, top}}, 2,
                   plane->bottom, color, color);
}

static void paint_skyline(const Plane *plane) {
    double step = scalar_max(STEP, 3 / plane->backdrop->size);
    Stretch stretch = stretch_of(plane, step, 0);
    Vec2 line[MOST_POINTS];
    int count = int_min(stretch.count, MOST_POINTS);
    for (int i = 0; i < count; i++) {
        line[i] = surface(plane, (stretch.first + i) * step);
    }
    fill_under(plane, line, count);
}

static void paint_plant(const Plane *plane, Vec2 root, double height, Color color) {
    const Backdrop *backdrop = plane->backdrop;
    Vec2 top = {root.x, root.y - height};
    switch (plane->layer->growth) {
    case GROWTH_TREES:
        backdrop_line(backdrop, root, vec2(root.x, root.y - 0.5 * height), 0.045 * height, color);
        backdrop_disc(backdrop, vec2_along(top, vec2(0, 0.3), height), 0.28 * height, color);
        backdrop_line(backdrop, vec2_along(top, vec2(-0.18, 0.53), height),
                      vec2_along(top, vec2(0.2, 0.51), height), 0.21 * height, color);
        break;
    case GROWTH_PINES:
        for (int tier = 1; tier <= 3; tier++) {
            double half = height * (0.08 + 0.065 * tier), y = top.y + height * (0.1 + 0.29 * tier);
            backdrop_polygon(backdrop,
                             (Vec2[]){{root.x, y - height * (0.31 + 0.08 * tier)},
                                      {root.x + half, y},
                                      {root.x - half, y}},
                             3, color);
        }
        break;
    case GROWTH_CACTI:
        backdrop_line(backdrop, root, top, 0.08 * height, color);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 elbow = vec2_along(top, vec2(0.24 * side, 0.5 + 0.08 * side), height);
            backdrop_line(backdrop, vec2(root.x, elbow.y + 0.04 * height), elbow, 0.055 * height,
                          color);
            backdrop_line(backdrop, elbow, vec2(elbow.x, elbow.y - 0.25 * height), 0.055 * height,
                          color);
        }
        break;
    default:
        for (int side = -1; side <= 1; side += 2) {
            Vec2 tack = vec2_along(root, vec2(0.03 * side, -0.24), height);
            backdrop_polygon(
                backdrop,
                (Vec2[]){{tack.x, top.y}, tack, {tack.x + (0.35 * side - 0.08) * height, tack.y}},
                3, color);
        }
        backdrop_line(backdrop, vec2_along(root, vec2(-0.36, -0.1), height),
                      vec2_along(root, vec2(0.26, -0.1), height), 0.06 * height, color);
    }
}

static void paint_growth(const Plane *plane) {
    static const double rarity[] = {
        [GROWTH_TREES] = 1.2, [GROWTH_PINES] = 0.5, [GROWTH_CACTI] = 3, [GROWTH_SAILS] = 7};
    double height = 0.008 + 0.008 * plane->index + 0.002 * plane->index * plane->index;
    double spacing = height * rarity[plane->layer->growth];
    Stretch stretch = stretch_of(plane, spacing, 1);
    for (int i = 0; i < stretch.count; i++) {
        Random random = backdrop_random(stretch.first + i, plane->index, 1);
        double x = (stretch.first + i + random_between(&random, 0, 1)) * spacing;
        double grown = height * random_between(&random, 0.7, 1.35);
        if (random_between(&random, 0.25, 0.75) < backdrop_noise(3.7 * x, 40 + plane->index)) {
            paint_plant(plane, vec2_add(surface(plane, x), vec2(0, 0.1 * grown)), grown,
                        backdrop_mix(plane->backdrop, plane->layer->detail, plane->layer->crest,
                                     random_between(&random, 0, 0.3)));
        }
    }
}

// A rugged line from `peak` down to the plane's foot, `run` to one side.
static void trace_flank(const Plane *plane, Vec2 peak, double run, Random *random, Vec2 *points,
                        int way) {
    double drop = plane->base + HAZE_DEPTH - peak.y;
    for (int i = 1; i <= FLANK_POINTS; i++) {
        double share = (double)i / FLANK_POINTS;
        double rough = i < FLANK_POINTS ? random_between(random, -0.055, 0.055) : 0;
        points[(ptrdiff_t)i * way] =
            vec2(peak.x + run * (share * (0.7 + 0.3 * share) + rough), peak.y + drop * share);
    }
    points[0] = peak;
}

static void paint_mountain(const Plane *plane, Vec2 peak, Random *random) {
    const Backdrop *backdrop = plane->backdrop;
    double foot = plane->base + HAZE_DEPTH,
           run = (foot - peak.y) * random_between(random, 1.1, 1.5);
    Vec2 outline[2 * FLANK_POINTS + 1], shadow[2 * FLANK_POINTS + 1];
    Vec2 *summit = outline + FLANK_POINTS;
    trace_flank(plane, peak, -run, random, summit, -1);
    trace_flank(plane, peak, run, random, summit, 1);
    // The side away from the sun is in shade, from a spur that runs down the face.
    int sunward = backdrop->setting->sun.at.x < 0 ? -1 : 1;
    for (int i = 0; i < COUNT_OF(outline); i++) {
        shadow[i] = outline[i];
    }
    trace_flank(plane, peak, 0.3 * sunward * run, random, shadow + FLANK_POINTS, sunward);
    for (int i = 1; i <= FLANK_POINTS; i += 2) {
        shadow[FLANK_POINTS + i * sunward].y -= 0.08 * (foot - peak.y);
    }
    Vec2 snow[] = {summit[-2], summit[-1], peak, summit[1], summit[2]};
    fill_under(plane, outline, COUNT_OF(outline));
    if (plane->layer->detail) {
        double snowline = snow[0].y;
        Color white = backdrop_color(backdrop, plane->layer->detail, 1);
        for (int i = 0; i < 4; i++) {
            double left = scalar_lerp(snow[0].x, snow[4].x, i / 4.0),
                   width = (snow[4].x - snow[0].x) / 4;
            double tongue = (foot - peak.y) * random_between(random, 0.03, 0.11);
            backdrop_polygon(backdrop,
                             (Vec2[]){{left + 0.002, snowline},
                                      {left + width - 0.002, snowline},
                                      {left + width / 2, snowline + tongue}},
                             3, white);
        }
        backdrop_ridge(backdrop, snow, COUNT_OF(snow), snowline, white, white);
    }
    uint32_t dark = backdrop->setting->is_bright ? 0x4a5f9e : 0x0a0c24;
    backdrop_ridge(backdrop, shadow, COUNT_OF(shadow), foot, backdrop_color(backdrop, dark, 0.24),
                   backdrop_color(backdrop, dark, 0));
}

static void paint_mountains(const Plane *plane) {
    double spacing = 1.15 * plane->layer->height;
    Stretch stretch = stretch_of(plane, spacing, 2);
    // Every other one stands in front.
    for (int front = 0; front < 2; front++) {
        for (int i = 0; i < stretch.count; i++) {
            Random random = backdrop_random(stretch.first + i, plane->index, 2);
            if ((int)scalar_wrap(stretch.first + i, 2) == front) {
                Vec2 peak = {(stretch.first + i + random_between(&random, 0.2, 0.8)) * spacing +
                                 plane->shift,
                             0};
                peak.y = plane->base -
                         plane->layer->height * (random_between(&random, 0.7, 1) - 0.25 * front);
                paint_mountain(plane, peak, &random);
            }
        }
    }
}

// It is so far off that it stays under the sky's glow.
static void paint_volcano(const Plane *plane) {
    const Backdrop *backdrop = plane->backdrop;
    Vec2 crater = {backdrop->setting->sun.at.x, plane->base - plane->layer->height};
    for (int i = 0; i < 14; i++) {
        double age = scalar_wrap(i / 14.0 + backdrop->time / 45, 1);
        Vec2 puff = vec2_add(crater, vec2(-0.5 * age * age + 0.025 * sin(5 * i), -0.42 * age));
        backdrop_disc(backdrop, puff, 0.03 + 0.1 * age,
                      color_fade(backdrop_mix(backdrop, 0xb5452a, 0x241420, 2.5 * age),
                                 0.4 * ease_between(0, 0.08, age) * (1 - age)));
    }
    Color lava = backdrop_color(backdrop, plane->layer->detail, 1);
    backdrop_glow(backdrop, vec2(crater.x - 0.03, crater.y), vec2(crater.x + 0.03, crater.y), 0.07,
                  color_fade(lava, 0.8));
    Random random = random_seeded(4);
    Vec2 outline[2 * FLANK_POINTS + 3];
    trace_flank(plane, vec2(crater.x - 0.05, crater.y), -0.55, &random, outline + FLANK_POINTS, -1);
    outline[FLANK_POINTS + 1] = vec2(crater.x, crater.y + 0.012);
    trace_flank(plane, vec2(crater.x + 0.05, crater.y), 0.55, &random, outline + FLANK_POINTS + 2,
                1);
    fill_under(plane, outline, COUNT_OF(outline));
    for (int flow = -1; flow <= 1; flow++) {
        Vec2 from = vec2_add(crater, vec2(0.025 * flow, 0.012));
        for (int i = 0; i < 9 - 2 * flow; i++) {
            Vec2 to =
                vec2_add(from, vec2(0.011 * flow + random_between(&random, -0.012, 0.012), 0.022));
            double heat = 1 - i / (9.0 - 2 * flow);
            backdrop_glow(backdrop, from, to, 0.016, color_fade(lava, 0.2 * heat));
            backdrop_line(backdrop, from, to, 0.001 + 0.002 * heat,
                          color_mix(plane_color(plane, to.y), lava, 0.75 * heat));
            from = to;
        }
    }
}

static void paint_towers(const Plane *plane) {
    const Backdrop *backdrop = plane->backdrop;
    double spacing = 0.05 + 0.025 * plane->index, floor_height = spacing / 5;
    Stretch stretch = stretch_of(plane, spacing, 1);
    for (int i = 0; i < stretch.count; i++) {
        Random random = backdrop_random(stretch.first + i, plane->index, 3);
        double left = (stretch.first + i) * spacing + plane->shift;
        double width = spacing * random_between(&random, 0.7, 1.05),
               tall = random_between(&random, 0.4, 1);
        double roof = plane->base - plane->layer->height * tall * tall;
        fill_under(plane, (Vec2[]){{left, roof}, {left + width, roof}}, 2);
        if (tall > 0.88) {
            backdrop_line(backdrop, vec2(left + width / 2, roof),
                          vec2(left + width / 2, roof - 0.04), 0.0012, plane_color(plane, roof));
        }
        for (int pane = 0;
             plane->layer->detail && pane < 4 * (int)((plane->base - roof) / floor_height);
             pane++) {
            double light = random_between(&random, -1.2, 0.55);
            int storey = pane / 4;
            Vec2 at = {left + width * (0.14 + 0.2 * (pane % 4)),
                       roof + floor_height * (storey + 0.7)};
            if (light > 0) {
                backdrop_box(backdrop, box_at(at.x, at.y, 0.11 * width, 0.4 * floor_height), 0,
                             backdrop_color(backdrop, plane->layer->detail, light));
            }
        }
    }
}

void land_paint(const Backdrop *backdrop) {
    const Layer *layers = backdrop->setting->layers;
    // The land sinks a little as the camera climbs, and never leaves the picture.
    double climb = tanh(0.5 * backdrop->travel.y);
    for (int i = 0; i < SETTING_LAYERS && layers[i].form != LAND_NONE; i++) {
        double nearness = 0.03 * (1 << i);
        Plane plane = {backdrop,
                       &layers[i],
                       i,
                       nearness * backdrop->travel.x,
                       layers[i].base + 0.025 * i * climb,
                       backdrop->visible.max.y + 0.01};
        if (i + 1 < SETTING_LAYERS && layers[i + 1].form != LAND_NONE) {
            plane.bottom = layers[i + 1].base + 0.025 * (i + 1) * climb + HAZE_DEPTH;
        }
        if (layers[i].growth != GROWTH_NONE) {
            paint_growth(&plane);
        }
        switch (layers[i].form) {
        case LAND_MOUNTAINS:
            paint_mountains(&plane);
            break;
        case LAND_VOLCANO:
            paint_volcano(&plane);
            break;
        case LAND_TOWERS:
            paint_towers(&plane);
            break;
        default:
            paint_skyline(&plane);
        }
        fill_plain(&plane, plane.base + HAZE_DEPTH - 2 / backdrop->size);
    }
}
