// sRGB colours with straight alpha, passed by value.
#pragma once

#include "base/scalar.h"

#include <stdint.h>

typedef struct Color {
    uint8_t red, green, blue, alpha;
} Color;

static inline uint8_t color_mix_channel(uint8_t from, uint8_t to, double share) {
    return (uint8_t)(scalar_lerp(from, to, scalar_clamp(share, 0, 1)) + 0.5);
}

// The colour with its alpha multiplied by `opacity`.
static inline Color color_fade(Color color, double opacity) {
    color.alpha = color_mix_channel(0, color.alpha, opacity);
    return color;
}

// From 0xrrggbb.
static inline Color color_hex(uint32_t hex) {
    return (Color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, UINT8_MAX};
}

static inline Color color_mix(Color from, Color to, double share) {
    return (Color){color_mix_channel(from.red, to.red, share),
                   color_mix_channel(from.green, to.green, share),
                   color_mix_channel(from.blue, to.blue, share),
                   color_mix_channel(from.alpha, to.alpha, share)};
}
