#include "ui/lens.h"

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

void lens_turn_wheel(Lens *lens, Camera *camera, const InputEvent *event) {
    lens_zoom_at(lens, camera, event->pointer, event->wheel);
    lens_shift(lens, camera,
               vec2_sub(camera_to_world(camera, event->pointer),
                        camera_to_world(camera, vec2_add(event->pointer, event->slide))));
}
