// The slopes scene: balls that bounce, roll and come to rest on slopes and walls.
#pragma once

#include "sim/kind.h"

extern const SceneKind slopes_kind;
