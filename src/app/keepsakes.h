// What the player saves with one key. Each goes into the user's folder under a new, dated name, and
// the player is told where.
#pragma once

#include "app/game.h"

bool keepsake_save_screenshot(Game *game, Error *error);
bool keepsake_save_replay(Game *game, Error *error);
bool keepsake_save_plot(Game *game, Error *error);
