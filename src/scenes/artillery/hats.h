// What tells the characters apart without colour. The frame is a tank's, facing +x.
#pragma once

#include "scenes/artillery/sprite.h"

// `wave` swings between -1 and 1, for what flutters.
void hat_draw(int character, const Sprite *tank, Color paint, double wave);
