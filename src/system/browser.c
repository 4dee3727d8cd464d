// The system in a browser, where files are the page's: see web/page/files.js. There are no links,
// permissions or signals, and each tab is a process.
#include "system/system.h"

#include <emscripten.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
EM_JS(long, system_process_id, (void), { return Module.files.tab; })
EM_JS(bool, page_tab_lives, (long tab), { return Module.files.otherTabs.includes(tab); })
EM_JS(char *, page_resolve, (const char *path), {
    return allocateUTF8(Module.files.resolve(UTF8ToString(path)));
})
EM_JS(char *, page_list, (const char *folder), {
    return allocateUTF8(Module.files.list(UTF8ToString(folder)).join("/"));
})
EM_JS(bool, page_describe, (const char *path, double *facts), {
    const file = Module.files.describe(UTF8ToString(path));
    if (file) HEAPF64.set([file.size, file.modified, file.stamp], facts / 8);
    return !!file;
})
EM_JS(char *, page_read, (const char *path, size_t *size), {
    const bytes = Module.files.read(UTF8ToString(path));
    const copy = bytes ? _malloc(bytes.length + 1) : 0;
    if (copy) {
        HEAPU8.set(bytes, copy);
        HEAPU32[size / 4] = bytes.length;
    }
    return copy;
})
EM_JS(int, page_write, (const char *path, const char *bytes, size_t size), {
    return Module.files.write(UTF8ToString(path), HEAPU8.slice(bytes, bytes + size));
})
EM_JS(bool, system_remove, (const char *path), { return Module.files.remove(UTF8ToString(path)); })
EM_JS(bool, system_rename, (const char *from, const char *to), {
    return Module.files.rename(UTF8ToString(from), UTF8ToString(to));
})
// clang-format on

void system_sleep(double seconds) {
    (void)seconds; // a page cannot
}

double system_seconds(void) {
    return emscripten_get_now() * 1e-3;
}

int system_core_count(void) {
    return 1; // threads would need headers that a static host does not send
}

void system_start(void) {
}

void system_catch_interrupt(void) {
}

bool system_is_interrupted(void) {
    return false;
}

void system_resume_interrupt(void) {
}

bool system_is_terminal(FILE *stream) {
    (void)stream;
    return false;
}

int system_mute_errors(void) {
    return -1;
}

void system_unmute_errors(int muted) {
    (void)muted;
}

// The page took its lock before the game started.
void system_hold_lock(const char *path) {
    (void)path;
}

bool system_is_lock_held(const char *path, long process_id) {
    (void)path;
    return page_tab_lives(process_id);
}

bool system_program_folder(Text *path) {
    text_add(path, "/");
    return !path->failed;
}

bool system_home_folder(Text *path) {
    (void)path;
    return false;
}

bool system_user_folder(Text *path) {
    text_add(path, "/browser/");
    return !path->failed;
}

// A folder is only the start of its files' names.
bool system_make_folder(const char *path) {
    (void)path;
    return true;
}

void system_list_folder(const char *folder, const char *suffix, List *paths) {
    char *names = page_list(folder);
    char *rest = NULL;
    for (char *name = names ? strtok_r(names, "/", &rest) : NULL; name;
         name = strtok_r(NULL, "/", &rest)) {
        Text *path = text_has_suffix(name, suffix) ? list_push(paths, sizeof *path) : NULL;
        if (path) {
            text_format(path, "%s%s", folder, name);
        }
    }
    free(names);
}

// A file that was picked or dropped has no stamp: like a stream, it cannot be watched or saved
// over.
FileInfo system_file_info(const char *path) {
    double facts[3];
    if (!page_describe(path, facts)) {
        errno = ENOENT;
        return (FileInfo){FILE_ABSENT};
    }
    return (FileInfo){facts[2] > 0 ? FILE_PLAIN : FILE_STREAM, true, (int64_t)facts[0],
                      (int64_t)facts[1], (uint64_t)facts[2]};
}

bool system_real_path(const char *path, Text *real) {
    char *resolved = page_resolve(path);
    text_add(real, resolved ? resolved : "");
    free(resolved);
    return real->length > 0 && !real->failed;
}

bool system_is_inside(const char *path, const char *folder) {
    Text file = {0};
    Text above = {0};
    bool inside = system_real_path(path, &file) && system_real_path(folder, &above) &&
                  strncmp(file.bytes, above.bytes, above.length) == 0 &&
                  file.bytes[above.length] == '/';
    text_free(&file);
    text_free(&above);
    return inside;
}

bool system_same_file(const char *a, const char *b) {
    Text first = {0};
    Text second = {0};
    bool same = system_real_path(a, &first) && system_real_path(b, &second) &&
                strcmp(first.bytes, second.bytes) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

FILE *system_open(const char *path) {
    size_t size = 0;
    char *bytes = page_read(path, &size);
    FILE *file = bytes ? fmemopen(NULL, size + 1, "w+") : NULL;
    if (file) {
        fwrite(bytes, 1, size, file);
        rewind(file);
    } else {
        errno = system_exists(path) ? ENOMEM : ENOENT;
    }
    free(bytes);
    return file;
}

// The draft is the file's bytes, which the page takes all at once.
FILE *system_replace_begin(Replacement *replacement, const char *path, const char *model) {
    (void)model;
    text_add(&replacement->target, path);
    return open_memstream(&replacement->draft.bytes, &replacement->draft.length);
}

bool system_replace_commit(Replacement *replacement, FILE *file) {
    static const int causes[] = {0, ENOSPC, EACCES, ENOENT}; // by files.js's Written
    int cause = fflush(file) != 0
                    ? ENOMEM
                    : causes[page_write(text_string(&replacement->target), replacement->draft.bytes,
                                        replacement->draft.length)];
    system_replace_cancel(replacement, file);
    errno = cause;
    return cause == 0;
}

void system_replace_cancel(Replacement *replacement, FILE *file) {
    if (file) {
        fclose(file);
    }
    text_free(&replacement->draft);
    text_free(&replacement->target);
}
