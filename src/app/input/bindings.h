// The usual keys for what works in every scene.
#pragma once

#include "ui/shortcut.h"

extern const Control bindings[SHORTCUT_COUNT];
