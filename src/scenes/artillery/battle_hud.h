// What a battle shows beside the world: the weapon rack, shots out of sight, and the figures.
#pragma once

#include "scenes/artillery/scene.h"

void battle_draw_overlay(const Sim *sim, const View *view, const Canvas *canvas);
void battle_hud(const Sim *sim, Hud *hud);
