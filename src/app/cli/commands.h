// The commands. Each reports its own errors and gives the exit status.
#pragma once

#include "app/cli/options.h"
#include "app/files/library.h"

Outcome command_play(const Options *options, const Library *library);
Outcome command_run(const Options *options, const Library *library);
Outcome command_sweep(const Options *options, const Library *library);
Outcome command_check(const Options *options, const Library *library);
Outcome command_verify(const Options *options, const Library *library);
Outcome command_list(const Library *library);
