#include "scenes/registry.h"

static const SceneKind *const kinds[] = {
    NULL,
};

const Registry scene_registry = {kinds, 0};
