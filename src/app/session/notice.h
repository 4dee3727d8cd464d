// The one message that the game shows the player for a while. A zeroed Notice shows nothing.
#pragma once

#include "base/error.h"

typedef struct Notice {
    Error text;
    bool is_error;
    double seconds; // for which it will still show
} Notice;

void notice_tell(Notice *notice, const char *format, ...) PRINTF_LIKE(2);

// Both go to standard error too, and stay longer. An empty note shows nothing.
void notice_note(Notice *notice, const char *note);
void notice_error(Notice *notice, const Error *error);

static inline bool notice_is_shown(const Notice *notice) {
    return notice->seconds > 0;
}

static inline void notice_dismiss(Notice *notice) {
    notice->seconds = 0;
}
