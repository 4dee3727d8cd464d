// Tanks and targets: how they stand, fall and break.
#pragma once

#include "scenes/artillery/scene.h"

void pieces_place(const Sim *sim, bool keep_in_air);
bool pieces_step(Sim *sim); // whether any is still falling or burning
void pieces_blast(Sim *sim, Vec2 center, Blast blast);
bool sea_covers(const Sim *sim, Vec2 pos);
void sea_splash(Sim *sim, double x);

// How far along the line, from 0 to 1, it first enters something solid; more if it does not.
// Balloons before that point burst.
double pieces_sweep(Sim *sim, Vec2 from, Vec2 to);
