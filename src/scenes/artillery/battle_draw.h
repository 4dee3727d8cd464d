// Blocks, targets and shots. Pieces are drawn at their true size.
#pragma once

#include "scenes/artillery/scene.h"

Color block_paint(int material);
void battle_draw_pieces(const Sim *sim, const View *view, const Canvas *canvas);
void battle_draw_shots(const Sim *sim, const View *view, const Canvas *canvas);
