// The command line. Options borrows the arguments' text and owns its lists.
#pragma once

#include "app/files/opened.h"
#include "base/error.h"
#include "base/list.h"
#include "base/text.h"

#include <stdint.h>

typedef enum Outcome {
    OUTCOME_SUCCESS = 0,
    OUTCOME_FAILURE = 1, // a bad file, a failed write or a replay that differs
    OUTCOME_USAGE = 2,
} Outcome;

typedef enum Command {
    COMMAND_PLAY,
    COMMAND_RUN,
    COMMAND_SWEEP,
    COMMAND_CHECK,
    COMMAND_VERIFY,
    COMMAND_LIST,
    COMMAND_REFERENCE,
    COMMAND_SCHEMA,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

enum {
    DEFAULT_TICKS = 600
};

typedef struct Options {
    Command command;
    List files;                // of const char *
    List overrides;            // of const char *, each PATH=VALUE
    List variations, measures; // of const char *
    char seed_override[64];
    int64_t ticks, seek; // -1 when not given
    int64_t history_mib;
    int threads; // 0 when not given
    int width, height;
    bool xray, bare;
    const char *input, *screenshot, *gif, *trace, *save, *record; // NULL when not given
} Options;

// Free it even on failure.
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);

void options_write_help(Text *out);

// How many steps to run: as asked, or else all of a replay, or else the default.
int64_t options_ticks(const Options *options, const Opened *opened);

static inline const char *options_file(const Options *options, int index) {
    return ((const char *const *)options->files.items)[index];
}
