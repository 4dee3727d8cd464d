// Puts a scene that has loaded through what the game does with one, and aborts, saying why, when a
// promise is broken.
#pragma once

#include "sim/kind.h"
#include "sim/recording.h"

void require(bool holds, const char *format, ...) PRINTF_LIKE(2);

// Runs it for a moment, draws it, reports, saves and loads it again, and rewinds. It takes the
// recording over, and draws its actions together so that late ones are reached too.
void exercise(const Document *document, Recording *recording);
