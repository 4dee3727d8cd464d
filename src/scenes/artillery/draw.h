// Cannons, the aiming guide, shells and their trajectories, and the figures beside them.
#pragma once

#include "scenes/artillery/scene.h"

// Ends at `head`, which may lie a little short of the trajectory's own.
void trajectory_draw(const Trajectory *trajectory, Vec2 head, double points, Color color,
                     const Canvas *canvas);

// With the aiming guide. The x-ray draws them itself, over its curves.
void artillery_draw_cannons(const Sim *sim, const View *view, const Canvas *canvas);

void artillery_draw(const Sim *sim, const View *view, const Canvas *canvas);
void artillery_hud(const Sim *sim, Hud *hud);
