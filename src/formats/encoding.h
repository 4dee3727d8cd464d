// Turns text from the encodings that editors and spreadsheets save in to UTF-8.
#pragma once

#include "base/text.h"

// Appends the text without its byte-order mark. UTF-16 is known by its mark or its zero bytes, and
// what is not valid UTF-8 is taken for Windows-1252.
void encoding_decode(const unsigned char *bytes, size_t size, Text *out);

// Whether this byte of UTF-8 is a character's second or later.
static inline bool encoding_continues(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}
