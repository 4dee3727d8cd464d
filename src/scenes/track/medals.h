// A level's rules: who has taken the flag, which medal is still in reach, and how it ends.
#pragma once

#include "scenes/track/scene.h"

typedef struct Demand {
    char text[40];
} Demand;

int medals_in_reach(const Track *track); // the most stars that the player can still win
const char *medals_name(int stars);
Demand medals_demand(const TrackGoal *goal, int stars); // like "0:41.00" or "2nd"
void medals_judge(Sim *sim); // after each tick of a level in which the cars have moved
