// How the speeds of a scene's free things are spread, and how a gas as warm would spread them.
#pragma once

#include "sim/kind.h"

enum {
    SPEED_BINS = 28
};

typedef struct Speeds {
    int count;
    double temperature; // kT in joules, which in a plane is the mean energy of translation
    double width;       // of a bin, in m/s; 0 when nothing moves
    double counts[SPEED_BINS];
    double expected[SPEED_BINS]; // by Maxwell and Boltzmann, for these masses
} Speeds;

Speeds speeds_of(const Sim *sim);
