#include "scenes/registry.h"

#include "scenes/artillery/artillery.h"
#include "scenes/laser/laser.h"
#include "scenes/orbit/orbit.h"
#include "scenes/playground/playground.h"
#include "scenes/slopes/slopes.h"
#include "scenes/track/track.h"

static const SceneKind *const kinds[] = {
    &laser_kind, &orbit_kind, &slopes_kind, &artillery_kind, &track_kind, &playground_kind,
};

const Registry scene_registry = {kinds, COUNT_OF(kinds)};
