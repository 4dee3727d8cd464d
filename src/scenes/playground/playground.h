// The playground: the mechanics of the other kinds in one ball world.
#pragma once

#include "sim/kind.h"

extern const SceneKind playground_kind;
