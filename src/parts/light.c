#include "parts/light.h"

static Vec2 reflected(Vec2 direction, Vec2 normal) {
    return vec2_unit(vec2_along(direction, normal, -2 * vec2_dot(direction, normal)));
}

void light_trace(const World *world, Vec2 origin, Vec2 direction, Optics optics, LightPath *path) {
    LightLeg next = {origin, direction, INFINITY, 0, -1};
    path->ball = (RayHit){.index = -1};
    path->count = 0;
    for (int left = -1; path->count < LIGHT_MAX_LEGS;) {
        LightLeg *leg = &path->legs[path->count++];
        *leg = next;
        RayHit bar, ball;
        if (world_cast_segments(world, leg->from, leg->direction, left, &bar)) {
            leg->length = bar.distance;
            leg->segment = bar.index;
        }
        if (!optics.pierces && world_cast_balls(world, leg->from, leg->direction, &ball) &&
            ball.distance <= leg->length) {
            leg->length = ball.distance;
            leg->segment = -1;
            path->ball = ball;
        }
        if (leg->segment < 0 ||
            (optics.reflects && !optics.reflects(optics.context, leg->segment))) {
            return;
        }
        left = leg->segment;
        next.from = bar.point;
        next.direction = reflected(leg->direction, bar.normal);
        next.start += leg->length;
    }
}
