// The track kind: a car on a circuit or a stage, with resets, laps and rivals.
#pragma once

#include "sim/kind.h"

extern const SceneKind track_kind;
