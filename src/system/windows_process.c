// Clocks, the console, interrupts and locks on Windows.
#include "system/windows_path.h"

#include <fcntl.h>
#include <io.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

double system_seconds(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

void system_sleep(double seconds) {
    Sleep((DWORD)ceil(seconds * 1e3));
}

int system_core_count(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

int64_t system_now(void) {
    return time(NULL);
}

Date system_date(int64_t moment, const char *format) {
    Date date;
    struct tm local;
    bool known = localtime_s(&local, &(time_t){moment}) == 0 &&
                 strftime(date.text, sizeof date.text, format, &local) > 0;
    return known ? date : (Date){""};
}

bool system_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return _fileno(stream) >= 0 && GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

// Bytes go in and out as they are, with no CR added and no end at Ctrl+Z.
void system_start(void) {
    _setmode(_fileno(stdin), system_is_terminal(stdin) ? _O_TEXT : _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

static volatile bool is_interrupted;

// On a thread of its own. When the console closes, the process ends as soon as this returns.
static BOOL WINAPI note_interrupt(DWORD cause) {
    bool is_first = !is_interrupted;
    is_interrupted = true;
    if (cause != CTRL_C_EVENT && cause != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return is_first;
}

void system_catch_interrupt(void) {
    SetConsoleCtrlHandler(note_interrupt, FALSE); // never twice
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool system_is_interrupted(void) {
    return is_interrupted;
}

void system_resume_interrupt(void) {
    if (is_interrupted) {
        exit((int)STATUS_CONTROL_C_EXIT);
    }
}

// No library chatters here.
int system_mute_errors(void) {
    return -1;
}

void system_unmute_errors(int muted) {
    (void)muted;
}

long system_process_id(void) {
    return (long)GetCurrentProcessId();
}

static HANDLE open_locks(const char *path) {
    return CreateFileW(wide_path(path).text, GENERIC_READ, SHARE_ALL, NULL, OPEN_ALWAYS, 0, NULL);
}

static bool lock_byte(HANDLE locks, long place, DWORD manner) {
    return LockFileEx(locks, manner | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &(OVERLAPPED){.Offset = (DWORD)place});
}

// The path may name a new file since the last call.
void system_hold_lock(const char *path) {
    static HANDLE held;
    HANDLE locks = open_locks(path);
    if (locks != INVALID_HANDLE_VALUE) {
        lock_byte(locks, system_process_id(), 0);
        if (held) {
            CloseHandle(held);
        }
        held = locks;
    }
}

bool system_is_lock_held(const char *path, long process_id) {
    HANDLE locks = process_id == system_process_id() ? INVALID_HANDLE_VALUE : open_locks(path);
    if (locks == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool is_held = !lock_byte(locks, process_id, LOCKFILE_EXCLUSIVE_LOCK);
    UnlockFile(locks, (DWORD)process_id, 0, 1, 0);
    CloseHandle(locks);
    return is_held;
}
