// The benchmark's command line. Options borrow the strings of argv.
#pragma once

#include "workload.h"

#include <stdio.h>

enum {
    MAX_ROUNDS = 15
};

typedef struct Options {
    char **names; // of workloads; none means all
    int name_count;
    const char *engines; // keys between commas, or NULL for all
    int ticks, rounds, threads;
    bool help;
} Options;

// Moves the names of workloads to the front of `argv`.
bool options_parse(int argc, char **argv, Options *options, Error *error);
void options_print_help(FILE *stream);

bool options_want_workload(const Options *options, const Workload *workload);
bool options_want_contender(const Options *options, const Contender *contender);
