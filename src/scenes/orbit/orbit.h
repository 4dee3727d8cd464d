// The orbit kind: balls that turn about one centre.
#pragma once

#include "sim/kind.h"

extern const SceneKind orbit_kind;
