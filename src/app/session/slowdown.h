// Tells when the machine has not kept up with a scene for a while. A zeroed Slowdown is keeping up.
#pragma once

typedef struct Slowdown {
    double seconds, wanted, done; // of the spell under way; the last two are ticks
    int frames;
    int slow_spells; // in a row
    double share;    // of the wanted ticks that the last spell did
} Slowdown;

void slowdown_note_frame(Slowdown *slowdown, double seconds, double wanted, double done);

// The share of the wanted speed that is reached, or 0 while there is nothing to tell.
double slowdown_share(const Slowdown *slowdown);
