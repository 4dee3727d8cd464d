// Bounces in a direct solve. A contact that is about to bounce is left out of the substep, which is
// cut short at the moment that it touches.
#pragma once

#include "physics/body/system.h"

// Sets which points get rows in a substep of `seconds`, or for 0 at an instant that ends one.
// Gives the time until the first of the others strikes; with `armed` false there are none.
double impacts_choose_points(JointSystem *system, double seconds, double nominal, bool armed);

// Resolves all that strike within `soon` seconds, and those that they strike in turn, in at most
// `most_waves`. Gives how many it took.
int impacts_resolve(JointSystem *system, double soon, double nominal, int most_waves);
