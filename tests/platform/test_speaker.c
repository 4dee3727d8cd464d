// SDL's disk driver stands in for a sound card: one that cannot be written to has been unplugged.
#include "formats/sound_file.h"
#include "platform/speaker.h"
#include "support/expect.h"
#include "support/sandbox.h"
#include "system/system.h"

#include <SDL.h>

static bool has_no_device(const Speaker *speaker) {
    return speaker->device == 0;
}

static bool is_heard(const Speaker *speaker) {
    (void)speaker;
    FILE *file = fopen("sound.raw", "rb");
    float sample = 0;
    while (file && sample == 0 && fread(&sample, sizeof sample, 1, file) == 1) {
    }
    return file && fclose(file) == 0 && sample != 0;
}

// The limit is for a hang, and measures nothing.
static void play_until(Speaker *speaker, bool (*done)(const Speaker *)) {
    double limit = system_seconds() + 30;
    do {
        assert_true(system_seconds() < limit);
        speaker_play(speaker, note_plain(SOUND_BEEP));
        system_sleep(0.02);
        speaker_settle(speaker);
    } while (!done(speaker));
}

TEST(sound_returns_when_the_device_does) {
    SoundBank bank;
    Error error;
    assert_true(sound_bank_load("assets/sounds.json", &bank, &error));
    Sandbox sandbox = sandbox_enter();
    Speaker speaker;
    speaker_start(&speaker, &bank);
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", "/dev/full", true);
    speaker_play(&speaker, note_plain(SOUND_BEEP));
    assert_int_not_equal(speaker.device, 0);

    setenv("SDL_DISKAUDIOFILE", "unplugged/sound.raw", true);
    play_until(&speaker, has_no_device);
    speaker_play(&speaker, note_plain(SOUND_BEEP));
    assert_int_equal(speaker.device, 0);

    setenv("SDL_DISKAUDIOFILE", "sound.raw", true);
    play_until(&speaker, is_heard);
    speaker_rest(&speaker);
    SDL_Quit();
    sandbox_leave(&sandbox);
    sound_bank_free(&bank);
}

TEST(a_machine_that_never_had_sound_is_not_asked_again_during_play) {
    SoundBank bank;
    Error error;
    assert_true(sound_bank_load("assets/sounds.json", &bank, &error));
    Speaker speaker;
    speaker_start(&speaker, &bank);
    setenv("SDL_AUDIODRIVER", "none-such", true);
    speaker_play(&speaker, note_plain(SOUND_BEEP));
    assert_true(speaker.device == 0 && isinf(speaker.next_try));

    speaker_rest(&speaker);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    speaker_play(&speaker, note_plain(SOUND_BEEP));
    assert_int_not_equal(speaker.device, 0);
    speaker_rest(&speaker);
    SDL_Quit();
    sound_bank_free(&bank);
}

int main(void) {
    RUN_TESTS(CASE(sound_returns_when_the_device_does),
              CASE(a_machine_that_never_had_sound_is_not_asked_again_during_play));
}
