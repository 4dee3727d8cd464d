// Where a piece may go. Each gives NULL, or the reason why not, in words for the player.
#pragma once

#include "parts/puzzle/pieces.h"

#define SHORTEST_SPAN 0.3

// `except` is the piece that it would replace, or -1.
const char *piece_refusal(const Pieces *pieces, const Piece *piece, int except);

// For one stretch of a sketch.
const char *stroke_refusal(const Pieces *pieces, Vec2 from, Vec2 to);
