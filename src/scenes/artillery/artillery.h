// Artillery: cannons that throw shells over terrain, by three models of flight in integers.
#pragma once

#include "sim/kind.h"

extern const SceneKind artillery_kind;
