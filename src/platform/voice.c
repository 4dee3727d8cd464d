#include "platform/voice.h"

#include "base/scalar.h"
#include "base/trig.h"

#define HIGHEST_PITCH (0.35 * SAMPLE_RATE)
#define MOST_SIZE_SHIFT 1.5 // octaves
#define DECAY_FLOOR 1e-3    // -60 dB
#define FLAT_DAMPING 1.4142135623730951

// A two-pole state-variable filter, integrated by trapezoids, which is stable while it is retuned.
typedef struct Filter {
    double tangent, damping, scale;
} Filter;

static Filter filter_at(double hertz, double damping) {
    double tangent = tan(PI * scalar_min(hertz, HIGHEST_PITCH) / SAMPLE_RATE);
    return (Filter){tangent, damping, 1 / (1 + tangent * (tangent + damping))};
}

static double filter_pass(const Filter *filter, Oscillator *memory, double input, bool band_only) {
    double band = (memory->band + filter->tangent * (input - memory->low)) * filter->scale;
    double low = memory->low + filter->tangent * band;
    memory->band = 2 * band - memory->band;
    memory->low = 2 * low - memory->low;
    return band_only ? band : low;
}

// The jump is rounded off over a sample each way, or its harmonics would alias.
static double saw(double phase, double step) {
    double after = scalar_max(0, 1 - phase / step);
    double before = scalar_max(0, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
}

static void fill_tone(const SoundLayer *layer, double pitch, Oscillator *state, double *block) {
    double step = pitch / SAMPLE_RATE;
    Filter filter = filter_at(pitch * layer->brightness, FLAT_DAMPING);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        if (layer->wave == WAVE_SINE) {
            block[i] = sin(2 * PI * state->phase);
        } else {
            double raw = layer->wave == WAVE_SAW ? saw(state->phase, step)
                                                 : 4 * fabs(state->phase - 0.5) - 1;
            block[i] = filter_pass(&filter, state, raw, false);
        }
        state->phase += step;
        state->phase -= state->phase >= 1;
    }
}

static void fill_noise(const SoundLayer *layer, double pitch, Oscillator *state, Random *noise,
                       double *block) {
    bool hiss = layer->wave == WAVE_HISS;
    Filter filter = filter_at(pitch, hiss ? 1 / layer->focus : FLAT_DAMPING);
    // Makes up for the power that the filter takes: whatever the pitch, the RMS is about 0.4.
    double level = 0.4 * sqrt(3 * filter.damping * SAMPLE_RATE / (PI * pitch));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] = filter_pass(&filter, state, random_between(noise, -level, level), hiss);
    }
}

// It leaves zero and comes back to it exactly, so that neither end clicks.
static double envelope(const SoundLayer *layer, double time, bool lasts) {
    if (time < layer->attack) {
        return time > 0 ? 0.5 - 0.5 * cos(PI * time / layer->attack) : 0;
    }
    double decayed = lasts ? 0 : (time - layer->attack) / layer->decay;
    return decayed < 1 ? (pow(DECAY_FLOOR, decayed) - DECAY_FLOOR) / (1 - DECAY_FLOOR) : 0;
}

// In octaves; positive for a small thing.
static double rise_by_size(const Voice *voice) {
    return scalar_clamp(-voice->sound->by_size * log2(voice->note.size), -MOST_SIZE_SHIFT,
                        MOST_SIZE_SHIFT);
}

static double amplitude_of(const Voice *voice, const SoundLayer *layer, double time) {
    double flutter = 1 - layer->flutter * (0.5 - 0.5 * cos(2 * PI * layer->flutter_rate * time));
    // The ear is keener higher up, and a small thing should not be the louder for it.
    double softening = exp2(-0.5 * scalar_max(0, rise_by_size(voice)));
    return voice->gain * voice->sound->gain * layer->gain * flutter * softening *
           pow(voice->note.strength, layer->hardness) * envelope(layer, time, voice->lasts);
}

static double pitch_of(const Voice *voice, const SoundLayer *layer, double time) {
    double slide = layer->bend * (1 - exp(-time / layer->glide));
    double octaves =
        voice->detune + voice->sound->by_revs * voice->note.revs + slide + rise_by_size(voice);
    return scalar_min(layer->pitch * exp2(octaves), HIGHEST_PITCH);
}

static void add_layer(Voice *voice, const SoundLayer *layer, Oscillator *state, double *mono) {
    double time = voice->age - layer->delay;
    double from = state->amplitude;
    state->amplitude = amplitude_of(voice, layer, time);
    if (from == 0 && state->amplitude == 0) {
        return;
    }
    double block[BLOCK_FRAMES];
    double pitch = pitch_of(voice, layer, scalar_max(0, time - BLOCK_SECONDS / 2));
    if (layer->wave >= WAVE_RUMBLE) {
        fill_noise(layer, pitch, state, &voice->noise, block);
    } else {
        fill_tone(layer, pitch, state, block);
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        mono[i] += block[i] * scalar_lerp(from, state->amplitude, (i + 1.0) / BLOCK_FRAMES);
    }
}

static const SoundLayer *layer_at(const Voice *voice, int index) {
    return list_at(&voice->sound->layers, index, sizeof(SoundLayer));
}

void voice_render(Voice *voice, double *stereo) {
    double mono[BLOCK_FRAMES] = {0};
    voice->age += BLOCK_SECONDS;
    for (int i = 0; i < voice->sound->layers.count; i++) {
        add_layer(voice, layer_at(voice, i), &voice->oscillators[i], mono);
    }
    // The same power wherever it stands.
    double left = sqrt((1 - voice->note.pan) / 2);
    double right = sqrt((1 + voice->note.pan) / 2);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        *stereo++ += mono[i] * left;
        *stereo++ += mono[i] * right;
    }
}

double voice_time_left(const Voice *voice) {
    double length = 0;
    for (int i = 0; i < voice->sound->layers.count; i++) {
        const SoundLayer *layer = layer_at(voice, i);
        length = scalar_max(length, layer->delay + layer->attack + layer->decay);
    }
    return length - voice->age;
}
