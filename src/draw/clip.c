#include "draw/clip.h"

#include <assert.h>
#include <string.h>

// How far `point` is inside one of the box's four sides.
static double depth(Box box, int side, Vec2 point) {
    const double depths[] = {point.x - box.min.x, box.max.x - point.x, point.y - box.min.y,
                             box.max.y - point.y};
    return depths[side];
}

bool clip_segment(Box box, Vec2 *from, Vec2 *to) {
    if (box_contains(box, *from) && box_contains(box, *to)) {
        return true;
    }
    for (int side = 0; side < 4; side++) {
        double first = depth(box, side, *from);
        double second = depth(box, side, *to);
        if (!isfinite(first + second) || (first < 0 && second < 0)) {
            return false;
        }
        if (first < 0) {
            *from = vec2_lerp(*to, *from, second / (second - first));
        } else if (second < 0) {
            *to = vec2_lerp(*from, *to, first / (first - second));
        }
    }
    return true;
}

int clip_polygon(Box box, Vec2 *corners, int count) {
    assert(count + 4 <= CLIP_MAX_CORNERS);
    for (int side = 0; side < 4; side++) {
        Vec2 kept[2 * CLIP_MAX_CORNERS];
        int kept_count = 0;
        for (int i = 0; i < count; i++) {
            Vec2 next = corners[(i + 1) % count];
            double here = depth(box, side, corners[i]);
            double there = depth(box, side, next);
            if (here >= 0) {
                kept[kept_count++] = corners[i];
            }
            if ((here < 0 && there > 0) || (here > 0 && there < 0)) {
                kept[kept_count++] = vec2_lerp(corners[i], next, here / (here - there));
            }
        }
        // Only a polygon that is not convex can gain more than one corner.
        count = int_min(kept_count, count + 1);
        memcpy(corners, kept, (size_t)count * sizeof *kept);
    }
    return count;
}
