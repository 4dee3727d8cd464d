// The synthesiser: one playing sound, free of SDL. A Voice borrows its Sound; a zeroed one is free.
#pragma once

#include "base/random.h"
#include "base/sound.h"

enum {
    SAMPLE_RATE = 48000,
    // Pitch and loudness are worked out once a block, and loudness ramps across it.
    BLOCK_FRAMES = 32
};
#define BLOCK_SECONDS ((double)BLOCK_FRAMES / SAMPLE_RATE)

typedef struct Oscillator {
    double phase;     // turns
    double band, low; // the filter's memory
    double amplitude; // at the end of the last block
} Oscillator;

typedef struct Voice {
    const Sound *sound;
    Note note;     // a lasting voice's may change between blocks
    double gain;   // besides the sound's own
    double detune; // octaves
    bool lasts;    // its layers hold instead of decaying
    double age;    // seconds
    Random noise;
    Oscillator oscillators[SOUND_MAX_LAYERS];
} Voice;

// Adds one block to `stereo`, which is left and right by turns.
void voice_render(Voice *voice, double *stereo);

// Seconds until a voice that does not last has fallen silent.
double voice_time_left(const Voice *voice);
