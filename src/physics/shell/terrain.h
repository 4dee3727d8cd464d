// The ground: all that lies under a polyline whose x never decreases, continued level past its
// ends. Equal x makes a vertical wall. Units are metres. A Terrain borrows its memory from a Store.
#pragma once

#include "base/box.h"
#include "base/store.h"

typedef struct Terrain {
    Vec2 *points; // with one more at each end, far out of range, for the level continuation
    int count;
    double *tops; // a binary tree of the highest point under each run of segments; the root is 1
} Terrain;

// A short stretch of flight: start + lead s + bend s^2, for s from 0 to 1.
typedef struct Arc {
    Vec2 start, lead, bend;
} Arc;

typedef struct TerrainHit {
    double share; // the arc's s
    Vec2 point, normal;
} TerrainHit;

// Copies the points into scratch. Without any, the ground is y = 0.
Terrain terrain_create(Store *store, const Vec2 *points, int count);

// Ground that can change, with room for `count` points from points[1] on. Its tree is state too, so
// a restore leaves nothing stale. Call terrain_refresh after moving any point.
Terrain terrain_create_in_state(Store *store, int count);
void terrain_refresh(const Terrain *terrain);

// The segment that spans `x`, by the index of its first point; on a corner, the one to the right.
int terrain_segment(const Terrain *terrain, double x);

// At a wall, the height to its right.
double terrain_height(const Terrain *terrain, double x);

// The highest ground from `left` to `right`.
double terrain_top(const Terrain *terrain, double left, double right);

// The first point where the arc goes into the ground. An arc that starts on or under the surface
// passes for as long as it is heading out.
bool terrain_sweep(const Terrain *terrain, const Arc *arc, TerrainHit *hit);
