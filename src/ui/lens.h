// How the player has moved the camera away from a scene's own framing.
#pragma once

#include "base/input.h"
#include "draw/camera.h"

#define ZOOM_PER_NOTCH 0.25 // doublings

typedef struct Lens {
    double zoom_steps; // each doubles the scale
    Vec2 pan;          // metres
} Lens;

Camera lens_camera(const Lens *lens, Box world, Box stage);

// The last frame's camera moves too, since more events may come before the next.
void lens_shift(Lens *lens, Camera *camera, Vec2 metres);
void lens_zoom_at(Lens *lens, Camera *camera, Vec2 pixel, double notches);

// The mouse's wheel, or two fingers.
void lens_turn_wheel(Lens *lens, Camera *camera, const InputEvent *event);
