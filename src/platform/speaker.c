#include "platform/speaker.h"

#include "system/system.h"

#include <SDL.h>
#include <math.h>

enum {
    BUFFER_FRAMES = 16 * BLOCK_FRAMES // 11 ms
};

#define RETRY_SECONDS 3.0

static void fill(void *mixer, Uint8 *buffer, int bytes) {
    mixer_render(mixer, (void *)buffer, bytes / (int)(2 * sizeof(float)));
}

static void open_device(Speaker *speaker) {
    SDL_AudioSpec spec = {.freq = SAMPLE_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 2,
                          .samples = BUFFER_FRAMES,
                          .callback = fill,
                          .userdata = &speaker->mixer};
    // ALSA prints a dozen lines for a machine with no sound card.
    int muted = system_mute_errors();
    bool has_worked = SDL_WasInit(SDL_INIT_AUDIO);
    if (has_worked || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, false, &spec, NULL, 0);
        if (!speaker->device && !has_worked) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO); // the next try chooses a driver afresh
        }
    }
    system_unmute_errors(muted);
    // Choosing a driver costs several frames, so where none has worked it waits for the next rest.
    speaker->next_try = SDL_WasInit(SDL_INIT_AUDIO) ? system_seconds() + RETRY_SECONDS : INFINITY;
}

static void close_device(Speaker *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
    }
    speaker->device = 0;
    mixer_start(&speaker->mixer, speaker->mixer.bank, speaker->mixer.volume);
}

void speaker_start(Speaker *speaker, const SoundBank *bank) {
    *speaker = (Speaker){0};
    mixer_start(&speaker->mixer, bank, 1);
}

void speaker_set_volume(Speaker *speaker, double volume) {
    if (speaker->device) {
        SDL_LockAudioDevice(speaker->device);
        mixer_set_volume(&speaker->mixer, volume);
        SDL_UnlockAudioDevice(speaker->device);
    } else {
        mixer_start(&speaker->mixer, speaker->mixer.bank, volume);
    }
}

void speaker_play(Speaker *speaker, Note note) {
    note.strength = speaker->mixer.volume > 0 ? note.strength : 0;
    if (note.strength > 0 && !speaker->device && system_seconds() >= speaker->next_try) {
        open_device(speaker);
    }
    if (speaker->device) {
        SDL_LockAudioDevice(speaker->device);
        mixer_play(&speaker->mixer, note);
        SDL_UnlockAudioDevice(speaker->device);
        if (note.strength > 0) {
            SDL_PauseAudioDevice(speaker->device, false);
        }
    }
}

bool speaker_settle(Speaker *speaker) {
    // An open device stops only when it has been unplugged.
    if (speaker->device && SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED) {
        close_device(speaker);
    }
    if (!speaker->device) {
        return true;
    }
    SDL_LockAudioDevice(speaker->device);
    bool silent = mixer_is_silent(&speaker->mixer);
    SDL_UnlockAudioDevice(speaker->device);
    SDL_PauseAudioDevice(speaker->device, silent);
    return silent;
}

void speaker_rest(Speaker *speaker) {
    close_device(speaker);
    speaker->next_try = 0;
}
