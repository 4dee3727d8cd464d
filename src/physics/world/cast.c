// Rays against the world's balls and segments.
#include "physics/world/state.h"

static Circles balls_as_circles(const World *world) {
    return (Circles){
        .items = world->bodies,
        .item_size = sizeof(BallBody),
        .center_offset = offsetof(BallBody, pos),
        .radius_offset = offsetof(BallBody, radius),
        .count = world->state->balls,
        .version = world_ball_changes(world),
    };
}

bool world_cast_balls(const World *world, Vec2 origin, Vec2 direction, RayHit *hit) {
    Circles circles = balls_as_circles(world);
    Ray ray;
    return ray_make(origin, direction, &ray) && caster_first(world->caster, &circles, &ray, hit);
}

int world_pierce_balls(const World *world, Vec2 origin, Vec2 direction, RayHit *hits) {
    Circles circles = balls_as_circles(world);
    Ray ray;
    return ray_make(origin, direction, &ray) ? caster_all(world->caster, &circles, &ray, hits) : 0;
}

// The upper face is the one that balls meet: on the left of the segment when it points right.
static bool lets_through(const SegmentBody *body, Vec2 direction) {
    Vec2 span = vec2_sub(body->to, body->from);
    double rising = vec2_cross(span, direction);
    return body->one_way && (span.x < 0 ? rising < 0 : rising > 0);
}

bool world_cast_segments(const World *world, Vec2 origin, Vec2 direction, int skip, RayHit *hit) {
    Ray ray;
    if (!ray_make(origin, direction, &ray)) {
        return false;
    }
    double nearest = INFINITY;
    for (int i = 0; i < world->state->segments; i++) {
        const SegmentBody *body = &world->segments[i];
        double distance = ray_segment_distance(&ray, body->from, body->to);
        if (distance < nearest && i != skip && !lets_through(body, ray.direction)) {
            *hit = ray_segment_hit(&ray, body->from, body->to, i, distance);
            nearest = distance;
        }
    }
    return nearest < INFINITY;
}
