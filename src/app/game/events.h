// Routes each event to the editor, a widget, a page, a shortcut or the scene.
#pragma once

#include "app/game/game.h"

void game_event(Game *game, const InputEvent *event);

// A finger that merely stays down becomes a long press, or repeats its button.
void game_follow_fingers(Game *game, double seconds);
