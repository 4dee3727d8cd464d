// Seeded arrangements of circles, and rays that are awkward for them.
#pragma once

#include "base/random.h"
#include "base/trig.h"
#include "physics/ray/search.h"

typedef enum Layout {
    LAYOUT_EVEN,
    LAYOUT_WHOLE_NUMBERS, // in which tangents, ties and origins on a rim are exact
    LAYOUT_CLUSTERED,
    LAYOUT_ONE_HUGE,
    LAYOUT_FAR_APART,
    LAYOUT_ONE_POINT,
    LAYOUT_ALL_SIZES,
    LAYOUT_ROW,
    LAYOUT_DIAGONAL,
    LAYOUT_SHRINKING, // each is nearer to the corner, which makes the deepest tree
    LAYOUT_COUNT
} Layout;

static inline Vec2 random_offset(Random *random, double reach) {
    double x = random_between(random, -reach, reach);
    return vec2(x, random_between(random, -reach, reach));
}

static inline Vec2 random_whole_offset(Random *random, int reach) {
    int x = random_below(random, 2 * reach + 1) - reach;
    return vec2(x, random_below(random, 2 * reach + 1) - reach);
}

static inline Circle layout_circle(Layout layout, int index, int count, Random *random) {
    double reach = 3 * sqrt(count), radius = random_between(random, 0.5, 2);
    Vec2 center = random_offset(random, reach);
    switch (layout) {
    case LAYOUT_WHOLE_NUMBERS:
        center = random_whole_offset(random, (int)reach);
        return (Circle){center, 1 + random_below(random, 5), index};
    case LAYOUT_CLUSTERED:
        return (Circle){vec2_scale(center, index % 10 ? 1 : 30), radius, index};
    case LAYOUT_ONE_HUGE:
        return (Circle){vec2_scale(center, 0.002), index == count / 2 ? 1e4 : radius / 500, index};
    case LAYOUT_FAR_APART:
        return (Circle){vec2_sub(center, vec2(index % 2 ? 1e5 : 0, 0)), radius, index};
    case LAYOUT_ONE_POINT:
        return (Circle){vec2(0, 0), index % 2 ? 1 : radius, index};
    case LAYOUT_ALL_SIZES:
        return (Circle){center, pow(10, random_between(random, -3, 3)), index};
    case LAYOUT_ROW:
        return (Circle){vec2(index, 0), 0.5, index};
    case LAYOUT_DIAGONAL:
        return (Circle){vec2(index, index), radius / 10, index};
    case LAYOUT_SHRINKING:
        return (Circle){vec2_scale(center, pow(0.5, index % 30)), 0.001, index};
    default:
        return (Circle){center, radius, index};
    }
}

// Odd seeds put the circles 90 km out.
static inline void layout_fill(Layout layout, int seed, Circle *circles, int count) {
    Random random = random_seeded((uint64_t)seed);
    Vec2 shift = seed % 2 ? vec2(90000, -90000) : vec2(0, 0);
    for (int i = 0; i < count; i++) {
        circles[i] = layout_circle(layout, i, count, &random);
        circles[i].center = vec2_add(circles[i].center, shift);
    }
}

typedef struct Shot {
    Vec2 origin, direction;
} Shot;

static inline Shot layout_shot(Layout layout, const Circle *circles, int count, Random *random) {
    Circle circle = circles[random_below(random, count)];
    if (layout == LAYOUT_WHOLE_NUMBERS) {
        Vec2 origin = vec2_add(circle.center, random_whole_offset(random, 5));
        Vec2 direction = random_whole_offset(random, 4);
        return (Shot){origin, vec2_equal(direction, vec2(0, 0)) ? vec2(1, 0) : direction};
    }
    bool along_axis = random_below(random, 3) == 0;
    Vec2 heading =
        trig_direction(along_axis ? 90 * random_below(random, 4) : random_between(random, 0, 360));
    Vec2 rim =
        vec2_along(circle.center, trig_direction(random_between(random, 0, 360)), circle.radius);
    Vec2 side = vec2_along(circle.center, vec2_left(heading), circle.radius);
    Vec2 nearby = vec2_add(circle.center, random_offset(random, 5 * circle.radius));
    double back = -pow(10, random_between(random, -3, 7));
    const Vec2 origins[] = {
        circle.center,
        rim,
        side,
        nearby,
        vec2_along(side, heading, back),
        vec2_along(nearby, heading, back),
    };
    const double lengths[] = {1, 1, 1, 0.37, 1e-300, 1e300};
    Vec2 origin = origins[random_below(random, COUNT_OF(origins))];
    return (Shot){origin, vec2_scale(heading, lengths[random_below(random, COUNT_OF(lengths))])};
}
