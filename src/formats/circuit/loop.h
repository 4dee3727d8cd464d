// Finds the lap in a network of roads.
#pragma once

#include "formats/circuit/network.h"

typedef struct Loop {
    List ends; // of int: where it enters each of its roads, in order; empty if there is no loop
    double length;
    double dead_ends; // the length of the roads that are on no loop at all
} Loop;

// The caller frees `loop->ends`. It fails on a network with too many ways round to compare.
bool loop_find(const Network *network, Loop *loop, Error *error);
