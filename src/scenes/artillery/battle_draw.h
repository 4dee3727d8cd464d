// Tanks, targets, weapons and the sea. Pieces are drawn at their true size.
#pragma once

#include "scenes/artillery/scene.h"

void battle_draw_pieces(const Sim *sim, const View *view, const Canvas *canvas);
void battle_draw_tanks(const Sim *sim, const View *view, const Canvas *canvas);
void battle_draw_weapon(int weapon, Vec2 pos, Vec2 heading, const Canvas *canvas);
const char *battle_tank_name(const Match *match, int index);
