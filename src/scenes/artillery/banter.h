// Chooses what the characters say. It changes only the picture.
#pragma once

#include "scenes/artillery/scene.h"

void banter_greet(Sim *sim); // as a round begins
void banter_react(Sim *sim); // once a shot has done all that it will
