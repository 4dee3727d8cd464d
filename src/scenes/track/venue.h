// Builds what one race is run on.
#pragma once

#include "scenes/track/scene.h"

// Fills in the track's course, racing line, landscape, bounds, world and ghost, from its `content`.
void venue_build(Track *track, Store *store, const Venue *venue, Corrections corrections);
