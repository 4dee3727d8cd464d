// Mixes voices into stereo samples that stay within -1 to 1, however much is played. It is free of
// SDL and allocates nothing. A Mixer borrows its bank.
#pragma once

#include "platform/voice.h"

enum {
    MIXER_VOICES = 24,
    MIXER_SLOTS = 32, // the rest are for stolen voices to fade out in
    MIXER_HUMS = SOUND_COUNT - SOUND_ENGINE
};

typedef struct Mixer {
    const SoundBank *bank;
    Voice voices[MIXER_SLOTS];
    double fades[MIXER_SLOTS]; // the gain that a stolen voice loses each block; else 0
    Voice hums[MIXER_HUMS];
    Note hum_targets[MIXER_HUMS];
    struct Recent {
        double time, strength; // of the last one played
        double load;           // the sum of strengths then, the older counting less
    } recent[SOUND_COUNT];
    double time;
    double volume, gain; // the gain follows the volume smoothly
    double peak, duck;   // the limiter's
    Random random;
} Mixer;

void mixer_start(Mixer *mixer, const SoundBank *bank, double volume);

// 0 to 1. Amplitude goes as its square, which the ear finds more even.
void mixer_set_volume(Mixer *mixer, double volume);

// A sound that lasts moves smoothly to this note and holds it; strength 0 stops it. Any other is
// played once, unless it comes too soon after the last of its kind.
void mixer_play(Mixer *mixer, Note note);

// Fills `stereo`, left and right by turns. `frames` is a multiple of BLOCK_FRAMES.
void mixer_render(Mixer *mixer, float *stereo, int frames);
bool mixer_is_silent(const Mixer *mixer);
