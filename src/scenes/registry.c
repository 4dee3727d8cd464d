#include "scenes/registry.h"

#include "scenes/orbit/orbit.h"

static const SceneKind *const kinds[] = {
    &orbit_kind,
};

const Registry scene_registry = {kinds, COUNT_OF(kinds)};
