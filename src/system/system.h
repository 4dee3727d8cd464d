// All that Carom asks of the operating system, with one source file for each system. Paths are
// UTF-8, with slashes. A function that gives a path appends it to the caller's Text; one that fails
// leaves the cause in errno.
#pragma once

#include "base/list.h"
#include "base/text.h"

#include <stdint.h>
#include <stdio.h>

#ifdef __EMSCRIPTEN__
#define SYSTEM_IS_BROWSER true
#else
#define SYSTEM_IS_BROWSER false
#endif

// In a browser, a file that is written into this folder comes out as a download.
#define SYSTEM_DOWNLOADS "/downloads/"

// ---- Clocks

// Seconds since some fixed moment; never runs backward.
double system_seconds(void);
void system_sleep(double seconds);

typedef struct Date {
    char text[32];
} Date;

// Calendar times are seconds since 1970. A date is local, and `format` is strftime's.
int64_t system_now(void);
Date system_date(int64_t moment, const char *format);

// ---- The process

// Makes a closed pipe or a file size limit a failed write, and not the program's death.
void system_start(void);

// From now on the first Ctrl+C, or request to end, is only noted.
void system_catch_interrupt(void);
bool system_is_interrupted(void);

// Dies as the noted request would have had it, so that a calling script stops too. Returns if there
// was none.
void system_resume_interrupt(void);

int system_core_count(void);

bool system_is_terminal(FILE *stream);

// Between these two, whatever a library prints on standard error is dropped.
int system_mute_errors(void);
void system_unmute_errors(int muted);

// Until it ends, this process holds a lock under its id in the file at `path`. The id alone would
// not show that it lives: after a power cut, it is some other program's. Use one path throughout.
long system_process_id(void);
void system_hold_lock(const char *path);
bool system_is_lock_held(const char *path, long process_id); // by another process

// ---- Text

typedef enum Encoding {
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_WINDOWS_1252,
} Encoding;

// Rewrites `text` as UTF-8. What means nothing in the encoding becomes U+FFFD.
void system_decode(Text *text, Encoding encoding);

// ---- Folders, whose paths end in a slash

bool system_program_folder(Text *path);
bool system_home_folder(Text *path);
bool system_user_folder(Text *path); // for Carom's own data; creates it

// Creates the folder, and any above it, unless they exist.
bool system_make_folder(const char *path);

// Appends to `paths`, a list of Text, each path in the folder that has this suffix and is not
// hidden, in order of name.
void system_list_folder(const char *folder, const char *suffix, List *paths);

// ---- Files

#define SYSTEM_STDIN "/dev/stdin"
#define SYSTEM_STDOUT "/dev/stdout"
#define SYSTEM_STDERR "/dev/stderr"

typedef enum FileType {
    FILE_ABSENT,
    FILE_PLAIN,
    FILE_FOLDER,
    FILE_STREAM,      // a device, a pipe, or a name for something open, such as SYSTEM_STDOUT
    FILE_UNREACHABLE, // a folder on the way is forbidden, or is none
} FileType;

typedef struct FileInfo {
    FileType type;
    bool is_readable;
    int64_t size, modified;
    uint64_t stamp; // changes whenever the file does; 0 unless it is plain
} FileInfo;

FileInfo system_file_info(const char *path);

static inline bool system_exists(const char *path) {
    FileType type = system_file_info(path).type;
    return type != FILE_ABSENT && type != FILE_UNREACHABLE;
}

// The whole path, with no links or dots. The file need not exist, but its folder must.
bool system_real_path(const char *path, Text *real);

// Whether the file is, or would be, in this folder or in one below it.
bool system_is_inside(const char *path, const char *folder);

// Whether both are, or would be, one plain file, however they are named, so that writing one harms
// the other. Two streams that are already open for writing only add to a file, so they never are.
bool system_same_file(const char *a, const char *b);

FILE *system_open(const char *path); // to read
bool system_remove(const char *path);
bool system_rename(const char *from, const char *to);

// A file being written. It is a draft beside its target, which it replaces whole or not at all; a
// stream is added to directly. Drafts that a killed program left in that folder are cleared away.
typedef struct Replacement {
    Text target, draft;
} Replacement;

// The file gets the permissions of `model`, if that exists. A zeroed Replacement is ready, and one
// of the other two calls must follow this one, even when it fails.
FILE *system_replace_begin(Replacement *replacement, const char *path, const char *model);
bool system_replace_commit(Replacement *replacement, FILE *file);
void system_replace_cancel(Replacement *replacement, FILE *file);
