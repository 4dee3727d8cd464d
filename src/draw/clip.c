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

int clip_half_plane(Vec2 origin, Vec2 inward, Vec2 *corners, int count) {
    assert(count <= CLIP_MAX_CORNERS);
    Vec2 kept[2 * CLIP_MAX_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        Vec2 next = corners[i + 1 < count ? i + 1 : 0];
        double here = vec2_dot(vec2_sub(corners[i], origin), inward);
        double there = vec2_dot(vec2_sub(next, origin), inward);
        if (here >= 0) {
            kept[kept_count++] = corners[i];
        }
        // Measured from the inner end, which keeps its precision when the other is far away.
        if (here > 0 && there < 0) {
            kept[kept_count++] = vec2_lerp(corners[i], next, here / (here - there));
        } else if (here < 0 && there > 0) {
            kept[kept_count++] = vec2_lerp(next, corners[i], there / (there - here));
        }
    }
    // Only a polygon that is not convex can gain more than one corner.
    count = int_min(kept_count, int_min(count + 1, CLIP_MAX_CORNERS));
    memcpy(corners, kept, (size_t)count * sizeof *kept);
    return count;
}

int clip_polygon(Box box, Vec2 *corners, int count) {
    int inside = 0;
    while (inside < count && box_contains(box, corners[inside])) {
        inside++;
    }
    if (inside == count) {
        return count;
    }
    count = clip_half_plane(box.min, vec2(1, 0), corners, count);
    count = clip_half_plane(box.max, vec2(-1, 0), corners, count);
    count = clip_half_plane(box.min, vec2(0, 1), corners, count);
    return clip_half_plane(box.max, vec2(0, -1), corners, count);
}
