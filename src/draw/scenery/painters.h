// The parts of a backdrop.
#pragma once

#include "draw/scenery/backdrop.h"

// Each of these five covers the whole clip.
void sky_paint(const Backdrop *backdrop);
void space_paint(const Backdrop *backdrop);
void ground_paint(const Backdrop *backdrop);
void indoors_paint_workshop(const Backdrop *backdrop);
void indoors_paint_blueprint(const Backdrop *backdrop);

void land_paint(const Backdrop *backdrop);
void sky_paint_weather(const Backdrop *backdrop);
