// The laser kind: a ship and its beam among drifting asteroids.
#pragma once

#include "sim/kind.h"

extern const SceneKind laser_kind;
