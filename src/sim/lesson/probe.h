// Reads numbers out of a kind's report by their paths, without writing it, and so with no
// allocation.
#pragma once

#include "sim/kind.h"

enum {
    PROBE_MOST_STEPS = 6,
    MOST_PROBES = 32
};

typedef struct Probe {
    struct {
        char key[24];
        int index; // or -1 for a key
    } steps[PROBE_MOST_STEPS];
    int length;
} Probe;

// A thing's name in the path becomes its place in the document's list.
bool probe_aim(Probe *probe, const Document *document, const char *path, Error *error);

// A value is NaN while its path leads to a null, or to an item that is not there. False, with the
// cause, if a path can never lead to a number. `error` may be NULL.
bool probes_read(const Probe *probes, int count, const Sim *sim, double *values, Error *error);
