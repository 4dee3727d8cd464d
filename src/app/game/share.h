// The scene on show, or its run, as a link; and links that are pasted.
#pragma once

#include "app/game/game.h"

// Copies the link. One that is too long is offered as a file.
void share_link(Game *game, Shared what);

// True when the event was Ctrl+V with a link on the clipboard, which is then opened.
bool share_take_paste(Game *game, const InputEvent *event);
