// One `--vary PATH=VALUES`: a list such as `A,B,C`, in which an item may be a range
// `FIRST:LAST:STEP`. A Variation owns its texts.
#pragma once

#include "base/text.h"

enum {
    MOST_SWEEP_RUNS = 1000000
};

typedef struct Variation {
    Text path;
    Text values; // each as `--set` takes it, and ended by a NUL
    List starts; // of size_t, into `values`
} Variation;

// Free it even on failure.
bool variation_parse(Variation *variation, const char *argument, Error *error);
void variation_free(Variation *variation);

static inline const char *variation_value(const Variation *variation, int index) {
    return variation->values.bytes + ((const size_t *)variation->starts.items)[index];
}
