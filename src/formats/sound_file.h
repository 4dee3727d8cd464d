// The sound file: an object with a description of each sound.
#pragma once

#include "base/error.h"
#include "base/sound.h"

// Free the bank even on failure.
bool sound_bank_load(const char *path, SoundBank *bank, Error *error);
void sound_bank_free(SoundBank *bank);
