// Evenly spaced places along the road that is in sight, and cells of the land around it. What is
// drawn at one follows from its number alone, so nothing is stored, however long the road.
#pragma once

#include "base/random.h"
#include "scenes/track/landscape.h"

typedef struct Station {
    Pen pen;            // on the centre line, facing along it, in metres for a full-size car
    double left, right; // half-widths, in the pen's units
    double progress, number;
    Random random;
} Station;

// `period`, and the `margin` by which things reach beyond the road, are for a full-size car.
typedef void StationVisit(const Painter *painter, Station *station);
void stations_visit(const Painter *painter, double period, double margin, StationVisit *visit);

// A piece of the road in sight, cut coarsely enough that there are not too many.
void stations_visit_pieces(const Centerline *line, const Canvas *canvas, double margin,
                           PieceVisit visit, void *context);

// The tiles, each `period` long and counted from the start line, that show of a piece.
typedef struct Tiles {
    double first;
    int count;
} Tiles;
Tiles stations_tiles(const Canvas *canvas, const Knot *from, const Knot *to, double period,
                     double margin);
Knot stations_knot(const Knot *from, const Knot *to, double progress);

// Each cell's pen stands somewhere in it, facing any way. With too many in sight there are none.
typedef void CellVisit(const Painter *painter, Pen pen, Random *random);
void stations_visit_cells(const Painter *painter, double spacing, double margin, CellVisit *visit);

// How far a point is beyond the nearest road's edge, for a full-size car.
double stations_clearance(const Course *course, Vec2 pos);
