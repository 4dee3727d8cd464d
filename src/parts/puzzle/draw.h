// How a puzzle looks, beyond its bodies and joints, which the machine draws.
#pragma once

#include "parts/puzzle/builder.h"
#include "parts/puzzle/conditions.h"

// A piece in one colour, as a draft or in the tray.
void piece_draw(const Pieces *pieces, const Piece *piece, Color color, const Canvas *canvas);
Ink piece_ink(const Pieces *pieces, int item);

// Under the things of the scene: a flag in each zone that a condition names.
void puzzle_draw_flags(const Conditions *conditions, const View *view, const Canvas *canvas);

// Over them: anchors, the stroke in progress, and what the hand has.
void puzzle_draw(const Pieces *pieces, const Builder *builder, const Canvas *canvas);

void puzzle_legend(const Pieces *pieces, Legend *legend);

// Under `view->stage`.
void tray_draw(const Plan *plan, const Conditions *conditions, const Builder *builder,
               const View *view, const Canvas *canvas);
