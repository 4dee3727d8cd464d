// A spirograph: a toothed wheel rolls round a fixed ring, and pens in the wheel draw. A curve is a
// function of the gears and of how far the wheel has gone, so it takes no memory, rewinds with that
// one number, and changes as a whole when a slider moves. Units are metres and degrees.
#pragma once

#include "draw/canvas.h"
#include "sim/field.h"
#include "sim/readout.h"

#define SPIROGRAPH_FARTHEST 1e12 // degrees

enum {
    SPIROGRAPH_MOST = 16,
    SPIROGRAPH_MOST_TEETH = 240,
    SPIROGRAPH_MOST_PENS = 6
};

typedef struct Spirograph {
    Vec2 pos;
    double radius;
    double rolled; // how far the wheel's centre has gone round
    int32_t teeth;
    bool outside;
} Spirograph;

// The wheel that every spirograph of a scene uses.
typedef struct Wheel {
    int teeth, pens;
    double reach; // of the first pen, in wheel radii
} Wheel;

extern const FieldTable spirograph_table;

// After this many laps the curve closes, with this many petals.
int spirograph_laps(const Spirograph *ring, Wheel wheel);
int spirograph_petals(const Spirograph *ring, Wheel wheel);

Vec2 spirograph_pen(const Spirograph *ring, Wheel wheel, int pen, double rolled);
Box spirograph_bounds(const Spirograph *ring, Wheel wheel);

// The curves from 0 to `rolled`; the gears that draw them are separate.
void spirograph_draw_curves(const Spirograph *ring, Wheel wheel, double rolled,
                            const Canvas *canvas);
void spirograph_draw_gears(const Spirograph *ring, Wheel wheel, double rolled,
                           const Canvas *canvas);
void spirograph_xray(const Spirograph *ring, Wheel wheel, double rolled, const Canvas *canvas,
                     Working *working);
