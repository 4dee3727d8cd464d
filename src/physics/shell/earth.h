// Soft ground: a Terrain of evenly spaced points that lives in state, so that it can be dug and
// rewound. Its size is fixed, however detailed the outline that it is laid from. Units are metres.
#pragma once

#include "base/random.h"
#include "physics/shell/terrain.h"

enum {
    EARTH_POINTS = 769
};

// Takes the shape of `outline`, from its first point to its last, which must lie apart.
void earth_lay(const Terrain *earth, const Terrain *outline);

// Raises the ground by 0 to `height`, in random hills that are about `width` apart.
void earth_add_hills(const Terrain *earth, double height, double width, Random *random);

// Makes a level shelf that reaches this far to each side of `x`, and blends it in as far again.
void earth_add_shelf(const Terrain *earth, double x, double reach);

// The same, but it blends in over `bank`.
void earth_level(const Terrain *earth, double x, double reach, double bank);

// Heaps up a smooth mound that reaches this far to each side. The two end points stay.
void earth_heap(const Terrain *earth, double x, double reach, double height);

// Takes out a disc, but nothing under `bedrock`. What lay over the disc drops into its place. The
// two end points stay, as the level ground beyond them does.
void earth_dig(const Terrain *earth, Vec2 center, double radius, double bedrock);
