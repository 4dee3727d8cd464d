// A message for the user, filled in by whatever failed. The caller owns it.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#ifdef __MINGW32__ // where `printf` means Microsoft's, and not the standard one that is linked
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

// In such a function, prints its arguments into an array, as far as they fit.
#define PRINT_ARGUMENTS(array, format)                                                             \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

typedef struct Error {
    char message[2048];
} Error;

// A place in a file. Lines and columns count from 1, and columns count characters.
typedef struct Place {
    const char *file;
    int line, column;
} Place;

void error_write(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Puts `FILE:LINE:COLUMN: ` before the message, or `FILE: ` when the line is 0. What the message
// quotes is made fit to print on one line.
void error_locate(Error *error, Place place);

// Both give false, so that a failing function can `return error_set(...)`. They are macros so that
// the compiler and the analyser can see that.
#define error_set(error, ...) (error_write(error, __VA_ARGS__), error_failed())
#define error_at(error, place, ...)                                                                \
    (error_write(error, __VA_ARGS__), error_locate(error, place), error_failed())

static inline bool error_failed(void) {
    return false;
}
