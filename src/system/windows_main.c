// Where the program starts on Windows: it gives main UTF-8 arguments and somewhere to print.
#include "system/windows_path.h"

#include <io.h>
#include <stdlib.h>

int main(int count, char **arguments);
int wmain(int count, wchar_t **wide);

// The prompt leaves *.json for the C library to expand, if this asks it to.
int _dowildcard = 1; // NOLINT(bugprone-reserved-identifier)

static bool is_connected(FILE *stream) {
    return _fileno(stream) >= 0 &&
           GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

// The console is shared with the prompt, which must get it back as it was.
static UINT usual_code_page;
static DWORD usual_mode;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(usual_code_page);
    SetConsoleMode((HANDLE)_get_osfhandle(_fileno(stderr)), usual_mode);
}

// A program with windows gets no console, but may join the one that it was started from.
static void join_console(void) {
    FILE *const streams[] = {stdin, stdout, stderr};
    bool was_connected[COUNT_OF(streams)];
    for (int i = 0; i < COUNT_OF(streams); i++) {
        was_connected[i] = is_connected(streams[i]);
    }
    if (GetConsoleOutputCP() == 0 && !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(streams); i++) {
        if (!was_connected[i]) {
            freopen(i == 0 ? "CONIN$" : "CONOUT$", i == 0 ? "r" : "w+", streams[i]);
        }
    }
    HANDLE errors = (HANDLE)_get_osfhandle(_fileno(stderr));
    if (GetConsoleMode(errors, &usual_mode)) {
        SetConsoleMode(errors, usual_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    usual_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

// Into a file that goes when it is closed.
static bool keep_errors(void) {
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH];
    return GetTempPathW(COUNT_OF(folder), folder) > 0 &&
           GetTempFileNameW(folder, L"car", 0, path) && _wfreopen(path, L"w+bD", stderr);
}

static void show_errors(void) {
    char message[1024] = "";
    wchar_t wide[sizeof message];
    rewind(stderr);
    if (fread(message, 1, sizeof message - 1, stderr) > 0 &&
        MultiByteToWideChar(CP_UTF8, 0, message, -1, wide, COUNT_OF(wide)) > 0) {
        MessageBoxW(NULL, wide, L"Carom", MB_ICONERROR);
    }
}

int wmain(int count, wchar_t **wide) {
    join_console();
    // A double click, or a file dropped on the icon: nobody would see why it failed.
    bool is_unheard = count <= 2 && !is_connected(stdout) && !is_connected(stderr) && keep_errors();
    char **arguments = calloc((size_t)count + 1, sizeof *arguments);
    for (int i = 0; i < count; i++) {
        Text argument = {0};
        text_add_wide(&argument, wide[i]);
        if (!arguments || argument.failed) {
            fputs("carom: there is not enough memory\n", stderr);
            return EXIT_FAILURE;
        }
        arguments[i] = argument.bytes ? argument.bytes : "";
    }
    int status = main(count, arguments);
    if (is_unheard && status != EXIT_SUCCESS) {
        show_errors();
    }
    return status;
}
