#include "formats/json_source.h"

#include "formats/json_token.h"

#include <assert.h>
#include <string.h>

void json_path_key(JsonPath *path, const char *key) {
    assert(path->depth < JSON_MAX_NESTING);
    path->steps[path->depth++] = (struct JsonStep){.key = key};
}

void json_path_index(JsonPath *path, int index) {
    assert(path->depth < JSON_MAX_NESTING);
    path->steps[path->depth++] = (struct JsonStep){.index = index};
}

void json_path_write(const JsonPath *path, Text *out) {
    for (int i = 0; i < path->depth; i++) {
        if (path->steps[i].key) {
            text_format(out, "%s%s", i > 0 ? "." : "", path->steps[i].key);
        } else {
            text_format(out, "[%d]", path->steps[i].index);
        }
    }
}

static Token next_after(const char *text, size_t offset) {
    Token token = json_token(text, offset);
    while (token.type == TOKEN_COMMENT) {
        token = json_token(text, token.end);
    }
    return token;
}

// The token after the value that starts at `token`, and after its comma.
static Token skip_value(const char *text, Token token) {
    int depth = 0;
    do {
        depth += (token.type == TOKEN_OPEN) - (token.type == TOKEN_CLOSE);
        token = next_after(text, token.end);
    } while (depth > 0 && token.type != TOKEN_END);
    return token.type == TOKEN_COMMA ? next_after(text, token.end) : token;
}

// Through jansson, because a key may be written with escapes.
static bool spells(const char *text, Token token, const char *key) {
    json_t *name = json_loadb(text + token.start, token.end - token.start, JSON_DECODE_ANY, NULL);
    bool same = json_is_string(name) && strcmp(json_string_value(name), key) == 0;
    json_decref(name);
    return same;
}

// Moves `at` from the opening of an object or list to the part of it that `step` names.
static bool descend(const char *text, struct JsonStep step, bool to_key, Token *at) {
    if (at->type != TOKEN_OPEN || (text[at->start] == '{') != (step.key != NULL)) {
        return false;
    }
    Token token = next_after(text, at->end);
    for (int index = 0; token.type != TOKEN_CLOSE && token.type != TOKEN_END; index++) {
        Token value = step.key ? next_after(text, next_after(text, token.end).end) : token;
        if (step.key ? spells(text, token, step.key) : index == step.index) {
            *at = to_key ? token : value;
            return true;
        }
        token = skip_value(text, value);
    }
    return false;
}

Place json_source_place(const Source *source, const JsonPath *path) {
    const char *text = text_string(&source->text);
    Token at = next_after(text, 0);
    for (int i = 0; i < path->depth; i++) {
        if (!descend(text, path->steps[i], path->at_key && i == path->depth - 1, &at)) {
            break;
        }
    }
    return source_place(source, at.start);
}
