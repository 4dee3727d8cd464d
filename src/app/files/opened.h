// Whatever the user named, opened: a scene file, a circuit, a replay, a link, a kind or a shipped
// scene. An Opened owns everything in it.
#pragma once

#include "app/files/library.h"
#include "formats/replay.h"
#include "formats/scene_file.h"
#include "sim/timeline.h"

typedef struct Opened {
    Text path;
    Text note;                      // on what was chosen or left out of a circuit's file, or empty
    int shipped;                    // its index in the library, or -1
    uint64_t stamp;                 // the file's, when it was read
    Overrides overrides;            // borrowed, for reading it again
    bool is_scene_file, is_watched; // a circuit is watched too, but never saved over
    bool is_replay;
    bool is_altered; // by overrides or the editor, so it is not what the file holds
    Replay replay;   // a scene has only the document
} Opened;

// Free it even on failure. `overrides` may be NULL.
bool opened_load(Opened *opened, const Library *library, const char *name, Overrides *overrides,
                 Error *error);

// The same in two halves, to read one source many times. Free both even on failure, and the replay
// before reading again.
bool opened_find(Opened *opened, const Library *library, const char *name, Source *source,
                 Error *error);
bool opened_read(Opened *opened, const Source *source, Overrides *overrides, Error *error);

// A new scene, with no file: the kind's in assets/new/, or else an empty one.
bool opened_begin(Opened *opened, const Library *library, const SceneKind *kind, Error *error);
void opened_free(Opened *opened);

// The scene's title, or else its file's name.
const char *opened_title(const Opened *opened);

// For a timeline that takes over the recording, and checks it to its last hash.
TimelineSetup opened_timeline_setup(Opened *opened);

// What to say when a replay's hash differs at `tick`.
void opened_explain_desync(const Opened *opened, int64_t tick, Error *error);
