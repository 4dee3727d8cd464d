// Aids for measuring, drawn over the world.
#pragma once

#include "sim/series.h"

#define MEASURE_GRID_POINTS 56.0 // the least from one line of the grid to the next

// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
double measure_round_step(double least);

// Lines at round numbers of metres, numbered along the edges of `stage`, which is in pixels.
void measure_draw_grid(const Canvas *canvas, Box stage);

void measure_draw_tape(const Canvas *canvas, Vec2 from, Vec2 to);

// A ring round each thing that is being plotted.
void measure_mark_subjects(const Sim *sim, const Series *series, double blend,
                           const Canvas *canvas);
