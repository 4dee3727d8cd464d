#include "platform/mixer.h"

#include "base/scalar.h"

#include <assert.h>

#define MUCH_STRONGER 0.25
#define CROWD_SECONDS 0.7
#define MOST_CROWD_SCATTER 4.0
#define STEAL_SECONDS 0.008
#define HUM_SECONDS 0.05
#define VOLUME_SECONDS 0.03

// The limiter turns peaks down to the knee, and rounds off what gets past it meanwhile.
#define KNEE 0.6
#define CEILING 0.95
#define DUCK_SECONDS 0.001
#define RECOVER_SECONDS 0.2

void mixer_start(Mixer *mixer, const SoundBank *bank, double volume) {
    *mixer = (Mixer){.bank = bank, .duck = 1, .random = random_seeded(1)};
    for (int id = 0; id < SOUND_COUNT; id++) {
        mixer->recent[id].time = -INFINITY;
    }
    mixer_set_volume(mixer, volume);
    mixer->gain = mixer->volume * mixer->volume;
}

void mixer_set_volume(Mixer *mixer, double volume) {
    mixer->volume = scalar_clamp(volume, 0, 1);
}

// A free slot, or NULL. With every voice in use, the one that has least left to say fades out.
static Voice *make_room(Mixer *mixer) {
    Voice *vacant = NULL;
    int sounding = 0;
    int least = 0;
    double least_worth = INFINITY;
    for (int i = 0; i < MIXER_SLOTS; i++) {
        Voice *voice = &mixer->voices[i];
        if (!voice->sound) {
            vacant = voice;
        } else if (mixer->fades[i] == 0) {
            double worth = voice->gain * voice->note.strength * voice_time_left(voice);
            least = worth < least_worth ? i : least;
            least_worth = scalar_min(worth, least_worth);
            sounding++;
        }
    }
    if (vacant && sounding >= MIXER_VOICES) {
        mixer->fades[least] = mixer->voices[least].gain * BLOCK_SECONDS / STEAL_SECONDS;
    }
    return vacant;
}

static Voice new_voice(Mixer *mixer, Note note, double gain) {
    Voice voice = {&mixer->bank->of[note.sound], note, gain, .lasts = note.sound >= SOUND_ENGINE};
    voice.detune = random_between(&mixer->random, -voice.sound->scatter, voice.sound->scatter);
    voice.noise = random_seeded(random_next(&mixer->random));
    return voice;
}

static void play_once(Mixer *mixer, Note note) {
    const Sound *sound = &mixer->bank->of[note.sound];
    struct Recent *recent = &mixer->recent[note.sound];
    double since = mixer->time - recent->time;
    bool too_soon = since < sound->gap && note.strength < recent->strength + MUCH_STRONGER;
    Voice *voice = too_soon || note.strength == 0 ? NULL : make_room(mixer);
    if (voice) {
        // Powers add, so this keeps the power of a crowd from growing with its number.
        double load = recent->load * exp(-since / CROWD_SECONDS);
        *voice = new_voice(mixer, note, 1 / sqrt(1 + sound->crowding * load));
        // A crowd of like things on one pitch would be a drone.
        voice->detune *= scalar_min(1 + sound->crowding * load, MOST_CROWD_SCATTER);
        *recent = (struct Recent){mixer->time, note.strength, load + note.strength};
    }
}

static void hold(Mixer *mixer, Note note) {
    int hum = (int)note.sound - SOUND_ENGINE;
    mixer->hum_targets[hum] = note;
    if (!mixer->hums[hum].sound && note.strength > 0) {
        mixer->hums[hum] = new_voice(mixer, note, 0);
    }
}

void mixer_play(Mixer *mixer, Note note) {
    note.strength = scalar_clamp(note.strength, 0, 1);
    note.size = scalar_clamp(note.size, 1e-6, 1e6);
    note.pan = scalar_clamp(note.pan, -1, 1);
    note.revs = scalar_clamp(note.revs, 0, 1);
    (note.sound >= SOUND_ENGINE ? hold : play_once)(mixer, note);
}

static void add_voices(Mixer *mixer, double *block) {
    for (int i = 0; i < MIXER_SLOTS; i++) {
        Voice *voice = &mixer->voices[i];
        if (voice->sound) {
            voice->gain = scalar_max(0, voice->gain - mixer->fades[i]);
            voice_render(voice, block);
            if (voice->gain == 0 || voice_time_left(voice) <= 0) {
                voice->sound = NULL;
                mixer->fades[i] = 0;
            }
        }
    }
}

static void add_hum(Voice *voice, const Note *target, double *block) {
    double share = BLOCK_SECONDS / HUM_SECONDS;
    voice->gain = scalar_approach(voice->gain, target->strength > 0, share / 2);
    if (target->strength > 0) {
        voice->note.strength = scalar_lerp(voice->note.strength, target->strength, share);
        voice->note.revs = scalar_lerp(voice->note.revs, target->revs, share);
    }
    voice_render(voice, block);
    voice->sound = voice->gain > 0 ? voice->sound : NULL;
}

static double round_off(double sample) {
    double excess = (fabs(sample) - KNEE) / (CEILING - KNEE);
    return excess > 0 ? copysign(KNEE + (CEILING - KNEE) * tanh(excess), sample) : sample;
}

static void finish_frame(Mixer *mixer, const double *frame, float *out) {
    double fallen = scalar_max(KNEE, mixer->peak * (1 - 1 / (RECOVER_SECONDS * SAMPLE_RATE)));
    mixer->peak = scalar_max(fallen, scalar_max(fabs(frame[0]), fabs(frame[1])));
    mixer->duck = scalar_lerp(mixer->duck, KNEE / mixer->peak, 1 / (DUCK_SECONDS * SAMPLE_RATE));
    mixer->gain = scalar_approach(mixer->gain, mixer->volume * mixer->volume,
                                  1 / (VOLUME_SECONDS * SAMPLE_RATE));
    for (int side = 0; side < 2; side++) {
        out[side] = (float)(round_off(frame[side] * mixer->duck) * mixer->gain);
    }
}

void mixer_render(Mixer *mixer, float *stereo, int frames) {
    assert(frames % BLOCK_FRAMES == 0);
    for (int done = 0; done < frames; done += BLOCK_FRAMES) {
        double block[2 * BLOCK_FRAMES] = {0};
        add_voices(mixer, block);
        for (int i = 0; i < MIXER_HUMS; i++) {
            if (mixer->hums[i].sound) {
                add_hum(&mixer->hums[i], &mixer->hum_targets[i], block);
            }
        }
        for (int i = 0; i < 2 * BLOCK_FRAMES; i += 2, stereo += 2) {
            finish_frame(mixer, &block[i], stereo);
        }
        mixer->time += BLOCK_SECONDS;
    }
}

bool mixer_is_silent(const Mixer *mixer) {
    for (int i = 0; i < MIXER_SLOTS; i++) {
        if (mixer->voices[i].sound || (i < MIXER_HUMS && mixer->hums[i].sound)) {
            return false;
        }
    }
    return true;
}
