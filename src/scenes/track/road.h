// Draws a course's road: its surfaces, kerbs and lines. The course must have one.
#pragma once

#include "scenes/track/landscape.h"

void road_draw(const Painter *painter);

// The road's shape in one colour, wider by `extra` on each side, for a full-size car.
void road_draw_coat(const Painter *painter, double extra, Color color);

// The centre line alone, this many points wide.
void road_draw_line(const Centerline *line, const Canvas *canvas, double points, Color color);
