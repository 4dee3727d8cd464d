#include "app/console.h"

#include "system/system.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// A signal handler can reach nothing but a static.
static volatile sig_atomic_t interruption;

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

Outcome console_fail(const Error *error) {
    fprintf(stderr, "%s\n", error->message);
    return OUTCOME_FAILURE;
}

Outcome console_usage(const Error *error) {
    fprintf(stderr, "carom: %s\nFor usage, run `carom --help`.\n", error->message);
    return OUTCOME_USAGE;
}

static void note_interruption(int number) {
    interruption = number;
}

Progress progress_begin(int64_t total) {
    // The handler is used once, so a second Ctrl+C kills at once.
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // A terminal that closes must leave no half-written file either, but nohup has its way.
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
    return (Progress){total, system_seconds() + 1, .on_terminal = isatty(STDERR_FILENO)};
}

bool progress_update(Progress *progress, int64_t tick, Error *error) {
    if (progress->on_terminal && system_seconds() >= progress->next_time) {
        fprintf(stderr, "\rtick %" PRId64 " of %" PRId64 " (%.0f%%)\033[K", tick, progress->total,
                100.0 * (double)tick / (double)progress->total);
        progress->next_time = system_seconds() + 0.2;
        progress->shown = true;
    }
    return interruption == 0 || error_set(error, "carom: interrupted at tick %" PRId64, tick);
}

void progress_end(Progress *progress) {
    if (progress->shown) {
        fputs("\r\033[K", stderr);
        progress->shown = false;
    }
}

int progress_interruption(void) {
    return interruption;
}
