// The shapes of bodies, and the convex parts that they are split into. Lengths are metres.
#pragma once

#include "base/vec2.h"

#define LIMIT_SHAPE_POINTS 1000
#define LIMIT_SHAPE_PARTS 10000 // only an outline that crosses itself very often has so many

typedef enum BodyShapeKind {
    BODY_BOX,     // `size`, centred on the origin
    BODY_DISC,    // `radius`
    BODY_OUTLINE, // `points`, in either winding, filled by the even-odd rule
    BODY_STROKE,  // `points`, joined by a bar of half thickness `radius` with round ends
    BODY_SEGMENT  // two `points` and no thickness; only for a fixed body
} BodyShapeKind;

typedef struct BodyShape {
    BodyShapeKind kind;
    Vec2 size;
    double radius;
    const Vec2 *points; // borrowed for the call
    int point_count;
    bool one_way; // of a segment: it stops only what comes from above
} BodyShape;

enum {
    CONVEX_CORNERS = 8
};

// All points within `radius` of a convex polygon. One corner makes a disc, and two a capsule.
typedef struct Convex {
    Vec2 corners[CONVEX_CORNERS]; // counter-clockwise
    int count;
    double radius;
    unsigned seams; // bit i: the edge from corner i to the next lies inside the shape
} Convex;

typedef enum ShapeFault {
    SHAPE_SOUND,
    SHAPE_NO_AREA,
    SHAPE_TOO_INTRICATE, // over LIMIT_SHAPE_POINTS or LIMIT_SHAPE_PARTS
    SHAPE_NO_MEMORY
} ShapeFault;

typedef struct ShapeMeasure {
    ShapeFault fault; // with one, the rest is zero
    int parts, corners;
    double area;
    Vec2 centroid;
    double gyration;  // the moment of inertia about the centroid, for each kilogram
    double thickness; // about the radius of the largest disc that fits inside
} ShapeMeasure;

// Calls `visit` for each convex part. Splitting an outline allocates, so it is not for a tick.
ShapeFault shape_split(const BodyShape *shape, void (*visit)(const Convex *, void *),
                       void *context);

ShapeMeasure shape_measure(const BodyShape *shape);
