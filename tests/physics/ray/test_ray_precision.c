// Casts through the world, against the textbook's formulas in quadruple precision.
#include "layouts.h"
#include "support/expect.h"
#include "targets.h"

#include <float.h>

#ifdef __SIZEOF_FLOAT128__
typedef __float128 Quad;
#else
typedef long double Quad;
#endif

enum {
    CIRCLES = 150,
    SEGMENTS = 40,
    SHOTS = 250,
    SEEDS = 4
};

static Quad quad_root(Quad value) {
    Quad guess = sqrtl((long double)value);
    return value > 0 ? (guess + value / guess) / 2 : 0;
}

static Quad quad_length(Vec2 v) {
    return quad_root((Quad)v.x * v.x + (Quad)v.y * v.y);
}

typedef struct Chord {
    bool exists;
    Quad enter, leave; // in metres
} Chord;

static Chord true_chord(Shot shot, Vec2 center, Quad radius) {
    Quad x = (Quad)shot.origin.x - center.x, y = (Quad)shot.origin.y - center.y;
    Quad dx = shot.direction.x, dy = shot.direction.y;
    Quad a = dx * dx + dy * dy, b = x * dx + y * dy, c = x * x + y * y - radius * radius;
    if (b * b < a * c) {
        return (Chord){0};
    }
    Quad spread = quad_root(b * b - a * c), length = quad_root(a);
    return (Chord){true, (-b - spread) / length, (-b + spread) / length};
}

// The distances that are right for some radius within `doubt` of the circle's.
typedef struct Allowed {
    bool miss;
    double least, most;
} Allowed;

static Allowed allowed_for(Shot shot, Circle circle, double doubt) {
    Chord outer = true_chord(shot, circle.center, (Quad)circle.radius + doubt);
    if (!outer.exists || outer.leave < 0) {
        return (Allowed){true, INFINITY, -INFINITY};
    }
    Chord inner = true_chord(shot, circle.center, (Quad)circle.radius - doubt);
    bool sure = inner.exists && inner.leave >= 0;
    if (sure && inner.enter < 0) {
        return (Allowed){false, (double)inner.leave, (double)outer.leave};
    }
    bool outside = sure && outer.enter >= 0;
    return (Allowed){!sure, scalar_max((double)outer.enter, 0),
                     (double)(outside ? inner.enter : outer.leave)};
}

static void expect_on_ray(Shot shot, const RayHit *hit) {
    Quad share = hit->distance / quad_length(shot.direction);
    double rounding = 4 * DBL_EPSILON * (vec2_length(shot.origin) + hit->distance);
    expect_point(hit->point, (double)(shot.origin.x + share * shot.direction.x),
                 (double)(shot.origin.y + share * shot.direction.y), rounding);
    expect_near(vec2_length(hit->normal), 1, 4 * DBL_EPSILON);
}

// With whole numbers there is no doubt about any hit, miss or tie.
static void expect_true_hits(Shot shot, const Circle *circles, bool exact, const RayHit *hits,
                             int count) {
    const RayHit *hit_on[CIRCLES] = {0};
    for (int i = 0; i < count; i++) {
        assert_null(hit_on[hits[i].index]);
        hit_on[hits[i].index] = &hits[i];
    }
    double truths[CIRCLES];
    for (int i = 0; i < CIRCLES; i++) {
        double rounding =
            4 * DBL_EPSILON * (vec2_distance(shot.origin, circles[i].center) + circles[i].radius);
        Allowed allowed = allowed_for(shot, circles[i], exact ? 0 : rounding);
        truths[i] = allowed.least;
        if (!hit_on[i]) {
            assert_true(allowed.miss);
            continue;
        }
        expect_between(hit_on[i]->distance, scalar_max(allowed.least - rounding, 0),
                       allowed.most + rounding);
        expect_on_ray(shot, hit_on[i]);
        Vec2 rim = vec2_along(circles[i].center, hit_on[i]->normal, circles[i].radius);
        expect_point(hit_on[i]->point, rim.x, rim.y,
                     2 * rounding + 4 * DBL_EPSILON * vec2_length(rim));
    }
    for (int i = 1; i < count; i++) {
        const RayHit *before = &hits[i - 1], *after = &hits[i];
        expect_at_least(after->distance, before->distance);
        bool tied = exact ? truths[before->index] == truths[after->index]
                          : before->distance == after->distance;
        assert_true(!tied || before->index < after->index);
    }
}

