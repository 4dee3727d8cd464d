// The audio device, with a mixer behind it. The device is opened by the first sound, and is looked
// for again once it is unplugged. A Speaker borrows its bank, must not move, and must rest before
// SDL quits.
#pragma once

#include "platform/mixer.h"

typedef struct Speaker {
    Mixer mixer;     // the audio thread's, while there is a device
    uint32_t device; // or 0
    double next_try; // to open it, by system_seconds
} Speaker;

void speaker_start(Speaker *speaker, const SoundBank *bank);
void speaker_set_volume(Speaker *speaker, double volume);
void speaker_play(Speaker *speaker, Note note);

// Pauses the device if nothing sounds, and tells whether that is so.
bool speaker_settle(Speaker *speaker);

// Closes the device, whose thread wakes for every buffer even when it is paused. That takes a
// frame or two, as may opening it again.
void speaker_rest(Speaker *speaker);
