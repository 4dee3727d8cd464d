// Fireballs, and the shake that they give the picture. Blasts live in picture memory; a zeroed
// Blasts is empty. Units are metres, and `now` is in ticks, with a fraction.
#pragma once

#include "draw/canvas.h"

enum {
    BLAST_HISTORY = 12
};

typedef struct Blast {
    Vec2 pos;
    double reach;
    Ink ink;
    int64_t tick;
} Blast;

typedef struct Blasts {
    Blast recent[BLAST_HISTORY]; // blast n is at n % BLAST_HISTORY
    int64_t total;
} Blasts;

void blasts_add(Blasts *blasts, Blast blast);
void blasts_draw(const Blasts *blasts, double now, const Canvas *canvas);

// How far to move the picture, in points.
Vec2 blasts_shake(const Blasts *blasts, double now);
