// The keys that work in every scene.
#pragma once

#include "ui/shortcut.h"

extern const Control bindings[SHORTCUT_COUNT];

// The index of the row that has this key, or -1.
int bindings_find(const Control *controls, int count, Key key);
