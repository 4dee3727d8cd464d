// Changes that know what a file means. Changing bytes seldom makes a file that loads; these walk
// the field tables and verbs, so they reach every key and action, at the ends of their ranges.
#pragma once

#include "base/random.h"
#include "fuzz/readers.h"

// Appends a changed copy of the file. False, with nothing appended, when it finds no way to.
bool mutate(Reader reader, const Source *source, Random *random, Text *out);
