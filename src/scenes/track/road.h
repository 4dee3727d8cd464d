// Draws a course's ground: grass, road, kerbs and lines.
#pragma once

#include "draw/canvas.h"
#include "physics/track/course.h"

#define KERB_WIDTH 1.0 // beside a full-size car

void road_draw(const Course *course, const Canvas *canvas);

// The centre line alone, this many points wide.
void road_draw_line(const Centerline *line, const Canvas *canvas, double points, Color color);
