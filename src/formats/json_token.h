// Splits JSON with comments into tokens, without judging it. jansson does the parsing; this is for
// what it cannot do: limits before the tree is built, and positions afterwards.
#pragma once

#include <stddef.h>

typedef enum TokenType {
    TOKEN_END,
    TOKEN_OPEN,  // { or [
    TOKEN_CLOSE, // } or ]
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_STRING,
    TOKEN_WORD, // a number, true, false, null, or anything else
    TOKEN_COMMENT,
    TOKEN_UNCLOSED_COMMENT,
} TokenType;

typedef struct Token {
    TokenType type;
    size_t start, end;
} Token;

// The first token at or after `offset` in NUL-terminated text.
Token json_token(const char *text, size_t offset);

// The first token that is not a comment.
Token json_first_token(const char *text);
