// The recent turns of an orbit scene. Every ball made the same ones, so undoing them gives any
// ball's trail and its place between ticks, and a tick does no work for either. Units are metres
// and degrees. A Wake lives in picture memory; a zeroed one is empty.
#pragma once

#include "base/units.h"
#include "draw/canvas.h"

enum {
    WAKE_SECONDS = 6,
    WAKE_TURNS = WAKE_SECONDS * TICKS_PER_SECOND,
    WAKE_MAX_MARKS = 128
};

typedef struct Turn {
    Vec2 center;
    double degrees;
    Rotation shared; // the sine and cosine of `degrees`
    int64_t tick;
    bool gradual; // made by a tick, not by an action
    bool by_trig;
} Turn;

typedef struct Wake {
    Turn turns[WAKE_TURNS]; // turn n is at n % WAKE_TURNS
    int64_t total;
} Wake;

// Takes an offset from the present centre to where that ball was at some earlier moment.
typedef struct WakeMark {
    Rotation back;
    Vec2 origin;
    double life; // from 1, now, to 0, where the trail has faded
} WakeMark;

typedef struct WakeMarks {
    WakeMark of[WAKE_MAX_MARKS];
    int count;
} WakeMarks;

// A trail has faded after this time or this much turning, whichever comes first.
typedef struct TrailLength {
    double seconds, degrees;
} TrailLength;

void wake_add(Wake *wake, Turn turn);

// NULL before the first.
const Turn *wake_last(const Wake *wake);

// The first mark is where to draw a ball, `blend` of the way through `tick`; the rest are its
// trail.
void wake_trace(const Wake *wake, Vec2 pivot, int64_t tick, double blend, TrailLength length,
                WakeMarks *marks);

static inline Vec2 wake_place(const WakeMark *mark, Vec2 offset) {
    return vec2_add(mark->origin, vec2_rotate(offset, mark->back));
}

void wake_draw_trail(const WakeMarks *marks, Vec2 offset, double width, Color color,
                     const Canvas *canvas);
