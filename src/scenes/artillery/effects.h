// Fire, smoke and flying bits. Each is one record in picture memory, and is drawn from its age.
#pragma once

#include "base/vec2.h"

#include <stdint.h>

enum {
    EFFECT_HISTORY = 64
};

typedef enum EffectType {
    EFFECT_BLAST,
    EFFECT_CLODS,  // of earth
    EFFECT_SHARDS, // of a block
    EFFECT_SCRAP,  // of a tank
    EFFECT_MUZZLE,
    EFFECT_FLARE,
    EFFECT_SPRAY
} EffectType;

typedef struct Effect {
    EffectType type;
    Vec2 pos, vel;
    double size;     // metres
    int32_t variety; // a block's material, or a tank's index
    int64_t tick;
} Effect;

typedef struct Effects {
    Effect recent[EFFECT_HISTORY]; // effect n is at n % EFFECT_HISTORY
    int64_t total;
} Effects;
