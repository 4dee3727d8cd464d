// Tells when the machine has not kept up with a scene for a while. A zeroed Pace is keeping up.
#pragma once

typedef struct Pace {
    double seconds, wanted, done; // of the spell under way; the last two are ticks
    int frames;
    int slow_spells; // in a row
    double share;    // of the wanted ticks that the last spell did
} Pace;

void pace_note_frame(Pace *pace, double seconds, double wanted, double done);

// The share of the wanted speed that is reached, or 0 while there is nothing to tell.
double pace_slow_share(const Pace *pace);
