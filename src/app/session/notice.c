#include "app/session/notice.h"

#include <stdio.h>

#define MESSAGE_SECONDS 4.0
#define ERROR_SECONDS 15.0

void notice_tell(Notice *notice, const char *format, ...) {
    PRINT_ARGUMENTS(notice->text.message, format);
    notice->is_error = false;
    notice->seconds = MESSAGE_SECONDS;
}

void notice_note(Notice *notice, const char *note) {
    if (*note) {
        fprintf(stderr, "%s\n", note);
        notice_tell(notice, "%s", note);
        notice->seconds = ERROR_SECONDS;
    }
}

void notice_error(Notice *notice, const Error *error) {
    fprintf(stderr, "%s\n", error->message);
    *notice = (Notice){*error, true, ERROR_SECONDS};
}
