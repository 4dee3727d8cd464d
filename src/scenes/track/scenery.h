// Draws what lies on and around the road.
#pragma once

#include "draw/canvas.h"
#include "physics/track/course.h"

void scenery_draw_trees(const Course *course, const Canvas *canvas); // the course must have a road
void scenery_draw_patches(const Course *course, const Canvas *canvas); // ice and boost pads
void scenery_draw_hazards(const Course *course, const Canvas *canvas); // puddles and obstacles
