// What the player saves with one key. Each goes into the user's folder under a new, dated name, and
// the player is told where; in a browser it is a download.
#pragma once

#include "app/game/game.h"

bool export_screenshot(Game *game, Error *error);
bool export_scene(Game *game, Error *error);
bool export_replay(Game *game, Error *error);

// Under a name or path that the player has typed, with a number added if that file exists.
bool export_named(Game *game, Exported what, const char *name, Error *error);

// Any frame, as a PNG file.
bool export_picture(const DrawList *list, Fonts *fonts, const char *path, Error *error);

// Begins a GIF of the last seconds. While the game's clip is busy, each call of the second adds to
// it.
bool export_gif(Game *game, Error *error);
void export_gif_work(Game *game);
