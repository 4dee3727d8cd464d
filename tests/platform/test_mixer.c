// The synthesiser and mixer, rendered to memory and measured.
#include "base/trig.h"
#include "formats/sound_file.h"
#include "platform/mixer.h"
#include "support/expect.h"
#include "support/sandbox.h"

#include <stdlib.h>

enum {
    MOST_FRAMES = 10 * SAMPLE_RATE,
    LEFT = 0,
    RIGHT = 1
};

typedef struct Take {
    SoundBank bank;
    Mixer mixer;
    int frames;
    float samples[MOST_FRAMES][2];
} Take;

static Take *take_from(const char *path) {
    Take *take = calloc(1, sizeof *take);
    Error error;
    assert_non_null(take);
    if (!sound_bank_load(path, &take->bank, &error)) {
        fail_msg("%s", error.message);
    }
    mixer_start(&take->mixer, &take->bank, 1);
    return take;
}

static Take *take_shipped(void) {
    return take_from("assets/sounds.json");
}

static Take *take_of(const char *json) {
    Sandbox sandbox = sandbox_enter();
    sandbox_write("sounds.json", json);
    Take *take = take_from("sounds.json");
    sandbox_leave(&sandbox);
    return take;
}

static void take_end(Take *take) {
    sound_bank_free(&take->bank);
    free(take);
}

static void record(Take *take, double seconds) {
    int frames = (int)lround(seconds / BLOCK_SECONDS) * BLOCK_FRAMES;
    assert_true(take->frames + frames <= MOST_FRAMES);
    mixer_render(&take->mixer, (float *)take->samples + (ptrdiff_t)2 * take->frames, frames);
    take->frames += frames;
}

static void record_alone(Take *take, Note note, double seconds) {
    take->frames = 0;
    mixer_start(&take->mixer, &take->bank, 1);
    mixer_play(&take->mixer, note);
    record(take, seconds);
}

typedef struct Levels {
    double peak, rms, steepest;
    double pitch; // by zero crossings
} Levels;

static Levels measure(const Take *take, int side, double from, double to) {
    Levels levels = {0};
    int first = (int)(from * SAMPLE_RATE);
    int end = int_min((int)(to * SAMPLE_RATE), take->frames);
    for (int i = first; i < end; i++) {
        double sample = take->samples[i][side];
        double before = i > 0 ? take->samples[i - 1][side] : 0;
        levels.peak = fmax(levels.peak, fabs(sample));
        levels.steepest = fmax(levels.steepest, fabs(sample - before));
        levels.rms += sample * sample / (end - first);
        levels.pitch += (before < 0 && sample >= 0) / (to - from);
    }
    levels.rms = sqrt(levels.rms);
    return levels;
}

static Levels whole(const Take *take) {
    return measure(take, LEFT, 0, (double)take->frames / SAMPLE_RATE);
}

// The amplitude at one frequency over the last second, by Goertzel's recurrence.
static double amplitude_at(const Take *take, double hertz) {
    double twice_cosine = 2 * cos(2 * PI * hertz / SAMPLE_RATE);
    double last = 0;
    double older = 0;
    for (int i = take->frames - SAMPLE_RATE; i < take->frames; i++) {
        double next = take->samples[i][LEFT] + twice_cosine * last - older;
        older = last;
        last = next;
    }
    return 2 * sqrt(last * last + older * older - twice_cosine * last * older) / SAMPLE_RATE;
}

static double power_about(const Take *take, double hertz) {
    double power = 0;
    for (int offset = -15; offset <= 15; offset++) {
        power += pow(amplitude_at(take, hertz + offset), 2);
    }
    return power;
}

static Note at_left(SoundId sound, double strength, double size) {
    return (Note){sound, strength, size, .pan = -1};
}

TEST(a_layer_has_the_pitch_and_envelope_of_its_description) {
    Take *take =
        take_of("{\"beep\": {\"gain\": 0.5, \"by_size\": 0.5, \"layers\": [{\"pitch\": 1000, "
                "\"gain\": 0.8, \"hardness\": 2, \"delay\": 0.1, \"attack\": 0.1, \"decay\": 3}]},"
                "\"beam\": {\"layers\": [{\"pitch\": 2000, \"bend\": -2, \"glide\": 0.01, "
                "\"decay\": 3}]}}");
    record_alone(take, at_left(SOUND_BEEP, 1, 1), 3.3);
    expect_near(measure(take, LEFT, 0, 0.099).peak, 0, 0);
    expect_near(whole(take).peak, 0.4, 0.002);
    expect_near(measure(take, LEFT, 1.2, 1.3).peak, 0.04, 0.001); // 20 dB a second
    expect_near(measure(take, LEFT, 0.2, 1.2).pitch, 1000, 1);
    expect_near(measure(take, RIGHT, 0, 3).peak, 0, 0);
    assert_true(mixer_is_silent(&take->mixer));

    record_alone(take, (Note){SOUND_BEEP, 0.5, .size = 0.25}, 1.2);
    expect_near(measure(take, LEFT, 0.2, 1.2).pitch, 2000, 1);
    // A quarter for its strength, 3 dB less for an octave up, and 3 dB less on each side.
    expect_near(measure(take, LEFT, 0, 1).peak, 0.05, 0.001);
    expect_near(measure(take, RIGHT, 0, 1).peak, 0.05, 0.001);

    record_alone(take, note_plain(SOUND_BEAM), 1.2);
    expect_near(measure(take, LEFT, 0.2, 1.2).pitch, 500, 1);
    take_end(take);
}

