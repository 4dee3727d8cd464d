// Drives: the motors, thrusters, cannons and emitters that keys or wires run. The memory belongs to
// the Store.
#pragma once

#include "parts/spouts.h"
#include "parts/wiring/records.h"

typedef struct Drive {
    PartId part;
    const Binding *binding;
} Drive;

typedef struct Drives {
    const Arena *arena;
    const Spouts *cannons, *emitters;
    Drive *of;
    int count;
    int32_t *ways; // state: how wires have left each; 1, 0 or -1
    double *held;  // state: how far each key is pressed; NULL when the scene binds none
    const char *key_labels[SCENE_KEY_COUNT]; // NULL for a key that the scene does not bind
} Drives;

Drives drives_create(Store *store, const WiringContent *content, const Spouts *cannons,
                     const Spouts *emitters);

// Call after a level's checkpoint: a key that is held stays held through a retry.
void drives_take_keys(Drives *drives, Store *store);

// The drive of a part, or -1.
int drives_find(const Drives *drives, PartId part);

// Before the step: sets every motor, thruster and spout as its keys and wires stand.
void drives_run(const Drives *drives);

// Whether a cannon or an emitter is bound to the key, and the firing of those that are.
bool drives_key_fires(const Drives *drives, SceneKey key);
void drives_fire(const Drives *drives, SceneKey key);
void drives_fire_part(const Drives *drives, PartId spout);

// Call one before the arena is captured, and the other after, to drop what goes without saying.
void drives_capture(const Drives *drives, Document *document);
void drives_tidy_capture(Document *document);
