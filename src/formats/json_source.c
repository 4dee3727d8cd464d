#include "formats/json_source.h"

#include "formats/json_token.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Roughly what jansson allocates, in bytes. The largest scene within the other limits fits.
enum {
    OBJECT_COST = 240,
    LIST_COST = 128,
    KEY_COST = 48,
    VALUE_COST = 40,
    TREE_LIMIT_MIB = 440
};

typedef struct Level {
    bool is_list;
    int items, most_items;
    char key[40];
} Level;

typedef struct Scan {
    const Source *source;
    JsonLimits limits;
    char *text; // a copy, in which what jansson would refuse is blanked
    Level levels[JSON_MAX_NESTING];
    int depth;
    size_t tree_bytes;
    Token previous, before_previous;
} Scan;

static bool count_value(Scan *scan, Token token, size_t cost, Error *error) {
    Level *level = scan->depth > 0 ? &scan->levels[scan->depth - 1] : NULL;
    if (level && level->is_list && ++level->items > level->most_items) {
        return error_at(error, source_place(scan->source, token.start),
                        "%s has more items than the limit of %d",
                        level->key[0] ? level->key : "this list", level->most_items);
    }
    scan->tree_bytes += cost;
    if (scan->tree_bytes > (size_t)TREE_LIMIT_MIB << 20) {
        return error_at(error, source_place(scan->source, token.start),
                        "the file has too many values: they pass the limit of %d MiB in memory",
                        TREE_LIMIT_MIB);
    }
    return true;
}

static bool open_level(Scan *scan, Token token, Error *error) {
    bool is_list = scan->text[token.start] == '[';
    if (!count_value(scan, token, is_list ? LIST_COST : OBJECT_COST, error)) {
        return false;
    }
    if (scan->depth == JSON_MAX_NESTING) {
        return error_at(error, source_place(scan->source, token.start),
                        "the nesting is deeper than the limit of %d levels", JSON_MAX_NESTING);
    }
    Level *level = &scan->levels[scan->depth++];
    *level = (Level){.is_list = is_list};
    if (is_list) {
        Token key = scan->before_previous;
        size_t length = key.end - key.start - 2;
        if (scan->previous.type == TOKEN_COLON && key.type == TOKEN_STRING &&
            length < sizeof level->key) {
            memcpy(level->key, scan->text + key.start + 1, length);
        }
        level->most_items = scan->limits.most_items(scan->limits.context, level->key);
    }
    return true;
}

static bool scan_token(Scan *scan, Token token, Error *error) {
    switch (token.type) {
    case TOKEN_OPEN:
        return open_level(scan, token, error);
    case TOKEN_CLOSE:
        scan->depth -= scan->depth > 0;
        if (scan->previous.type == TOKEN_COMMA && scan->before_previous.type != TOKEN_OPEN) {
            scan->text[scan->previous.start] = ' ';
        }
        return true;
    case TOKEN_COLON:
        scan->tree_bytes += KEY_COST;
        return true;
    case TOKEN_STRING:
    case TOKEN_WORD:
        return count_value(scan, token, VALUE_COST, error);
    case TOKEN_UNCLOSED_COMMENT:
        return error_at(error, source_place(scan->source, token.start),
                        "this comment is never closed with */");
    default:
        return true;
    }
}

static bool scan_text(Scan *scan, Error *error) {
    for (Token token = json_token(scan->text, 0); token.type != TOKEN_END;
         token = json_token(scan->text, token.end)) {
        if (token.type == TOKEN_COMMENT) {
            memset(scan->text + token.start, ' ', token.end - token.start);
            continue;
        }
        if (!scan_token(scan, token, error)) {
            return false;
        }
        scan->before_previous = scan->previous;
        scan->previous = token;
    }
    return scan->previous.type != TOKEN_END ||
           error_at(error, source_place(scan->source, 0), "the file is empty");
}

// What is wrong with a word that other languages would take. `after` is the token before.
static const char *word_fault(const char *word, TokenType after, bool is_key) {
    const char *digits = word + (*word == '-' || *word == '+');
    bool is_digit = *digits >= '0' && *digits <= '9';
    if (*word == '\'' || strncmp(word, "“", 3) == 0 || strncmp(word, "„", 3) == 0) {
        return "keys and text go in straight double quotes";
    }
    if (*word == '#') {
        return "a comment starts with //, and a colour goes in double quotes";
    }
    if (is_key) {
        return is_digit && after == TOKEN_COMMA ? "decimals follow a point, not a comma"
                                                : "a key goes in double quotes";
    }
    if (text_has_prefix(digits, "nan") || text_has_prefix(digits, "inf")) {
        return "a number must be finite";
    }
    return is_digit || *digits == '.'
               ? "a number is written like 3, -0.5 or 1e3, with no unit"
               : "text goes in double quotes, and true and false in small letters";
}

// Adds to jansson's message, which says what it met but not how to mend it.
static void advise(const Scan *scan, Token token, TokenType after, bool is_key, Error *error) {
    bool value_is_due = after == TOKEN_OPEN || after == TOKEN_COMMA || after == TOKEN_COLON;
    const char *word = scan->text + token.start;
    if (token.type == TOKEN_WORD && (value_is_due || *word == '#')) {
        error_write(error, "%s; %s", error->message, word_fault(word, after, is_key));
    }
}

// jansson gives the end of the token at fault; people look for its start.
static void explain(const Scan *scan, const json_error_t *failure, Error *error) {
    Token token = json_token(scan->text, 0);
    TokenType after = TOKEN_END;
    while (token.type != TOKEN_END && token.end < (size_t)failure->position) {
        after = token.type;
        token = json_token(scan->text, token.end);
    }
    int length = token.end - token.start < 60 ? (int)(token.end - token.start) : 60;
    const char *spelling = scan->text + token.start;
    switch (json_error_code(failure)) {
    case json_error_premature_end_of_input:
        token.start = scan->previous.end;
        error_write(error, "the file ends too soon: it is cut short, or a bracket is not closed");
        break;
    case json_error_duplicate_key:
        error_write(error, "duplicate key: %.*s is given twice", length, spelling);
        break;
    case json_error_null_character:
    case json_error_null_byte_in_key:
        error_write(error, "text cannot hold \\u0000");
        break;
    case json_error_numeric_overflow:
        error_write(error, "%.*s is too large a number", length, spelling);
        break;
    default: {
        bool unseparated = strstr(failure->text, "'}' expected") == failure->text ||
                           strstr(failure->text, "']' expected") == failure->text;
        error_write(error, "%s%s", unseparated ? "',' or " : "", failure->text);
        advise(scan, token, after, strstr(failure->text, "string or") == failure->text, error);
    }
    }
    error_locate(error, source_place(scan->source, token.start));
}

json_t *json_source_parse_copy(const Source *source, char *copy, JsonLimits limits, Error *error) {
    Scan scan = {.source = source, .limits = limits};
    scan.text = copy;
    if (!scan_text(&scan, error)) {
        return NULL;
    }
    json_error_t failure;
    json_t *root = json_loads(
        copy, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &failure);
    if (!root) {
        explain(&scan, &failure, error);
    }
    return root;
}

json_t *json_source_parse(const Source *source, JsonLimits limits, Error *error) {
    char *copy = strdup(text_string(&source->text));
    if (!copy) {
        error_write(error, "%s: there is not enough memory to read it", source->name);
        return NULL;
    }
    json_t *root = json_source_parse_copy(source, copy, limits, error);
    free(copy);
    return root;
}
