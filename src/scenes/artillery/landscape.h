// The ground, its distance marks, and the wind.
#pragma once

#include "scenes/artillery/scene.h"

void landscape_step(const Sim *sim);
void landscape_draw(const Sim *sim, const View *view, const Canvas *canvas);

// In pixels.
Box landscape_wind_gauge(Box stage, double unit);
void landscape_draw_wind_gauge(const Sim *sim, const View *view, const Canvas *canvas);
