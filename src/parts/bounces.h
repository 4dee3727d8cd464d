// Recent bounces, kept in picture memory as the ball world reported them, for sparks and the x-ray.
#pragma once

#include "parts/balls.h"

enum {
    BOUNCE_SLOTS = 16
};

typedef struct Bounce {
    Impact impact;
    int id;       // of the ball
    int64_t tick; // 0 in a slot that is still empty
} Bounce;

typedef struct Bounces {
    Bounce slots[BOUNCE_SLOTS]; // the last of each ball that has bounced lately
} Bounces;

// Call straight after world_step.
void bounces_record(Bounces *bounces, const World *world, Sim *sim);

// The last bounce of this ball; failing that, the latest of any; NULL when there has been none.
const Bounce *bounces_find(const Bounces *bounces, int id);

// The bounce in three steps: insets down the stage's right edge, and its numbers.
void bounce_explain(const Bounce *bounce, const Canvas *canvas, Working *working);
