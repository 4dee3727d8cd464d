#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_write(Error *error, const char *format, ...) {
    // Written aside first, so that the old message may be one of the arguments.
    Error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}

void error_locate(Error *error, Place place) {
    if (place.line > 0) {
        error_write(error, "%s:%d:%d: %s", place.file, place.line, place.column, error->message);
    } else {
        error_write(error, "%s: %s", place.file, error->message);
    }
}
