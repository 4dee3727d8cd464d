// Cues: moments that are worth a spark or a sound. They are picture, not state, so they rewind
// with the scene and never affect it.
#pragma once

#include "base/vec2.h"

#include <stdint.h>

typedef enum CueType {
    CUE_IMPACT, // a knock: a few sparks
    CUE_BEAM,   // a laser strikes
    CUE_LAUNCH, // a cannon fires
    CUE_BURST,  // something explodes
    CUE_SPLASH,
    CUE_APPEAR,  // something is added or put back
    CUE_BOLT,    // an enemy fires
    CUE_POWER,   // a power-up, a slingshot, a wormhole
    CUE_ALARM,   // danger is coming: sound alone
    CUE_CHIME,   // a link in a chain, higher for its strength: sound alone
    CUE_REWARD,  // a star, a pick-up, a lap
    CUE_BEEP,    // a countdown, a change of turn: sound alone
    CUE_DENIED,  // overheated, out of ink: sound alone
    CUE_KNOCK,   // a body strikes, like wood: sound alone
    CUE_THUD,    // like a sandbag: sound alone
    CUE_CLANG,   // like steel
    CUE_SNAP,    // a joint breaks
    CUE_BOOM,    // a great explosion: sound alone, as are the next four
    CUE_CRUMBLE, // masonry breaks
    CUE_WHISTLE, // bombs fall
    CUE_COIN,
    CUE_VOICE, // a character speaks
    CUE_TYPE_COUNT
} CueType;

typedef struct Cue {
    CueType type;
    Vec2 pos;
    Vec2 direction;  // unit, the way that sparks fly; zero for all round
    double size;     // metres: about how far they fly
    double strength; // 0 to 1
    int64_t tick;    // set by sim_cue
} Cue;

enum {
    CUE_HISTORY = 96,
    NOTICE_TICKS = 240
};

typedef struct Cues {
    Cue recent[CUE_HISTORY]; // cue n is at n % CUE_HISTORY
    int64_t total;
    char notice[120];
    int64_t notice_tick;
} Cues;

// How the sounds that last stand at this tick, each from 0 to 1.
typedef struct Hum {
    double engine, revs;
    double skid;
    double thrust;
    double motor, motor_revs;
} Hum;
