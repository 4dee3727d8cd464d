// A track's centre line: the polyline through its waypoints, with the road's half-widths and a tree
// for finding points on it. Units are metres. It never changes, and lives in the Store's scratch.
#pragma once

#include "base/box.h"
#include "base/store.h"

// More than the rounding of any distance within the coordinate limit: what differs by less is
// equal.
#define CENTERLINE_ROUNDING 1e-9

typedef struct Waypoint {
    Vec2 pos;
    double right, left; // half-widths
    bool has_right, has_left;
} Waypoint;

// A waypoint as the line keeps it, without repeats.
typedef struct Knot {
    Vec2 pos;
    double progress; // along the line from waypoint 0
    double right, left;
} Knot;

// Bounds a run of segments: they all lie within `bulge` of the chord between the run's ends.
typedef struct Strip {
    Vec2 middle, axis; // of the chord; the axis is a unit vector
    double half_length;
    double bulge;
    double flare;  // how far a half-width departs from an even change along the run
    double widest; // half-width
} Strip;

typedef struct Centerline {
    int segments; // 0 when there are no two different waypoints; then nothing may be asked of it
    bool closed;
    double length;
    double typical_width; // the mean over its length
    Knot *knots;          // segments + 1; a closed line ends where it began
    Strip *strips;        // strip n has the halves 2n and 2n + 1, and strip 1 is the whole line
} Centerline;

// A point on the line. A waypoint belongs to the segment that leaves it.
typedef struct Spot {
    Vec2 pos;
    double progress; // below `length` on a closed line
    int64_t segment;
} Spot;

// `count` segments from `first` on, running past the start line if need be.
typedef struct Stretch {
    int first, count;
} Stretch;

// `width` is the full width at waypoints that have no half-widths.
Centerline centerline_create(Store *store, const Waypoint *waypoints, int count, bool closed,
                             double width);

// A closed line wraps `progress`, and an open one clamps it.
Spot centerline_at(const Centerline *line, double progress);

// The spot on one segment that is nearest to `point`.
Spot centerline_project(const Centerline *line, int segment, Vec2 point);

Vec2 centerline_direction(const Centerline *line, Spot spot);

// The direction of the chord from `span` before `progress` to `span` after it, which jitter in the
// waypoints hardly moves.
Vec2 centerline_trend(const Centerline *line, double progress, double span);

// The half-width to the left of `spot` when `side` is positive, and otherwise to its right.
double centerline_half_width(const Centerline *line, Spot spot, double side);
double centerline_width(const Centerline *line, Spot spot);

// How far `point`, whose nearest spot this is, lies beyond the road's edge; negative on the road.
double centerline_excess(const Centerline *line, Spot spot, Vec2 point);

// How far ahead `to` is, the shorter way round; negative when it is behind.
double centerline_gap(const Centerline *line, Spot from, Spot to);

// The degrees by which the line turns left, between the chords `span` before and after `progress`.
double centerline_bend(const Centerline *line, double progress, double span);

// Ties go to the lowest segment, as in a scan.
Spot centerline_nearest(const Centerline *line, Vec2 point);
Spot centerline_nearest_in(const Centerline *line, Stretch stretch, Vec2 point);

// The part of the line around `spot` that stays within `reach` of `point` without a break,
// with the segment at each end on which it leaves.
Stretch centerline_stretch(const Centerline *line, Spot spot, Vec2 point, double reach);

// Visits, in order, the pieces of road that may show in `view`. A run of segments that is straight
// and even to within `tolerance` comes as one piece.
typedef void (*PieceVisit)(const Knot *from, const Knot *to, void *context);
void centerline_visit(const Centerline *line, Box view, double tolerance, PieceVisit visit,
                      void *context);

// `finest`, or as much more as brings the visit down to `most` pieces.
double centerline_tolerance(const Centerline *line, Box view, double finest, int most);

// Strips of this many segments or fewer have no halves.
enum {
    STRIP_LEAF = 4
};
