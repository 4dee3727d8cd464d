// Replay files: a scene, its actions and periodic hashes, as text that needs no other file.
#pragma once

#include "formats/source.h"
#include "sim/kind.h"
#include "sim/recording.h"

#define REPLAY_FORMAT_VERSION 1

// Owns its document and recording.
typedef struct Replay {
    Document *document;
    Recording recording;
    int64_t physics_version;
    bool is_whole;       // false when the file was cut short after its scene
    uint64_t final_hash; // at `recording.end`, after that tick's actions
} Replay;

bool replay_is_one(const Source *source);

// Free it even on failure.
bool replay_read(const Source *source, const Registry *registry, Replay *replay, Error *error);
void replay_free(Replay *replay);

// The run from its start to where `sim` stands. `title` is for a document that has none.
void replay_write(const Sim *sim, const Recording *recording, const char *title, Text *out);
bool replay_save(const Sim *sim, const Recording *recording, const char *title, const char *path,
                 Error *error);
