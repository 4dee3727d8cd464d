// An input script being played into a timeline. A zeroed ScriptCursor has no actions; it owns its
// source and lines.
#pragma once

#include "formats/script.h"
#include "sim/timeline.h"

typedef struct ScriptCursor {
    Source source;
    List lines; // of ScriptLine
    int next;
} ScriptCursor;

// Reads the source as actions of this kind, and goes back to the first.
bool cursor_begin(ScriptCursor *cursor, const SceneKind *kind, Error *error);

// Applies the actions that are due at the playhead.
bool cursor_apply(ScriptCursor *cursor, Timeline *timeline, Error *error);
void cursor_free(ScriptCursor *cursor);
