// A level's rules: who has taken the flag, which medal is still in reach, and how it ends.
#pragma once

#include "scenes/track/scene.h"

Marks medals_marks(const TrackGoal *goal);
int medals_in_reach(const Track *track); // the most stars that the player can still win
const char *medals_name(int stars);
GoalText medals_demand(const Track *track, int stars); // like "0:41.00" or "2nd"

// The seconds after which the level is lost; infinite when there is no limit.
double medals_time_limit(const Track *track);
int medals_stars(const Track *track, double time, int place);
int medals_finishers(const Track *track);

void medals_run_clock(const Track *track); // a tick of it, and the flag for each car that is home
void medals_judge(Sim *sim);   // after each tick of a single race in which the cars have moved
void medals_restore(Sim *sim); // at the start, for a level that was saved after a win
