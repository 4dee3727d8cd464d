// Carries out the commands that keys, buttons and pages give.
#pragma once

#include "app/game/game.h"

void game_perform(Game *game, Shortcut shortcut);
void game_change_lesson(Game *game, LessonChange change);
void game_answer_page(Game *game, PageOutcome outcome);

// Saves a dated copy, or in a browser downloads one.
void game_export(Game *game, Shared what);
