// Two players on one screen. Whoever leaves the other behind wins a point, and the cars start again
// side by side. A match that has been won is followed by another.
#pragma once

#include "scenes/track/scene.h"

double duel_strain(const Track *track); // the cars' distance, as a share of what wins a point
bool duel_is_won(const Track *track);   // by the Contest's scorer
void duel_judge(Sim *sim);              // after each tick in which the cars have moved
