// Folders and files on Windows.
#include "system/windows_path.h"

#include "base/hash.h"

#include <errno.h>
#include <io.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>

// A FILETIME counts tenths of a microsecond from 1601.
#define FILETIME_RATE 10000000
#define FILETIME_TO_1970 11644473600

bool system_program_folder(Text *path) {
    WidePath program;
    DWORD length = GetModuleFileNameW(NULL, program.text, LONGEST_PATH);
    if (length == 0 || length >= LONGEST_PATH) {
        return false;
    }
    wcsrchr(program.text, L'\\')[1] = L'\0';
    text_add_wide_path(path, program.text);
    return !path->failed;
}

static bool add_known_folder(Text *path, int which) {
    wchar_t folder[MAX_PATH];
    if (FAILED(SHGetFolderPathW(NULL, which | CSIDL_FLAG_CREATE, NULL, 0, folder))) {
        return false;
    }
    text_add_wide_path(path, folder);
    text_add(path, "/");
    return !path->failed;
}

bool system_home_folder(Text *path) {
    return add_known_folder(path, CSIDL_PROFILE);
}

bool system_user_folder(Text *path) {
    size_t start = path->length;
    if (!add_known_folder(path, CSIDL_APPDATA)) {
        return false;
    }
    text_add(path, "carom/");
    return !path->failed && system_make_folder(path->bytes + start);
}

bool system_make_folder(const char *path) {
    WidePath folder = wide_path(path);
    for (wchar_t *slash = wcschr(folder.text, L'\\'); slash; slash = wcschr(slash + 1, L'\\')) {
        *slash = L'\0';
        CreateDirectoryW(folder.text, NULL);
        *slash = L'\\';
    }
    return system_file_info(path).type == FILE_FOLDER;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(text_string(a), text_string(b));
}

void system_list_folder(const char *folder, const char *suffix, List *paths) {
    int first = paths->count;
    Text name = {0};
    text_format(&name, "%s*", folder);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(text_string(&name)).text, &entry);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        text_cut(&name, 0);
        text_add_wide(&name, entry.cFileName);
        bool is_hidden =
            entry.cFileName[0] == L'.' || entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN;
        Text *path = !is_hidden && text_has_suffix(text_string(&name), suffix)
                         ? list_push(paths, sizeof *path)
                         : NULL;
        if (path) {
            text_format(path, "%s%s", folder, text_string(&name));
        }
    }
    if (search != INVALID_HANDLE_VALUE) {
        FindClose(search);
    }
    if (paths->count > first) {
        qsort(list_at(paths, first, sizeof(Text)), (size_t)(paths->count - first), sizeof(Text),
              compare_paths);
    }
    text_free(&name);
}

// Wine knows nothing but the number of a file that a Unix shell opened for the program.
static bool describe(HANDLE file, BY_HANDLE_FILE_INFORMATION *status) {
    FILE_ID_INFO id;
    if (GetFileInformationByHandle(file, status)) {
        return true;
    }
    if (!GetFileInformationByHandleEx(file, FileIdInfo, &id, sizeof id)) {
        return false;
    }
    *status = (BY_HANDLE_FILE_INFORMATION){0};
    memcpy(&status->nFileIndexLow, id.FileId.Identifier, sizeof(DWORD));
    memcpy(&status->nFileIndexHigh, id.FileId.Identifier + sizeof(DWORD), sizeof(DWORD));
    return true;
}

// `status` is filled in for what is on a disk, even behind the name of a stream.
static FileType look_at(const char *path, BY_HANDLE_FILE_INFORMATION *status, bool *is_on_disk) {
    *is_on_disk = false;
    int stream = stream_of_path(path);
    WidePath wide = wide_path(path);
    if (wide_is_device(&wide)) {
        return FILE_STREAM; // opening a pipe would use up its one caller
    }
    HANDLE file = stream == NOT_A_STREAM ? open_to_ask(wide.text) : (HANDLE)_get_osfhandle(stream);
    if (file == INVALID_HANDLE_VALUE) {
        fail_with_last_error();
        return errno == ENOENT ? FILE_ABSENT : FILE_UNREACHABLE;
    }
    *is_on_disk = GetFileType(file) == FILE_TYPE_DISK && describe(file, status);
    if (stream == NOT_A_STREAM) {
        CloseHandle(file);
    }
    if (stream != NOT_A_STREAM || !*is_on_disk) {
        return FILE_STREAM;
    }
    return status->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_PLAIN;
}

