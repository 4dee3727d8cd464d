// A whole text file in memory, as UTF-8 with every line ending in \n, however it was saved.
// A Source owns its text and borrows its name.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

#define SOURCE_LIMIT_MIB 64

typedef struct Source {
    const char *name;
    Text text;
} Source;

// Reads UTF-8 or UTF-16, and takes anything else for Windows-1252. The path `-` is standard input.
// Free it even on failure.
bool source_read(Source *source, const char *path, Error *error);
bool source_from_bytes(Source *source, const char *name, const void *bytes, size_t size,
                       Error *error);
void source_free(Source *source);

Place source_place(const Source *source, size_t offset);
