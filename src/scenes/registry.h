// The list of scene kinds.
#pragma once

#include "sim/kind.h"

extern const Registry scene_registry;
