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
    // What rests or rolls outside a pile is solved rigidly, within the sweep. Physics 1 left it to
    // the pile's solver, whose normals stand still for a tick and whose springs a heavy ball
    // crushes.
    bool rigid_islands;
    // The normals in a pile turn as its balls go round each other and along a curve. In physics 1
    // they lagged, and a pile that rocked in a bowl rocked ever higher.
    bool curved_contacts;
    // A segment that both moves and spins goes along an arc, and a pile that it whirls gets shorter
    // steps. Physics 1 took the chord, in one step.
    bool whirling_solids;
    // A large pile is solved region by region, so that threads can share it. Physics 1 took all its
    // contacts in one order.
    bool pile_regions;
    // Hits inside a large pile are dull. Physics 1 followed each at its full bounce until the
    // tick's work ran out.
    bool dull_piles;
    // A pile that a moving solid pinches stays soft. Physics 1 stiffened it, and its balls were
    // fired out.
    bool soft_pinches;
} Corrections;

static inline Corrections corrections_of(int64_t physics_version) {
    bool since_2 = physics_version >= 2;
    return (Corrections){
        .every_contact = since_2,
        .drains_attract = since_2,
        .exact_retry = since_2,
        .rigid_islands = since_2,
        .curved_contacts = since_2,
        .whirling_solids = since_2,
        .pile_regions = since_2,
        .dull_piles = since_2,
        .soft_pinches = since_2,
    };
}