TEST(waves_have_their_spectra) {
    Take *take = take_of("{\"engine\": {\"gain\": 0.3, \"by_revs\": 2, \"layers\": [{\"wave\": "
                         "\"saw\", \"pitch\": 100, \"brightness\": 64}]},"
                         "\"thrust\": {\"gain\": 0.3, \"layers\": [{\"wave\": \"triangle\", "
                         "\"pitch\": 100, \"brightness\": 64}]},"
                         "\"skid\": {\"gain\": 0.3, \"layers\": [{\"wave\": \"hiss\", \"pitch\": "
                         "1500, \"focus\": 30}]}}");
    record_alone(take, (Note){SOUND_ENGINE, 1, 1, -1, .revs = 0.5}, 1.5);
    for (int n = 1; n <= 4; n++) {
        expect_near(amplitude_at(take, 200 * n), 0.3 * 2 / (PI * n), 0.002);
    }
    record_alone(take, at_left(SOUND_THRUST, 1, 1), 1.5);
    for (int n = 1; n <= 4; n++) {
        expect_near(amplitude_at(take, 100 * n), n % 2 * 0.3 * 8 / (PI * PI * n * n), 0.002);
    }
    record_alone(take, at_left(SOUND_SKID, 1, 1), 3);
    // Its band is 50 Hz wide, so on average it has 36 times the power there that it has 150 Hz
    // away.
    expect_between(power_about(take, 1500) / power_about(take, 1350), 20, 60);
    expect_between(power_about(take, 1500) / power_about(take, 1650), 20, 60);
    expect_near(whole(take).rms, 0.3 * 0.4, 0.012);
    take_end(take);
}

TEST(every_shipped_sound_is_audible_needs_no_limiter_and_ends) {
    Take *take = take_shipped();
    for (SoundId id = 0; id < SOUND_COUNT; id++) {
        record_alone(take, note_plain(id), 0.5);
        mixer_play(&take->mixer, (Note){id, .strength = 0});
        record(take, 2.5);
        expect_between(whole(take).peak, 0.04, 0.6);
        expect_at_most(fabs((double)take->samples[0][LEFT]), 0.01);
        expect_near(measure(take, LEFT, 2.9, 3).peak, 0, 0);
        assert_true(mixer_is_silent(&take->mixer));
    }
    take_end(take);
}

TEST(impacts_are_louder_when_harder_and_higher_when_smaller) {
    Take *take = take_shipped();
    Levels last = {0};
    for (int i = 0; i <= 5; i++) {
        record_alone(take, at_left(SOUND_IMPACT, ldexp(1, i - 5), 1), 0.2);
        expect_at_least(whole(take).rms, fmax(1.5 * last.rms, 1e-3));
        last = whole(take);
    }
    last.pitch = 0;
    for (int i = 2; i >= -2; i--) {
        record_alone(take, at_left(SOUND_IMPACT, 0.5, ldexp(1, i)), 0.2);
        expect_at_least(measure(take, LEFT, 0.02, 0.1).pitch, fmax(1.25 * last.pitch, 100));
        last = measure(take, LEFT, 0.02, 0.1);
    }
    take_end(take);
}

static void play_crowd(Take *take, int kinds, Random *random) {
    for (int frame = 0; frame < 240; frame++) {
        for (int i = 0; i < 100; i++) {
            Note note = {(SoundId)(i % kinds), .strength = random_between(random, 0.5, 1)};
            note.size = random_between(random, 0.2, 3);
            note.pan = random_between(random, -1, 1);
            mixer_play(&take->mixer, note);
        }
        record(take, 1.0 / 60);
    }
}

