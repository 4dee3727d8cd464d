// The update step: time passes, and the commands that a frame's widgets gave are obeyed.
#pragma once

#include "app/game/frame.h"

void game_update(Game *game, double seconds);

// Follows each game_draw, before any event. The game borrows the frame's list until the next.
void game_obey(Game *game, const Frame *frame);

// Time passes for the interface alone.
void game_wait(Game *game, double seconds);

// How long the game can sleep if no event comes; 0 while anything moves.
double game_idle_seconds(const Game *game);