static void check_layout(Layout layout, int seed) {
    Circle circles[CIRCLES];
    layout_fill(layout, seed, circles, CIRCLES);
    Targets targets = targets_create(CIRCLES);
    for (int i = 0; i < CIRCLES; i++) {
        targets_add_ball(targets, circles[i].center, circles[i].radius);
    }
    Random random = random_seeded((uint64_t)seed + 100);
    int shots_that_hit = 0;
    for (int i = 0; i < SHOTS; i++) {
        Shot shot = layout_shot(layout, circles, CIRCLES, &random);
        RayHit hits[CIRCLES], first;
        int count = world_pierce_balls(targets.world, shot.origin, shot.direction, hits);
        expect_true_hits(shot, circles, layout == LAYOUT_WHOLE_NUMBERS, hits, count);
        assert_int_equal(world_cast_balls(targets.world, shot.origin, shot.direction, &first),
                         count > 0);
        if (count > 0) {
            expect_same_hit(&first, &hits[0]);
            shots_that_hit++;
        }
    }
    expect_at_least(shots_that_hit, SHOTS / 4.0);
    store_destroy(targets.store);
}

TEST(casts_at_balls_agree_with_quadruple_precision) {
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            check_layout(layout, seed);
        }
    }
}

// Solves origin + s * direction = from + u * (to - from) by Cramer's rule.
static double true_segment_distance(Shot shot, Vec2 from, Vec2 to) {
    Quad dx = shot.direction.x, dy = shot.direction.y, length = quad_length(shot.direction);
    Quad x = (Quad)from.x - shot.origin.x, y = (Quad)from.y - shot.origin.y;
    Quad ex = (Quad)to.x - from.x, ey = (Quad)to.y - from.y;
    Quad determinant = dx * ey - dy * ex, aside = x * dy - y * dx;
    if (determinant != 0) {
        Quad s = (x * ey - y * ex) / determinant, u = aside / determinant;
        return s >= 0 && u >= 0 && u <= 1 ? (double)(s * length) : INFINITY;
    }
    double first = (double)((x * dx + y * dy) / length);
    double second = (double)(((x + ex) * dx + (y + ey) * dy) / length);
    bool meets = aside == 0 && scalar_max(first, second) >= 0;
    return meets ? scalar_max(scalar_min(first, second), 0) : INFINITY;
}

static void check_segment_shot(const World *world, Shot shot, bool exact) {
    double nearest = INFINITY;
    int expected = -1;
    for (int i = 0; i < SEGMENTS; i++) {
        Segment segment = world_segment(world, i);
        double distance = true_segment_distance(shot, segment.from, segment.to);
        expected = distance < nearest ? i : expected;
        nearest = scalar_min(distance, nearest);
    }
    RayHit hit = {.index = -1};
    assert_int_equal(world_cast_segments(world, shot.origin, shot.direction, -1, &hit),
                     expected >= 0);
    assert_int_equal(hit.index, expected);
    if (expected >= 0) {
        expect_near(hit.distance, nearest, exact ? 4 * DBL_EPSILON * nearest : 1e-11);
        expect_on_ray(shot, &hit);
        expect_at_most(vec2_dot(hit.normal, shot.direction), 0);
    }
}

// Whole numbers give many rays through ends, along segments, and from points on them.
static void check_segments(bool whole, Vec2 shift, Random *random) {
    Targets targets = targets_create(SEGMENTS);
    for (int i = 0; i < SEGMENTS; i++) {
        Vec2 from =
            vec2_add(shift, whole ? random_whole_offset(random, 10) : random_offset(random, 10));
        Vec2 span = whole ? random_whole_offset(random, 3) : random_offset(random, 3);
        targets_add_segment(targets, from, vec2_add(from, span));
    }
    for (int i = 0; i < 4 * SHOTS; i++) {
        Vec2 origin = whole ? random_whole_offset(random, 12) : random_offset(random, 12);
        Vec2 direction = whole ? random_whole_offset(random, 3) : random_offset(random, 1);
        const double lengths[] = {1, 0x1p-900, 0x1p900};
        if (!vec2_equal(direction, vec2(0, 0))) {
            Shot shot = {vec2_add(shift, origin), vec2_scale(direction, lengths[i % 3])};
            check_segment_shot(targets.world, shot, whole);
        }
    }
    store_destroy(targets.store);
}

TEST(casts_at_segments_agree_with_quadruple_precision) {
    Random random = random_seeded(7);
    for (int round = 0; round < 16; round++) {
        check_segments(round % 2, round % 4 < 2 ? vec2(0, 0) : vec2(-90000, 90000), &random);
    }
}

int main(void) {
    RUN_TESTS(CASE(casts_at_balls_agree_with_quadruple_precision),
              CASE(casts_at_segments_agree_with_quadruple_precision));
}
