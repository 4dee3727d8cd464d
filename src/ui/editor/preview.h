// Dots where things will be in the next seconds, from a run that is simulated a slice at a time.
// A zeroed Preview has not begun; it borrows the document until it is cleared.
#pragma once

#include "sim/kind.h"

enum {
    PREVIEW_TICKS = 3 * TICKS_PER_SECOND
};

typedef struct PreviewDot {
    Vec2 pos;
    int id, tick;
} PreviewDot;

typedef struct Preview {
    Sim *sim; // while it is under way
    bool is_done;
    List dots;  // of PreviewDot
    int stride; // in a crowd, only every nth body is followed
    bool has_focus;
    int focus;    // a body that is always followed, and stands out
    bool is_bold; // every dot stands out
    bool has_draft;
    Action draft; // done before it begins
} Preview;

// Starts again if that body was not being followed. `body` may be NULL.
void preview_focus(Preview *preview, const SceneObject *body);

// Simulates for up to about `seconds`, but at least builds the run or does one tick.
void preview_work(Preview *preview, const Document *document, double seconds,
                  double (*clock)(void));
void preview_draw(const Preview *preview, const Canvas *canvas);
void preview_clear(Preview *preview);
