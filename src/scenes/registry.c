#include "scenes/registry.h"

#include "scenes/artillery/artillery.h"
#include "scenes/laser/laser.h"
#include "scenes/orbit/orbit.h"
#include "scenes/slopes/slopes.h"

static const SceneKind *const kinds[] = {
    &laser_kind,
    &orbit_kind,
    &slopes_kind,
    &artillery_kind,
};

const Registry scene_registry = {kinds, COUNT_OF(kinds)};
