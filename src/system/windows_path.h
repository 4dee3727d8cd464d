// Between Carom's paths and Windows' own, for the Windows files of this folder alone.
#pragma once

#include "base/scalar.h"
#include "system/system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

enum {
    LONGEST_PATH = 4096,
    NOT_A_STREAM = -1,
};

typedef struct WidePath {
    wchar_t text[LONGEST_PATH]; // empty when the path cannot be one
} WidePath;

// The whole path, in the form that is free of the limit of 260 characters.
WidePath wide_path(const char *path);
bool wide_is_device(const WidePath *path);

// The same with its links followed. The file need not exist, but its folder must.
WidePath wide_real_path(const char *path);

void text_add_wide(Text *text, const wchar_t *wide);
void text_add_wide_path(Text *text, const wchar_t *path); // with slashes, as the user would know it

// The descriptor that SYSTEM_STDIN or one of its fellows names.
int stream_of_path(const char *path);

// Each takes over what it is given, even when that is invalid. `mode` is "rb" or "wb".
FILE *stream_of_descriptor(int descriptor, const char *mode);
FILE *stream_of_handle(HANDLE file, const char *mode);

// Opens a file or folder only to ask about it.
HANDLE open_to_ask(const wchar_t *path);

// Puts the cause of Windows' last failure into errno. Always false.
bool fail_with_last_error(void);
