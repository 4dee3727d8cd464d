// Mirrors and shields. They are the world's segments, the mirrors first.
#pragma once

#include "scenes/laser/scene.h"

// Gives the box that they cover.
Box panels_load(const Laser *laser);

void panels_capture(const Laser *laser, const LaserContent *content);
void panels_trace(const Laser *laser, const Ship *ship, bool pierces, LightPath *path);
void panels_stop_ship(Sim *sim, Vec2 came_from);
void panels_draw(const Laser *laser, double blend, const Canvas *canvas);
