// What the player is looking at, which input is read against.
#pragma once

#include "ui/screen.h"
#include "ui/touch_bar.h"

typedef struct Viewport {
    Overlays overlays;
    // The rest is as the last frame left it.
    Ui ui;
    TouchBar bar;
    Camera camera;
    Box stage; // in pixels, as is the size
    Vec2 size;
} Viewport;
