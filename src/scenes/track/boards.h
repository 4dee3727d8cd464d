// Draws the board at the stage's top left: a time trial's medals, the order of a race, the
// standings of a championship, or the score of a duel.
#pragma once

#include "scenes/track/scene.h"

void boards_draw(const Sim *sim, const View *view, const Canvas *canvas);
