// A strand is an island of bodies hinged end to end that touches nothing: a hanging chain, or an
// empty bridge. It takes the same steps as any direct island, but its matrix is tridiagonal in the
// hinges' impulses, which is several times quicker to solve.
#pragma once

#include "physics/body/islands.h"

Strands *strands_create(Store *store, const BodyWorld *world);

// Steps the direct islands that are strands. It leaves one unchanged when this tick needs more than
// a strand's solver has: a hinge is out of place or breaks, a pair touches, or the motion outruns
// the substeps.
void strands_step(BodyWorld *world, const Island *islands, int count);

// Whether strands_step has taken the island with this index through the tick.
bool strands_took(const BodyWorld *world, int island);
