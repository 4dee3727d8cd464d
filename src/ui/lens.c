#include "ui/lens.h"

#define ZOOM_PER_NOTCH 0.25
#define MOST_ZOOM_STEPS 16.0

Camera lens_camera(const Lens *lens, Box world, Box stage) {
    Camera camera = camera_fit(world, stage);
    camera.scale *= exp2(lens->zoom_steps);
    camera.target = vec2_add(camera.target, lens->pan);
    return camera;
}

void lens_shift(Lens *lens, Camera *camera, Vec2 metres) {
    lens->pan = vec2_add(lens->pan, metres);
    camera->target = vec2_add(camera->target, metres);
}

void lens_zoom_at(Lens *lens, Camera *camera, Vec2 pixel, double notches) {
    double steps = scalar_clamp(lens->zoom_steps + notches * ZOOM_PER_NOTCH, -MOST_ZOOM_STEPS,
                                MOST_ZOOM_STEPS);
    Vec2 before = camera_to_world(camera, pixel);
    camera->scale *= exp2(steps - lens->zoom_steps);
    lens->zoom_steps = steps;
    lens_shift(lens, camera, vec2_sub(before, camera_to_world(camera, pixel)));
}
