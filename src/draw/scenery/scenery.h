// Scenery: the backdrop behind a scene, and the colours that suit it. All of it follows from the
// camera and the time, so it keeps no state and rewinds with the scene.
#pragma once

#include "draw/canvas.h"

// Fills the canvas's clip with its scenery, composed for the pixels `stage`. The canvas has the
// theme's own palette. A still backdrop neither drifts nor slides behind the scene.
void scenery_draw(const Canvas *canvas, Box stage, double seconds, bool is_still);

// The theme's palette as this scenery colours it.
Palette scenery_palette(Scenery scenery, const Palette *theme);
