#include "app/cli/console.h"

#include "system/system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Outcome console_print(Text *text) {
    errno = ENOMEM;
    bool written = !text->failed &&
                   fwrite(text_string(text), 1, text->length, stdout) == text->length &&
                   fflush(stdout) == 0;
    if (!written) {
        fprintf(stderr, "carom: cannot write to standard output: %s\n", strerror(errno));
    }
    text_free(text);
    return written ? OUTCOME_SUCCESS : OUTCOME_FAILURE;
}

void console_note(const Text *note) {
    if (note->length > 0) {
        fprintf(stderr, "%s\n", note->bytes);
    }
}

Outcome console_fail(const Error *error) {
    fprintf(stderr, "%s\n", error->message);
    return OUTCOME_FAILURE;
}

Outcome console_usage(const Error *error) {
    fprintf(stderr, "carom: %s\nFor usage, run `carom --help`.\n", error->message);
    return OUTCOME_USAGE;
}

ProgressLine progress_begin(const char *noun, int64_t total) {
    system_catch_interrupt();
    return (ProgressLine){noun, total, system_seconds() + 1,
                          .on_terminal = system_is_terminal(stderr)};
}

bool progress_update(ProgressLine *progress, int64_t count, Error *error) {
    if (progress->on_terminal && system_seconds() >= progress->next_time) {
        fprintf(stderr, "\r%s %" PRId64 " of %" PRId64 " (%.0f%%)\033[K", progress->noun, count,
                progress->total, 100.0 * (double)count / (double)progress->total);
        progress->next_time = system_seconds() + 0.2;
        progress->shown = true;
    }
    return !system_is_interrupted() ||
           error_set(error, "carom: interrupted at %s %" PRId64, progress->noun, count);
}

void progress_end(ProgressLine *progress) {
    if (progress->shown) {
        fputs("\r\033[K", stderr);
        progress->shown = false;
    }
}
