// A cannon: its keys in a scene file, and its picture. Shots leave from `pos`; the barrel is only
// drawn, at a size that stays readable at any zoom.
#pragma once

#include "base/store.h"
#include "draw/canvas.h"
#include "sim/field.h"

enum {
    CANNON_LIMIT = 1000
};

#define CANNON_BARREL_POINTS 30.0

// The record of a document, and a cannon's whole state too.
NO_PADDING_BEGIN
typedef struct Cannon {
    Vec2 pos;
    double angle; // degrees
    double power; // m/s
} Cannon;
NO_PADDING_END

#define AS_POWER AS_NUMBER(0, LIMIT_SPEED, "m/s")

extern const FieldTable cannon_table;

// `ticks_since_shot` plays the recoil; INFINITY for a cannon that has not fired.
void cannon_draw(const Cannon *cannon, double ticks_since_shot, Color color, const Canvas *canvas);
