// The last seconds of a run, on their way into a GIF. It has its own copy of the run and makes one
// frame at a time, so play goes on meanwhile. A zeroed Clip is idle. It must not move.
#pragma once

#include "app/game/animation.h"

typedef struct Clip {
    Document *document;
    Timeline timeline;
    Screen screen;
    Palette palette;
    Text path;
    Animation animation;
} Clip;

static inline bool clip_is_busy(const Clip *clip) {
    return clip->document;
}

// Films what `screen` shows, without the interface, up to the tick `setup.to`. The setup's size is
// the window's, whose shape the GIF takes. On failure the clip stays idle.
bool clip_begin(Clip *clip, const Screen *screen, AnimationSetup setup, Error *error);

// Does a frame's share of the work. Free the clip once it is done or has failed.
bool clip_work(Clip *clip, bool *is_done, Error *error);
void clip_free(Clip *clip);
