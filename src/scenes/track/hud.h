// The figures and warnings beside a track scene.
#pragma once

#include "scenes/track/scene.h"

void track_hud(const Sim *sim, Hud *hud);
