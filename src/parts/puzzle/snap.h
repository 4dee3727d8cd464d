// Help for a hand that is not exact. `reach` is how far it may be off, and `except` is the piece
// that is being moved, or -1.
#pragma once

#include "parts/puzzle/pieces.h"

// The nearest anchor, end of another piece, or middle of a wheel; or else the point itself.
Vec2 snap_to_node(const Pieces *pieces, Vec2 point, double reach, int except);

// The same for the `to` of a piece that runs between two points, and no longer than it may be.
Piece snap_end(const Pieces *pieces, Piece piece, double reach, int except);

// A body is moved clear of what it overlaps, and a pin is snapped. One that fits nowhere near is
// left as it is.
Piece snap_piece(const Pieces *pieces, Piece piece, double reach, int except);

// Where the pen can go on from `last`, so that it glides along what is in its way.
Vec2 snap_pen(const Pieces *pieces, const Vec2 *last, Vec2 point, double reach);
