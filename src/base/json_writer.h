// Writes JSON that is tidy to read and to diff: the outer object has a key a line, a list opened
// with json_open_rows has an item a line, and all else stays on its line. Inside a list, `key` is
// NULL. The caller owns the Text.
#pragma once

#include "base/text.h"
#include "base/vec2.h"

enum {
    JSON_WRITER_DEPTH = 32
};

typedef enum JsonSort {
    JSON_SORT_OBJECT,
    JSON_SORT_LIST,
    JSON_SORT_NUMBER, // true and false are 1 and 0
    JSON_SORT_TEXT,
    JSON_SORT_NULL
} JsonSort;

typedef struct JsonWriter {
    Text *out;
    // With a listener nothing is written, and `out` may be NULL: it hears of each value instead.
    struct {
        void (*hear)(void *context, int depth, const char *key, JsonSort sort, double number);
        void *context;
    } listener;
    int depth, indent;
    struct JsonLevel {
        char closer;
        bool rows, started;
    } levels[JSON_WRITER_DEPTH];
} JsonWriter;

void json_open_object(JsonWriter *json, const char *key);
void json_open_block(JsonWriter *json, const char *key); // an object with a key a line
void json_open_list(JsonWriter *json, const char *key);
void json_open_rows(JsonWriter *json, const char *key);
void json_close(JsonWriter *json);

void json_put_number(JsonWriter *json, const char *key, double value);
void json_put_vector(JsonWriter *json, const char *key, Vec2 value);
void json_put_bool(JsonWriter *json, const char *key, bool value);
void json_put_text(JsonWriter *json, const char *key, const char *value);
void json_put_null(JsonWriter *json, const char *key);

// The number, or null while it is not known.
static inline void json_put_known(JsonWriter *json, const char *key, bool is_known, double value) {
    if (is_known) {
        json_put_number(json, key, value);
    } else {
        json_put_null(json, key);
    }
}
