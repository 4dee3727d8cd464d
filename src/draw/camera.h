// Maps the world (metres, y up) to the picture (pixels, y down).
#pragma once

#include "base/box.h"

typedef struct Camera {
    Vec2 target;  // this point of the world
    Vec2 anchor;  // appears at this pixel
    double scale; // pixels a metre
} Camera;

// Shows all of `world`, as large as fits, in the middle of `screen`.
static inline Camera camera_fit(Box world, Box screen) {
    Vec2 metres = box_size(world);
    Vec2 pixels = box_size(screen);
    double scale =
        scalar_min(pixels.x / scalar_max(metres.x, 1e-3), pixels.y / scalar_max(metres.y, 1e-3));
    return (Camera){box_center(world), box_center(screen), scalar_max(scale, 1e-5)};
}

static inline Vec2 camera_to_screen(const Camera *camera, Vec2 world) {
    return vec2(camera->anchor.x + (world.x - camera->target.x) * camera->scale,
                camera->anchor.y - (world.y - camera->target.y) * camera->scale);
}

static inline Vec2 camera_to_world(const Camera *camera, Vec2 pixel) {
    return vec2(camera->target.x + (pixel.x - camera->anchor.x) / camera->scale,
                camera->target.y - (pixel.y - camera->anchor.y) / camera->scale);
}
