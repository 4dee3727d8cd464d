// The ghost: a copy of the focused ball on the classic method, which adds gravity, moves and then
// tests, once a frame. It lives in picture memory and touches nothing.
#pragma once

#include "parts/arena.h"

enum {
    GHOST_FRAMES = 48
};

// A frame in which the ghost went through a slope that should have stopped it.
typedef struct Tunnel {
    Vec2 before, after;
    int64_t tick;
} Tunnel;

typedef struct Ghost {
    Vec2 pos, vel;
    double radius; // 0 while there is no ball to copy
    int placings;  // the focus's count when the ghost last set off from the ball
    int64_t frames;
    Vec2 path[GHOST_FRAMES]; // where it stood in frame n is at n % GHOST_FRAMES
    int tunnels;
    Tunnel tunnel; // the last
} Ghost;

// Sets off afresh from the ball if that has been put somewhere.
void ghost_follow(Ghost *ghost, const Arena *arena);

// Call after arena_step.
void ghost_step(Ghost *ghost, const Arena *arena);

void ghost_draw(const Ghost *ghost, const Arena *arena, double blend, const Canvas *canvas);
void ghost_explain(const Ghost *ghost, const Arena *arena, Working *working);
