// Every result that has been corrected since a release. A replay runs with the corrections that
// its own physics version had, so it plays the same game for ever.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Raised by the first correction after a release.
#define PHYSICS_VERSION 2

typedef struct Corrections {
    // Rules hear of every contact. Physics 1 told them only of a tick's 64 hardest hits, and
    // took a ball's path in a tick to be straight.
    bool every_contact;
    // A drain's pull bends a ball's path. Physics 1 added it to the velocity once a tick.
    bool drains_attract;
    // A retry restores a checkpoint. Physics 1 put balls and spinners back one by one, and so a try
    // kept traces of the one before, such as the order of its contacts.
    bool exact_retry;
} Corrections;

static inline Corrections corrections_of(int64_t physics_version) {
    bool since_2 = physics_version >= 2;
    return (Corrections){
        .every_contact = since_2,
        .drains_attract = since_2,
        .exact_retry = since_2,
    };
}
