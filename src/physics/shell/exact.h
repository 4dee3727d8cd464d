// The curve that a shell's integers stand for, followed beside it in floating point, to measure
// their error. It never affects the shell. Units are metres and seconds.
#pragma once

#include "physics/shell/shell.h"

typedef struct Exact {
    Vec2 pos, vel;
    double time;
} Exact;

Exact exact_start(const Shell *shell);

// Catches up with the shell, through the air of its last tick.
void exact_follow(Exact *exact, const Shell *shell);

// The classic formula with true sines and no truncation, after any number of steps.
Vec2 exact_classic(const Launch *launch, double lift, double steps);
