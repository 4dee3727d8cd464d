#include "base/error.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

void error_write(Error *error, const char *format, ...) {
    // Written aside first, so that the old message may be one of the arguments.
    Error fresh;
    PRINT_ARGUMENTS(fresh.message, format);
    *error = fresh;
}

// A cause quotes the file. It may have cut a character in two, or hold controls, which would break
// the line or command the terminal.
static void make_plain(Error *error) {
    Error plain = {""};
    size_t used = 0;
    const unsigned char *next = (const unsigned char *)error->message;
    while (*next && used + sizeof "\\x00" < sizeof plain.message) {
        size_t length = utf8_decode((const char *)next, NULL);
        if (*next < ' ' || *next == 0x7f) {
            used += (size_t)snprintf(plain.message + used, sizeof "\\x00", "\\x%02x", *next);
        } else {
            memcpy(plain.message + used, next, length);
            used += length;
        }
        next += length > 0 ? length : 1;
    }
    *error = plain;
}

void error_locate(Error *error, Place place) {
    make_plain(error);
    if (place.line > 0) {
        error_write(error, "%s:%d:%d: %s", place.file, place.line, place.column, error->message);
    } else {
        error_write(error, "%s: %s", place.file, error->message);
    }
}
