// Scene files: from text to a Document and back.
#pragma once

#include "formats/record_write.h"
#include "formats/source.h"
#include "sim/kind.h"

// Changes to the scene, each `PATH=VALUE`. A value that is not JSON is taken as text, and null
// removes the key or item.
typedef struct Overrides {
    const char *const *items;
    int count;
    bool at_fault; // set when reading failed because of one of them, not of the file
    Text *note;    // if given, gets a line on what was chosen or left out of a circuit's file
} Overrides;

// The caller owns the result. NULL comes with `FILE:LINE:COLUMN: cause`. `overrides` may be NULL.
Document *scene_read(const Source *source, const Registry *registry, Overrides *overrides,
                     Error *error);

// As scene_read, for text that is no circuit whatever its source is called.
Document *scene_read_json(const Source *source, const Registry *registry, Error *error);

// Appends the scene: keys in a fixed order, one object a line, and the shortest numbers.
void scene_write(const Document *document, Text *out);
bool scene_save(const Document *document, const char *path, Error *error);

// scene_write in portions. It borrows the document and the text, which nothing else may change.
typedef struct SceneWriter {
    const Document *document;
    JsonWriter json;
    int section;
    RecordCursor cursor;
} SceneWriter;

SceneWriter scene_write_begin(const Document *document, Text *out);

// Appends about `items` more of the things in the scene's lists. True once it is whole.
bool scene_write_some(SceneWriter *writer, int items);

// Whether saving over this file would lose comments, or something that cannot be read at all, so
// that it needs output_back_up first.
bool scene_needs_backup(const char *path);
