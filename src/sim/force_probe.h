// Finds the forces on a thing by trying the next tick on a spare copy of its scene. So they are the
// solver's own, are known at any tick and while paused, and cost the real run nothing. A zeroed
// ForceProbe is idle. It owns its memory, and borrows the scene's document until it is freed.
#pragma once

#include "sim/kind.h"

typedef struct FreeBody {
    SceneObject object;
    Forces forces;
    Vec2 acc; // from its change of velocity, and not from the forces
} FreeBody;

typedef struct ForceProbe {
    Sim *spare;
    List snapshot; // of bytes
} ForceProbe;

// False when the thing is not there or is not solved, or memory has run out.
bool force_probe_measure(ForceProbe *probe, const Sim *sim, int id, FreeBody *body);
void force_probe_free(ForceProbe *probe);
