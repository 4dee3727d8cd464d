// Writes a file so that a full disk or a kill leaves the old one whole: beside it, synced, then
// renamed. A device, a pipe or /dev/stdout is added to directly.
#pragma once

#include "system/system.h"

typedef struct Output {
    const char *path; // borrowed
    Replacement replacement;
    FILE *file;
    int failure; // the errno of the first write that failed
} Output;

bool output_open(Output *output, const char *path, Error *error);
void output_write(Output *output, const Text *text);

// One of these two ends every output that was opened.
bool output_finish(Output *output, Error *error);
void output_abandon(Output *output);

// Opens, writes and finishes.
bool output_save(const char *path, const Text *text, Error *error);

// Copies a file, with its bytes and permissions, to an unused name that ends in .bak.
bool output_back_up(const char *path, Text *backup, Error *error);

// Gives `stem` and `suffix` joined, with -2, -3 and so on between them if that file exists.
void output_unused_path(const char *stem, const char *suffix, Text *path);
