// The six readers, each behind one call that takes any bytes at all. A refusal must name its place,
// and whatever loads is exercised. A broken promise aborts.
#pragma once

#include "formats/source.h"
#include "sim/kind.h"

typedef enum Reader {
    READER_SCENE,
    READER_SCRIPT,
    READER_REPLAY,
    READER_CSV,
    READER_GEOJSON,
    READER_GPX,
    READER_COUNT
} Reader;

extern const char *const reader_names[READER_COUNT];

// Whether the bytes loaded.
bool reader_try(Reader reader, const void *bytes, size_t size);

// The shipped scene that a script's first line names, as in `# laser/classic`, or else the first
// kind's classic one. The caller owns it.
Document *script_scene(const Source *script);
