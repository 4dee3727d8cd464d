// Stepping through UTF-8.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_REPLACEMENT 0xfffdU
#define UTF8_MOST_BYTES 4

// Whether this byte is a character's second or later.
static inline bool utf8_continues(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

// The bytes of the character at `text`, whose number goes in `code` unless that is NULL. For a
// byte that starts no valid character it is 0, and the number is UTF8_REPLACEMENT.
size_t utf8_decode(const char *text, uint32_t *code);

// The start of the character that holds the byte at `offset`: where the text may be cut.
size_t utf8_floor(const char *text, size_t offset);

// Writes a valid character's one to four bytes, and gives how many.
int utf8_put(uint32_t code, char *bytes);

// As much of `text` as fits in `size` bytes with its NUL, in whole characters.
void utf8_copy(char *to, size_t size, const char *text);
