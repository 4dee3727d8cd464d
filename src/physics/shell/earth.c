#include "physics/shell/earth.h"

#include "base/units.h"

enum {
    OCTAVES = 3
};

#define OCTAVE_SHARE 0.3 // of the height of the octave before

void earth_lay(const Terrain *earth, const Terrain *outline) {
    double left = outline->points[1].x;
    double right = outline->points[outline->count - 2].x;
    for (int i = 0; i < EARTH_POINTS; i++) {
        double x =
            i == EARTH_POINTS - 1 ? right : scalar_lerp(left, right, i / (EARTH_POINTS - 1.0));
        earth->points[i + 1] = vec2(x, terrain_height(outline, x));
    }
    terrain_refresh(earth);
}

static double smooth(double share) {
    return share * share * (3 - 2 * share);
}

// Knots are low and high by turns, so that no seed gives a plain.
static double knot_height(uint64_t seed, int knot) {
    Random random = random_seeded(seed + (uint64_t)knot);
    return random_between(&random, 0, 0.5) + (knot % 2 == 0 ? 0 : 0.5);
}

void earth_add_hills(const Terrain *earth, double height, double width, Random *random) {
    double share = 1 / (1 + OCTAVE_SHARE + OCTAVE_SHARE * OCTAVE_SHARE);
    for (int octave = 0; octave < OCTAVES; octave++) {
        uint64_t seed = random_next(random);
        double phase = random_between(random, 0, 2);
        for (int i = 1; i <= EARTH_POINTS; i++) {
            Vec2 *point = &earth->points[i];
            double along = phase + 2 * (point->x - earth->points[1].x) / width;
            int knot = scalar_to_int(along, 0, INT32_MAX - 1);
            double rise = scalar_lerp(knot_height(seed, knot), knot_height(seed, knot + 1),
                                      smooth(along - knot));
            point->y = scalar_min(point->y + share * height * rise, LIMIT_COORDINATE);
        }
        share *= OCTAVE_SHARE;
        width /= 2.3;
    }
    terrain_refresh(earth);
}

void earth_add_shelf(const Terrain *earth, double x, double reach) {
    double level = terrain_height(earth, x);
    for (int i = 1; i <= EARTH_POINTS; i++) {
        Vec2 *point = &earth->points[i];
        double nearness = scalar_clamp(2 - fabs(point->x - x) / reach, 0, 1);
        point->y = scalar_lerp(point->y, level, smooth(nearness));
    }
    terrain_refresh(earth);
}

void earth_level(const Terrain *earth, double x, double reach, double bank) {
    double level = terrain_height(earth, x);
    for (int i = 1; i <= EARTH_POINTS; i++) {
        Vec2 *point = &earth->points[i];
        double distance = scalar_clamp((fabs(point->x - x) - reach) / bank, 0, 1);
        point->y = distance < 1 ? scalar_lerp(level, point->y, smooth(distance)) : point->y;
    }
    terrain_refresh(earth);
}

void earth_heap(const Terrain *earth, double x, double reach, double height) {
    for (int i = 2; i < EARTH_POINTS; i++) {
        Vec2 *point = &earth->points[i];
        double nearness = scalar_max(1 - fabs(point->x - x) / reach, 0);
        point->y = scalar_min(point->y + height * smooth(nearness), LIMIT_COORDINATE);
    }
    terrain_refresh(earth);
}

void earth_dig(const Terrain *earth, Vec2 center, double radius, double bedrock) {
    for (int i = 2; i < EARTH_POINTS; i++) {
        Vec2 *point = &earth->points[i];
        double across = point->x - center.x;
        if (fabs(across) < radius) {
            double half = sqrt(radius * radius - across * across);
            double top = scalar_min(center.y + half, point->y);
            point->y -= scalar_max(top - scalar_max(center.y - half, bedrock), 0);
        }
    }
    terrain_refresh(earth);
}
