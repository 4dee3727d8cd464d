// A growable string that owns its bytes, and comparisons that ignore the locale. A zeroed Text is
// empty. Running out of memory sets `failed`, so a writer checks once, at the end.
#pragma once

#include "base/error.h"
#include "base/list.h"

#include <stddef.h>

typedef struct Text {
    char *bytes; // NUL-terminated, or NULL while empty
    size_t length, capacity;
    bool failed;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);

// Keeps the first `length` bytes.
void text_cut(Text *text, size_t length);
void text_free(Text *text);
void text_free_list(List *texts);

static inline const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

// Equal but for the case of ASCII letters.
bool text_same_word(const char *a, const char *b);
bool text_has_prefix(const char *string, const char *prefix);
bool text_has_suffix(const char *string, const char *suffix);

// What follows the last slash.
const char *path_name(const char *path);

// The edits that turn one word into the other, in any letter case; a swap of neighbours is one.
int text_edit_distance(const char *a, const char *b);
