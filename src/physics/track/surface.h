// What a car can drive on, and how each sort of ground feels.
#pragma once

typedef enum Surface {
    SURFACE_TARMAC,
    SURFACE_GRAVEL,
    SURFACE_PACKED_SNOW,
    SURFACE_ICE,
    SURFACE_OIL,
    SURFACE_GRASS,
    SURFACE_SAND,
    SURFACE_SNOW,
    SURFACE_WATER, // only in puddles, so a file has no name for it
    SURFACE_COUNT
} Surface;

typedef struct Traction {
    double grip;    // as a share of tarmac's
    double drag;    // per second
    double damping; // of a slide, per second: the less there is, the further the tail hangs out
} Traction;

static inline Traction surface_traction(Surface surface) {
    static const Traction tractions[SURFACE_COUNT] = {
        [SURFACE_TARMAC] = {1, 0.01, 7},
        [SURFACE_GRAVEL] = {0.78, 0.05, 3.6},
        [SURFACE_PACKED_SNOW] = {0.62, 0.03, 4},
        [SURFACE_ICE] = {0.35, 0, 7},
        [SURFACE_OIL] = {0.1, 0, 7},
        [SURFACE_GRASS] = {0.65, 0.6, 7},
        [SURFACE_SAND] = {0.75, 0.75, 4.5},
        [SURFACE_SNOW] = {0.55, 0.7, 5},
        [SURFACE_WATER] = {0.35, 2.6, 7},
    };
    return tractions[surface];
}
