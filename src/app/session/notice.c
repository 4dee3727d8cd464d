#include "app/session/notice.h"

#include <stdarg.h>
#include <stdio.h>

#define MESSAGE_SECONDS 4.0
#define ERROR_SECONDS 15.0

void notice_tell(Notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text.message, sizeof notice->text.message, format, arguments);
    va_end(arguments);
    notice->is_error = false;
    notice->seconds = MESSAGE_SECONDS;
}

void notice_error(Notice *notice, const Error *error) {
    fprintf(stderr, "%s\n", error->message);
    *notice = (Notice){*error, true, ERROR_SECONDS};
}
