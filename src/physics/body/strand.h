// A strand is an island of bodies hinged end to end that touches nothing: a hanging chain, or an
// empty bridge. It takes the same steps as any direct island, but its matrix is tridiagonal in the
// hinges' impulses, which is several times quicker to solve.
#pragma once

#include "physics/body/islands.h"

Strand *strand_create(Store *store, const BodyWorld *world);

// False, with nothing changed, when the island is no strand, or when this tick needs more than a
// strand's solver has: a hinge is out of place or breaks, a pair touches, or the motion outruns the
// substeps.
bool strand_step(BodyWorld *world, const Island *island);
