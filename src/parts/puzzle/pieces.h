// Pieces: the parts that the player has put, and the strokes that they have sketched. The memory
// belongs to the Store.
#pragma once

#include "parts/level/level.h"
#include "parts/overlap.h"
#include "parts/puzzle/records.h"

#define SKETCH_THICKNESS 0.08
#define BEAM_THICKNESS 0.1
#define KNOT_RADIUS 0.05

enum {
    SKETCH_ITEM = MOST_BIN_ITEMS,
    KNOT_PATTERN, // the loose end of a rod or a rope
    PATTERN_COUNT,
    POOL_POINTS = 4 * MOST_PLAN_POINTS, // undo needs those of sketches that have been taken back
    MOST_HOLDERS = 6                    // things that are joined at one point
};

NO_PADDING_BEGIN
typedef struct Piece {
    Vec2 pos, to;
    double angle;
    int32_t item;                // in the bin, or SKETCH_ITEM
    int16_t first_point, points; // of a sketch, in the pool
} Piece;

typedef struct PieceCounts {
    int32_t pieces;
    int32_t pool;
    int32_t pen; // the points at the pool's end that are still being sketched, in the world
} PieceCounts;
NO_PADDING_END

typedef struct Pieces {
    const Level *level;
    const PuzzleGoal *goal;
    PieceCounts *counts; // state, like the two below
    Piece *of;
    Vec2 *pool;
    BodyRecord bodies[PATTERN_COUNT]; // what each item is like
    JointRecord joints[MOST_BIN_ITEMS];
} Pieces;

// Room for everything that the goal lets the player add.
BodyCapacity pieces_capacity(const PuzzleGoal *goal);

// With the goal's saved pieces. The level need not have started.
void pieces_start(Pieces *pieces, Store *store, const Level *level, const PuzzleGoal *goal);

static inline BinPart piece_part(const Pieces *pieces, const Piece *piece) {
    return piece->item == SKETCH_ITEM ? BIN_SKETCH
                                      : (BinPart)bin_record(pieces->goal, piece->item)->part;
}

// The sort of joint that a part is, or brings with it.
JointKind bin_part_joint(BinPart part);

int pieces_left(const Pieces *pieces, int item);

// Parts from the bin, and the ink of sketches with the one in progress.
int pieces_parts_used(const Pieces *pieces);
double pieces_ink(const Pieces *pieces);

// A piece's shape as it is put, in the world. A joint is a thin line or a dot.
int piece_shape_count(const Piece *piece);
Convex piece_shape(const Pieces *pieces, const Piece *piece, int index);

// The piece within `reach` of the point, or -1. Joints come before what they lie on.
int pieces_pick(const Pieces *pieces, Vec2 point, double reach);

void pieces_report(const Pieces *pieces, JsonWriter *json);

// False when memory runs out. Pieces that `are_spent` have become the scene's own.
bool pieces_capture(const Pieces *pieces, PuzzleGoal *goal, bool are_spent);
