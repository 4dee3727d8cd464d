// Rays against the world's balls and segments.
#include "physics/world/state.h"

static Circles balls_as_circles(const World *world) {
    return (Circles){
        .items = world->bodies,
        .item_size = sizeof(Body),
        .center_offset = offsetof(Body, pos),
        .radius_offset = offsetof(Body, radius),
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
static bool lets_through(const Bar *bar, Vec2 direction) {
    Vec2 span = vec2_sub(bar->to, bar->from);
    double rising = vec2_cross(span, direction);
    return bar->one_way && (span.x < 0 ? rising < 0 : rising > 0);
}

bool world_cast_segments(const World *world, Vec2 origin, Vec2 direction, int skip, RayHit *hit) {
    Ray ray;
    if (!ray_make(origin, direction, &ray)) {
        return false;
    }
    double nearest = INFINITY;
    for (int i = 0; i < world->state->segments; i++) {
        const Bar *bar = &world->bars[i];
        double distance = ray_segment_distance(&ray, bar->from, bar->to);
        if (distance < nearest && i != skip && !lets_through(bar, ray.direction)) {
            *hit = ray_segment_hit(&ray, bar->from, bar->to, i, distance);
            nearest = distance;
        }
    }
    return nearest < INFINITY;
}
