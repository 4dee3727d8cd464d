// Finds a body in a running scene of any kind.
#pragma once

#include "sim/kind.h"

// The body whose rim is nearest to `point`, if that is within `reach` metres or the point is
// inside.
bool pick_at(const Sim *sim, Vec2 point, double reach, SceneObject *body);
bool pick_by_id(const Sim *sim, int id, SceneObject *body);
