// How the player has moved the camera away from a scene's own framing.
#pragma once

#include "draw/camera.h"

typedef struct Lens {
    double zoom_steps; // each doubles the scale
    Vec2 pan;          // metres
} Lens;

Camera lens_camera(const Lens *lens, Box world, Box stage);

// The last frame's camera moves too, since more events may come before the next.
void lens_shift(Lens *lens, Camera *camera, Vec2 metres);
void lens_zoom_at(Lens *lens, Camera *camera, Vec2 pixel, double notches);
