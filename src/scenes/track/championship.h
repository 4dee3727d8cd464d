// Several races in one run, with points for each and medals for the final standings.
#pragma once

#include "scenes/track/scene.h"

int championship_points(int place);

// A car's place in the standings, from 1. Between equal points, the better in the last race.
int championship_standing(const Track *track, int index);

void championship_judge(Sim *sim);   // after each tick in which the cars have moved
void championship_restore(Sim *sim); // at the start, for one that was saved after its end