TEST(six_thousand_impacts_a_second_are_no_louder_than_one) {
    Take *take = take_shipped();
    Random random = random_seeded(5);
    record_alone(take, note_plain(SOUND_IMPACT), 0.05);
    Levels one = whole(take);
    play_crowd(take, 1, &random);
    expect_at_most(whole(take).peak, 0.6);
    expect_between(measure(take, LEFT, 1, 4).rms, one.rms / 10, one.rms / 2);
    take_end(take);
}

TEST(nothing_clips_however_loud_the_file) {
    Take *take = take_shipped();
    Random random = random_seeded(6);
    for (int id = 0; id < SOUND_COUNT; id++) {
        take->bank.of[id] = (Sound){.gain = 1, .gap = 0.01, .layers = take->bank.of[id].layers};
    }
    play_crowd(take, SOUND_COUNT, &random);
    expect_between(whole(take).peak, 0.6, 0.95);
    expect_at_most(whole(take).rms, 0.3); // turned down, not squared off
    take_end(take);
}

// A sum of slow sines cannot be steeper than this, so any click stands out.
TEST(starts_stops_steals_and_volume_changes_do_not_click) {
    Take *take =
        take_of("{\"beep\": {\"gain\": 0.02, \"gap\": 0.01, \"crowding\": 0, \"layers\": "
                "[{\"pitch\": 40, \"attack\": 0.02, \"decay\": 5}]},"
                "\"engine\": {\"gain\": 0.1, \"by_revs\": 1, \"layers\": [{\"pitch\": 20}]}}");
    Random random = random_seeded(7);
    int most = 0;
    for (int i = 0; i < 300; i++) {
        mixer_play(&take->mixer, at_left(SOUND_BEEP, 1, 1));
        mixer_play(&take->mixer, (Note){SOUND_ENGINE, i / 20 % 2, 1, -1, .revs = i % 2});
        mixer_set_volume(&take->mixer, i % 50 < 45);
        record(take, random_between(&random, 0.011, 0.014));
        int sounding = 0;
        for (int slot = 0; slot < MIXER_SLOTS; slot++) {
            sounding += take->mixer.voices[slot].sound != NULL;
        }
        most = int_max(most, sounding);
    }
    assert_int_equal(most, MIXER_VOICES);
    double loudest = MIXER_VOICES * 0.02 + 0.1;
    expect_between(whole(take).steepest, 1e-4, loudest * 2 * PI * 40 / SAMPLE_RATE);
    take_end(take);
}

TEST(volume_goes_as_its_square_and_zero_is_silence) {
    Take *take = take_of("{\"skid\": {\"gain\": 0.4, \"layers\": [{}]}}");
    record_alone(take, at_left(SOUND_SKID, 1, 1), 0.5);
    mixer_set_volume(&take->mixer, 0.5);
    record(take, 0.5);
    mixer_set_volume(&take->mixer, 0);
    record(take, 0.5);
    expect_near(measure(take, LEFT, 0.2, 0.5).peak, 0.4, 0.001);
    expect_near(measure(take, LEFT, 0.6, 1).peak, 0.1, 0.001);
    expect_near(measure(take, LEFT, 1.1, 1.5).peak, 0, 0);
    take_end(take);
}

TEST(a_bad_file_names_the_place_and_the_cause) {
    static const char *const cases[][3] = {
        {"{\"beep\": {\"layers\": [\n{\"pitch\": 5}]}}", "bad.json:2:11", "10 to 12000 Hz"},
        {"{\"beep\": {\"layers\": [{\"wave\": \"organ\"}]}}", "bad.json:1:31", "triangle"},
        {"{\"bep\": {}}", "bad.json:1:2", "the nearest valid key is \"beep\""},
        {"{\"win\": {\"layers\": [{},{},{},{},{},{},{},{},{},{},{}]}}", "bad.json:1:", "10"}};
    Sandbox sandbox = sandbox_enter();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SoundBank bank;
        Error error;
        sandbox_write("bad.json", cases[i][0]);
        assert_false(sound_bank_load("bad.json", &bank, &error));
        expect_contains(error.message, cases[i][1]);
        expect_contains(error.message, cases[i][2]);
        sound_bank_free(&bank);
    }
    sandbox_leave(&sandbox);
}

int main(void) {
    RUN_TESTS(CASE(a_layer_has_the_pitch_and_envelope_of_its_description),
              CASE(waves_have_their_spectra),
              CASE(every_shipped_sound_is_audible_needs_no_limiter_and_ends),
              CASE(impacts_are_louder_when_harder_and_higher_when_smaller),
              CASE(six_thousand_impacts_a_second_are_no_louder_than_one),
              CASE(nothing_clips_however_loud_the_file),
              CASE(starts_stops_steals_and_volume_changes_do_not_click),
              CASE(volume_goes_as_its_square_and_zero_is_silence),
              CASE(a_bad_file_names_the_place_and_the_cause));
}
