// An empty folder for a test's files. Inside it, it is the current folder and holds the user's
// folder too.
#pragma once

#include "base/text.h"

typedef struct Sandbox {
    char path[64];
    int earlier_folder;
} Sandbox;

Sandbox sandbox_enter(void);

// Removes the folder with all that is in it.
void sandbox_leave(Sandbox *sandbox);

void sandbox_write(const char *path, const char *text);

// The caller frees the text.
Text sandbox_read(const char *path);

// Fails the test unless the file holds `part`.
void sandbox_expect(const char *path, const char *part);

// How many paths match a shell pattern.
int sandbox_count(const char *pattern);
