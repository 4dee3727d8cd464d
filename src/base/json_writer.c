#include "base/json_writer.h"

#include "base/number.h"

#include <assert.h>

static void add_quoted(Text *out, const char *string) {
    text_add(out, "\"");
    for (const char *next = string; *next; next++) {
        if (*next == '"' || *next == '\\') {
            text_format(out, "\\%c", *next);
        } else if ((unsigned char)*next < ' ') {
            text_format(out, "\\u%04x", (unsigned)*next);
        } else {
            text_add_bytes(out, next, 1);
        }
    }
    text_add(out, "\"");
}

static void start_line(JsonWriter *json) {
    text_add(json->out, "\n");
    for (int i = 0; i < json->indent; i++) {
        text_add(json->out, "  ");
    }
}

static void start_value(JsonWriter *json, const char *key) {
    if (json->depth == 0) {
        return;
    }
    struct JsonLevel *level = &json->levels[json->depth - 1];
    if (level->started) {
        text_add(json->out, level->rows ? "," : ", ");
    }
    level->started = true;
    if (level->rows) {
        start_line(json);
    }
    if (key) {
        add_quoted(json->out, key);
        text_add(json->out, ": ");
    }
}

static bool is_heard(const JsonWriter *json, const char *key, JsonSort sort, double number) {
    if (json->listener.hear) {
        json->listener.hear(json->listener.context, json->depth, key, sort, number);
    }
    return json->listener.hear;
}

static void open_level(JsonWriter *json, const char *key, const char *brackets, bool rows) {
    assert(json->depth < JSON_WRITER_DEPTH);
    if (is_heard(json, key, brackets[0] == '{' ? JSON_SORT_OBJECT : JSON_SORT_LIST, 0)) {
        json->depth++;
        return;
    }
    start_value(json, key);
    text_add_bytes(json->out, brackets, 1);
    json->levels[json->depth++] = (struct JsonLevel){.closer = brackets[1], .rows = rows};
    json->indent += rows;
}

void json_open_object(JsonWriter *json, const char *key) {
    open_level(json, key, "{}", json->depth == 0);
}

void json_open_block(JsonWriter *json, const char *key) {
    open_level(json, key, "{}", true);
}

void json_open_list(JsonWriter *json, const char *key) {
    open_level(json, key, "[]", false);
}

void json_open_rows(JsonWriter *json, const char *key) {
    open_level(json, key, "[]", true);
}

void json_close(JsonWriter *json) {
    assert(json->depth > 0);
    struct JsonLevel level = json->levels[--json->depth];
    if (json->listener.hear) {
        return;
    }
    json->indent -= level.rows;
    if (level.rows && level.started) {
        start_line(json);
    }
    text_add_bytes(json->out, &level.closer, 1);
    if (json->depth == 0) {
        text_add(json->out, "\n");
    }
}

void json_put_number(JsonWriter *json, const char *key, double value) {
    if (is_heard(json, key, isfinite(value) ? JSON_SORT_NUMBER : JSON_SORT_NULL, value)) {
        return;
    }
    start_value(json, key);
    text_add(json->out, isfinite(value) ? number_text(value).text : "null");
}

void json_put_vector(JsonWriter *json, const char *key, Vec2 value) {
    json_open_list(json, key);
    json_put_number(json, NULL, value.x);
    json_put_number(json, NULL, value.y);
    json_close(json);
}

void json_put_bool(JsonWriter *json, const char *key, bool value) {
    if (is_heard(json, key, JSON_SORT_NUMBER, value)) {
        return;
    }
    start_value(json, key);
    text_add(json->out, value ? "true" : "false");
}

void json_put_text(JsonWriter *json, const char *key, const char *value) {
    if (is_heard(json, key, JSON_SORT_TEXT, 0)) {
        return;
    }
    start_value(json, key);
    add_quoted(json->out, value);
}

void json_put_null(JsonWriter *json, const char *key) {
    json_put_number(json, key, NAN);
}
