// Tanks and targets: how they stand, fall and break.
#pragma once

#include "scenes/artillery/scene.h"

void pieces_place(const Sim *sim, bool keep_in_air);

// The height of the middle of a piece that is let down from `pos`, on to the ground or a block.
double pieces_resting_height(const Artillery *scene, Vec2 pos, double height);

bool pieces_step(Sim *sim); // whether any is still falling or burning
void pieces_blast(Sim *sim, Vec2 center, Blast blast);
bool sea_covers(const Sim *sim, Vec2 pos);
void sea_splash(Sim *sim, double x);

// How far along the line, from 0 to 1, it first enters something solid; more if it does not.
// Balloons before that point burst. A ram is not stopped by blocks.
double pieces_sweep(Sim *sim, Vec2 from, Vec2 to, bool is_ram);
