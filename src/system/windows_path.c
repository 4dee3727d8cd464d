#include "system/windows_path.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define LITERAL L"\\\\?\\"
#define LITERAL_SHARE L"\\\\?\\UNC\\"
#define DEVICE L"\\\\.\\"

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

WidePath wide_path(const char *path) {
    WidePath given;
    WidePath full;
    path = strcmp(path, "/dev/null") == 0 ? "NUL" : path;
    DWORD room = LONGEST_PATH - (DWORD)wcslen(LITERAL_SHARE);
    DWORD length = MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, LONGEST_PATH) > 0
                       ? GetFullPathNameW(given.text, room, full.text, NULL)
                       : 0;
    if (length == 0 || length >= room) {
        return (WidePath){L""};
    }
    if (starts_with(full.text, LITERAL) || wide_is_device(&full)) {
        return full;
    }
    bool is_shared = starts_with(full.text, L"\\\\");
    wcscpy(given.text, is_shared ? LITERAL_SHARE : LITERAL);
    wcscat(given.text, full.text + (is_shared ? 2 : 0));
    return given;
}

bool wide_is_device(const WidePath *path) {
    return starts_with(path->text, DEVICE);
}

HANDLE open_to_ask(const wchar_t *path) {
    return CreateFileW(path, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

// Some drivers cannot give a final path, and then the one that was opened has to do.
static bool follow_links(WidePath *path) {
    HANDLE file = open_to_ask(path->text);
    if (file == INVALID_HANDLE_VALUE) {
        return fail_with_last_error();
    }
    WidePath final;
    DWORD length = GetFinalPathNameByHandleW(file, final.text, LONGEST_PATH, 0);
    if (length > 0 && length < LONGEST_PATH) {
        *path = final;
    }
    CloseHandle(file);
    return true;
}

WidePath wide_real_path(const char *path) {
    WidePath whole = wide_path(path);
    if (wide_is_device(&whole) || follow_links(&whole) || whole.text[0] == L'\0') {
        return whole;
    }
    WidePath real = whole;
    size_t folder = (size_t)(wcsrchr(whole.text, L'\\') + 1 - whole.text);
    real.text[folder] = L'\0';
    if (!follow_links(&real)) {
        return (WidePath){L""};
    }
    size_t length = wcslen(real.text);
    length -= real.text[length - 1] == L'\\';
    if (length + wcslen(whole.text + folder - 1) >= LONGEST_PATH) {
        errno = ENAMETOOLONG;
        return (WidePath){L""};
    }
    wcscpy(real.text + length, whole.text + folder - 1);
    return real;
}

void text_add_wide_path(Text *text, const wchar_t *path) {
    size_t start = text->length;
    if (starts_with(path, LITERAL_SHARE)) {
        text_add(text, "//");
        path += wcslen(LITERAL_SHARE);
    } else if (starts_with(path, LITERAL)) {
        path += wcslen(LITERAL);
    }
    text_add_wide(text, path);
    for (size_t i = start; i < text->length; i++) {
        text->bytes[i] = text->bytes[i] == '\\' ? '/' : text->bytes[i];
    }
}

int stream_of_path(const char *path) {
    static const char *const names[] = {SYSTEM_STDIN, SYSTEM_STDOUT, SYSTEM_STDERR};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(path, names[i]) == 0) {
            return i;
        }
    }
    return NOT_A_STREAM;
}

FILE *stream_of_descriptor(int descriptor, const char *mode) {
    FILE *file = descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
    if (!file && descriptor >= 0) {
        _close(descriptor);
    }
    return file;
}

FILE *stream_of_handle(HANDLE file, const char *mode) {
    if (file == INVALID_HANDLE_VALUE) {
        fail_with_last_error();
        return NULL;
    }
    return stream_of_descriptor(_open_osfhandle((intptr_t)file, _O_BINARY), mode);
}

bool fail_with_last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        errno = EACCES;
        break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_WRITE_PROTECT:
        errno = EROFS;
        break;
    case ERROR_FILENAME_EXCED_RANGE:
        errno = ENAMETOOLONG;
        break;
    case ERROR_INVALID_NAME:
        errno = EINVAL;
        break;
    default:
        errno = EIO;
    }
    return false;
}
