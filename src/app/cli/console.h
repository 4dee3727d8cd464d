// Standard output and error for the commands that have no window.
#pragma once

#include "app/cli/options.h"

// Writes to standard output and frees the text. A failed write is reported.
Outcome console_print(Text *text);

// Says it on standard error, unless it is empty.
void console_note(const Text *note);

// Reports the error, and gives OUTCOME_FAILURE.
Outcome console_fail(const Error *error);
Outcome console_usage(const Error *error);

// Shows how far a long run has come, when standard error is a terminal, and catches Ctrl+C.
typedef struct ProgressLine {
    const char *noun; // what is counted
    int64_t total;
    double next_time;
    bool on_terminal, shown;
} ProgressLine;

ProgressLine progress_begin(const char *noun, int64_t total);

// False, with the cause, once the user has asked to stop.
bool progress_update(ProgressLine *progress, int64_t count, Error *error);
void progress_end(ProgressLine *progress);
