// Tanks: their faces and hats, their names and health, and what they say.
#pragma once

#include "scenes/artillery/scene.h"
#include "scenes/artillery/sprite.h"

Ink tank_ink(const Artillery *scene, int index);
Color tank_paint(const Artillery *scene, int index);

void tanks_draw(const Sim *sim, const View *view, const Canvas *canvas);
void tanks_draw_captions(const Sim *sim, const View *view, const Canvas *canvas);

// One tank, at rest and in good health, anywhere and at any scale.
void tank_draw_portrait(const Artillery *scene, int index, Vec2 pos, double scale,
                        const Canvas *canvas);
