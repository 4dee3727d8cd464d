// Safe saves on Windows.
#include "system/draft.h"
#include "system/windows_path.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOVE_TRIES = 40,
    MOVE_PAUSE_MS = 25,
};

// A file cannot be replaced while it is open, and virus scanners and indexers open each new one for
// a moment.
bool system_rename(const char *from, const char *to) {
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_path(from).text, wide_path(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        fail_with_last_error();
        if (errno != EACCES || tries == MOVE_TRIES) {
            return false;
        }
        Sleep(MOVE_PAUSE_MS);
    }
}

// A draft is open for as long as its writer lives, and only one that is not can be opened unshared.
static void clear_stale_drafts(const char *target) {
    int folder = (int)(path_name(target) - target);
    Text path = {0};
    text_format(&path, "%.*s" DRAFT_PREFIX "*", folder, target);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(text_string(&path)).text, &entry);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        text_cut(&path, (size_t)folder);
        text_add_wide(&path, entry.cFileName);
        if (draft_is_name(path_name(text_string(&path)))) {
            HANDLE draft =
                CreateFileW(wide_path(text_string(&path)).text, DELETE, 0, NULL, OPEN_EXISTING,
                            FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
            if (draft != INVALID_HANDLE_VALUE) {
                CloseHandle(draft);
            }
        }
    }
    if (search != INVALID_HANDLE_VALUE) {
        FindClose(search);
    }
    text_free(&path);
}

// Who may do what with the file; NULL when that is unknown. The caller frees it.
static void *read_permissions(const char *path) {
    WidePath wide = wide_path(path);
    DWORD size = 0;
    GetFileSecurityW(wide.text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *permissions = size > 0 ? malloc(size) : NULL;
    if (permissions &&
        !GetFileSecurityW(wide.text, DACL_SECURITY_INFORMATION, permissions, size, &size)) {
        free(permissions);
        return NULL;
    }
    return permissions;
}

static FILE *create_draft(Replacement *replacement, const char *model) {
    SECURITY_ATTRIBUTES security = {sizeof security, read_permissions(model)};
    FILE *draft = NULL;
    errno = EEXIST;
    for (int attempt = 0; !draft && errno == EEXIST && attempt < MAX_DRAFTS; attempt++) {
        draft_name_next(&replacement->draft, text_string(&replacement->target));
        draft = stream_of_handle(CreateFileW(wide_path(text_string(&replacement->draft)).text,
                                             GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                             &security, CREATE_NEW, 0, NULL),
                                 "wb");
    }
    if (!draft) {
        text_cut(&replacement->draft, 0);
    }
    free(security.lpSecurityDescriptor);
    return draft;
}

// Windows would put "Level 1: ramp.json" into a hidden stream of "Level 1", and "nul.json" nowhere.
static bool is_misread(const char *path, const WidePath *target) {
    return wide_is_device(target) ? strchr(path_name(path), '.') != NULL
                                  : wcspbrk(wcsrchr(target->text, L'\\'), L":*?\"<>|") != NULL;
}

FILE *system_replace_begin(Replacement *replacement, const char *path, const char *model) {
    if (stream_of_path(path) != NOT_A_STREAM) {
        return stream_of_descriptor(_dup(stream_of_path(path)), "wb");
    }
    WidePath target = wide_real_path(path);
    if (target.text[0] == L'\0') {
        return NULL;
    }
    if (is_misread(path, &target)) {
        errno = EINVAL;
        return NULL;
    }
    if (wide_is_device(&target)) {
        return stream_of_handle(
            CreateFileW(target.text, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL), "wb");
    }
    DWORD marks = GetFileAttributesW(target.text);
    if (marks != INVALID_FILE_ATTRIBUTES &&
        marks & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) {
        errno = marks & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : EACCES;
        return NULL;
    }
    text_add_wide_path(&replacement->target, target.text);
    clear_stale_drafts(text_string(&replacement->target));
    return create_draft(replacement, model);
}

bool system_replace_commit(Replacement *replacement, FILE *file) {
    // Renamed while it is still open, so that nobody takes it for stale.
    bool done = fflush(file) == 0 &&
                (replacement->draft.length == 0 ||
                 (_commit(_fileno(file)) == 0 &&
                  system_rename(replacement->draft.bytes, text_string(&replacement->target))));
    if (done) {
        text_cut(&replacement->draft, 0);
    }
    system_replace_cancel(replacement, file);
    return done;
}
