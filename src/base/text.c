#include "base/text.h"

#include "base/scalar.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Text *text, size_t extra) {
    size_t needed = text->length + extra + 1;
    if (!text->failed && (!text->bytes || needed > text->capacity)) {
        size_t capacity = needed > text->capacity * 2 ? needed : text->capacity * 2;
        char *bytes = realloc(text->bytes, capacity);
        if (bytes) {
            text->bytes = bytes;
            text->capacity = capacity;
        }
        text->failed = !bytes;
    }
    return !text->failed;
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    if (make_room(text, count)) {
        memcpy(text->bytes + text->length, bytes, count);
        text->length += count;
        text->bytes[text->length] = '\0';
    }
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length >= 0 && make_room(text, (size_t)length)) {
        va_start(arguments, format);
        vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
        va_end(arguments);
        text->length += (size_t)length;
    }
}

void text_cut(Text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

void text_free_list(List *texts) {
    for (int i = 0; i < texts->count; i++) {
        text_free(list_at(texts, i, sizeof(Text)));
    }
    list_free(texts);
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_has_prefix(const char *string, const char *prefix) {
    while (*prefix && lower(*string) == lower(*prefix)) {
        string++;
        prefix++;
    }
    return *prefix == '\0';
}

bool text_same_word(const char *a, const char *b) {
    return text_has_prefix(a, b) && a[strlen(b)] == '\0';
}

bool text_has_suffix(const char *string, const char *suffix) {
    size_t length = strlen(string);
    size_t tail = strlen(suffix);
    return length >= tail && text_same_word(string + length - tail, suffix);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
#ifdef _WIN32
    slash = strrchr(name, '\\');
    name = slash ? slash + 1 : name;
#endif
    return name;
}

int text_edit_distance(const char *a, const char *b) {
    enum {
        LONGEST = 48
    };
    int rows = (int)strnlen(a, LONGEST);
    int columns = (int)strnlen(b, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int replace = cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            cost[i][j] = int_min(replace, int_min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1])) {
                cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}
