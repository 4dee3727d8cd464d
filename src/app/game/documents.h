// Opening, saving and quitting, with the questions that keep unsaved work from being lost.
// Whatever fails is noticed, and what was running carries on.
#pragma once

#include "app/game/game.h"

// A scene or a replay, by any name that the command line takes.
void game_open(Game *game, const char *name);
void game_open_seeded(Game *game, const char *name, double seed);
void game_open_new(Game *game, int kind);
void game_show_kind(Game *game, int kind);

// To `path`; with NULL to the scene's own file, or else through Save As. A large scene takes some
// frames, unless the game is waiting to close it.
void game_save(Game *game, const char *path);
void game_quit(Game *game);

// Lets a kind's unsaved work go, and carries on with what it stood in the way of.
void game_discard_edits(Game *game, int kind);

// Brings back or throws away the autosave that is on offer, and offers the next.
void game_recover(Game *game, bool is_wanted);

// Reloads the scene on show, if its file has changed.
void game_watch_file(Game *game);
