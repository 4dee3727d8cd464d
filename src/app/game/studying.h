// The game's side of plots, results and the free-body diagram.
#pragma once

#include "app/game/game.h"

// Brings the scene's study up to date, before a frame is drawn.
void studying_update(Game *game);
void studying_obey(Game *game, const StudyResult *result);