static int64_t join_halves(DWORD high, DWORD low) {
    return (int64_t)((uint64_t)high << 32 | low);
}

static HANDLE open_to_read(const char *path) {
    // Sharing all lets other programs save or remove the file meanwhile.
    return CreateFileW(wide_path(path).text, GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

FileInfo system_file_info(const char *path) {
    BY_HANDLE_FILE_INFORMATION status;
    bool is_on_disk = false;
    FileInfo info = {look_at(path, &status, &is_on_disk)};
    info.is_readable = info.type == FILE_STREAM;
    if (!is_on_disk) {
        return info;
    }
    int64_t written =
        join_halves(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime);
    info.size = join_halves(status.nFileSizeHigh, status.nFileSizeLow);
    info.modified = written / FILETIME_RATE - FILETIME_TO_1970;
    if (info.type != FILE_STREAM) {
        HANDLE file = open_to_read(path);
        info.is_readable = file != INVALID_HANDLE_VALUE && CloseHandle(file);
    }
    if (info.type == FILE_PLAIN) {
        const int64_t marks[] = {join_halves(status.nFileIndexHigh, status.nFileIndexLow),
                                 info.size, written};
        info.stamp = hash_bytes(0, marks, sizeof marks) | 1;
    }
    return info;
}

bool system_real_path(const char *path, Text *real) {
    WidePath found = wide_real_path(path);
    text_add_wide_path(real, found.text);
    return found.text[0] != L'\0' && !real->failed;
}

// Letter case means nothing in a path.
static bool same_start(const WidePath *a, const WidePath *b, size_t length) {
    return length > 0 && wcslen(a->text) >= length && wcslen(b->text) >= length &&
           CompareStringOrdinal(a->text, (int)length, b->text, (int)length, TRUE) == CSTR_EQUAL;
}

bool system_is_inside(const char *path, const char *folder) {
    WidePath inner = wide_real_path(path);
    WidePath outer = wide_real_path(folder);
    size_t length = wcslen(outer.text);
    length -= length > 0 && outer.text[length - 1] == L'\\';
    return same_start(&inner, &outer, length) && inner.text[length] == L'\\';
}

bool system_same_file(const char *a, const char *b) {
    int streams[] = {stream_of_path(a), stream_of_path(b)};
    if (streams[0] != NOT_A_STREAM &&
        (streams[0] == streams[1] || (streams[0] > 0 && streams[1] > 0))) {
        return false;
    }
    BY_HANDLE_FILE_INFORMATION one;
    BY_HANDLE_FILE_INFORMATION other;
    bool on_disk[2];
    FileType types[] = {look_at(a, &one, &on_disk[0]), look_at(b, &other, &on_disk[1])};
    // Some network drives number every file 0.
    if (on_disk[0] && on_disk[1] && (one.nFileIndexHigh | one.nFileIndexLow) != 0) {
        // A stream may not know its volume.
        bool same_volume = one.dwVolumeSerialNumber == other.dwVolumeSerialNumber ||
                           one.dwVolumeSerialNumber == 0 || other.dwVolumeSerialNumber == 0;
        return types[0] != FILE_FOLDER && same_volume &&
               one.nFileIndexHigh == other.nFileIndexHigh &&
               one.nFileIndexLow == other.nFileIndexLow;
    }
    if (types[0] == FILE_STREAM || types[1] == FILE_STREAM) {
        return false;
    }
    WidePath first = wide_real_path(a);
    WidePath second = wide_real_path(b);
    size_t length = wcslen(first.text);
    return length == wcslen(second.text) && same_start(&first, &second, length);
}

FILE *system_open(const char *path) {
    int descriptor = stream_of_path(path);
    if (descriptor != NOT_A_STREAM) {
        return stream_of_descriptor(_dup(descriptor), "rb");
    }
    return stream_of_handle(open_to_read(path), "rb");
}

bool system_remove(const char *path) {
    return DeleteFileW(wide_path(path).text) || fail_with_last_error();
}
