// Takes the noise out of recorded positions. Units are metres.
#pragma once

#include "formats/circuit/circuit.h"

// The standard deviation of the points' scatter across their line; 0 for a clean line.
double smooth_noise(const CircuitPoint *points, int count);

// Averages the points from `first` on for as long as they stay within `radius` of their mean, and
// gives the index after them. A stop thus becomes one point.
int smooth_gather(const CircuitPoint *points, int first, int count, double radius,
                  CircuitPoint *mean);

// Smooths a lap of about this length until it no longer zigzags. False when memory runs out.
bool smooth_lap(CircuitPoint *points, int count, double length);
