// The camera. It shows the cannons and the country around them, and eases out to make room for the
// last shot before the shell needs it. Earlier landings stay in sight until they are cleared.
#pragma once

#include "scenes/artillery/scene.h"

void framing_start(const Sim *sim, Artillery *scene);
void framing_follow_land(const Sim *sim); // once a level has new land
void framing_step(const Artillery *scene);
Box artillery_frame(const Sim *sim, double blend);
