// What Carom's sounds are made of, in hertz and seconds. A SoundBank owns its lists of layers.
#pragma once

#include "base/list.h"

#include <stdint.h>

typedef enum SoundId {
    SOUND_IMPACT,
    SOUND_BEAM,
    SOUND_LAUNCH,
    SOUND_BURST,
    SOUND_SPLASH,
    SOUND_APPEAR,
    SOUND_BOLT,
    SOUND_POWER,
    SOUND_ALARM,
    SOUND_CHIME,
    SOUND_REWARD,
    SOUND_BEEP,
    SOUND_DENIED,
    SOUND_THUD,
    SOUND_CLANG,
    SOUND_SNAP,
    SOUND_BOOM,
    SOUND_CRUMBLE,
    SOUND_WHISTLE,
    SOUND_COIN,
    SOUND_VOICE,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_WIN,
    SOUND_LOSE,
    SOUND_RECORD,
    SOUND_STAR,
    SOUND_ENGINE, // from here on they last until they are stopped
    SOUND_SKID,
    SOUND_THRUST,
    SOUND_MOTOR,
    SOUND_COUNT
} SoundId;

typedef enum Wave {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_RUMBLE, // noise below the pitch
    WAVE_HISS,   // noise around the pitch
} Wave;

enum {
    SOUND_MAX_LAYERS = 10
};

// The field tables in formats/sound_file.c explain the members of these two.
typedef struct SoundLayer {
    int32_t wave;
    double pitch, bend, glide;
    double brightness, focus;
    double gain, hardness;
    double delay, attack, decay;
    double flutter, flutter_rate;
} SoundLayer;

typedef struct Sound {
    double gain;
    double by_size, by_revs, scatter;
    double gap, crowding;
    List layers; // of SoundLayer
} Sound;

typedef struct SoundBank {
    Sound of[SOUND_COUNT];
} SoundBank;

// One playing of a sound.
typedef struct Note {
    SoundId sound;
    double strength; // 0 to 1
    double size;     // as a multiple of the usual; smaller is higher
    double pan;      // -1 for left to 1 for right
    double revs;     // 0 to 1
} Note;

static inline Note note_plain(SoundId sound) {
    return (Note){sound, .strength = 1, .size = 1};
}
