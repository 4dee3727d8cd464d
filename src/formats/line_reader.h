// Reads a Source as lines of words, for scripts and replays. `#` starts a comment. Quotes round a
// word are dropped, and so are the brackets and commas of a vector such as [0, -5].
#pragma once

#include "formats/source.h"

#include <stdint.h>

// Two thousand years of ticks: more than anyone runs, and exact in a double.
#define LAST_TICK 4000000000000

typedef struct LineReader {
    const Source *source;
    size_t offset;
    size_t word_start;
    bool in_brackets;
    char word[128]; // the last one read; "" at the end of a line
} LineReader;

// Moves to the first word of the next line that has one, and reads it. False at the end of the
// file.
bool line_next(LineReader *reader);

// Reads the next word of this line. False when there is none.
bool line_word(LineReader *reader);

// Reads a name, which is followed by one more word. It is JSON text in quotes, or as it stands,
// spaces and all.
bool line_name(LineReader *reader, char *name, size_t size, Error *error);

// Where the last word starts, or where a missing one would.
Place line_place(const LineReader *reader);

// The last word as a whole number from 0 to LAST_TICK.
bool line_tick(const LineReader *reader, int64_t *tick, Error *error);

// Fails when the line goes on.
bool line_end(LineReader *reader, Error *error);
