#include "formats/json_token.h"

#include <string.h>

static Token string_token(const char *text, size_t start) {
    size_t end = start + 1;
    while (text[end] != '\0' && text[end] != '"' && text[end] != '\n') {
        end += text[end] == '\\' && text[end + 1] != '\0' ? 2 : 1;
    }
    return (Token){TOKEN_STRING, start, end + (text[end] == '"')};
}

static Token slash_token(const char *text, size_t start) {
    if (text[start + 1] == '/') {
        return (Token){TOKEN_COMMENT, start, start + strcspn(text + start, "\n")};
    }
    if (text[start + 1] != '*') {
        return (Token){TOKEN_WORD, start, start + 1};
    }
    size_t end = start + 2;
    while (text[end] != '\0' && !(text[end] == '*' && text[end + 1] == '/')) {
        end++;
    }
    return text[end] ? (Token){TOKEN_COMMENT, start, end + 2}
                     : (Token){TOKEN_UNCLOSED_COMMENT, start, end};
}

Token json_token(const char *text, size_t offset) {
    while (text[offset] == ' ' || text[offset] == '\n' || text[offset] == '\t') {
        offset++;
    }
    switch (text[offset]) {
    case '\0':
        return (Token){TOKEN_END, offset, offset};
    case '{':
    case '[':
        return (Token){TOKEN_OPEN, offset, offset + 1};
    case '}':
    case ']':
        return (Token){TOKEN_CLOSE, offset, offset + 1};
    case ',':
        return (Token){TOKEN_COMMA, offset, offset + 1};
    case ':':
        return (Token){TOKEN_COLON, offset, offset + 1};
    case '"':
        return string_token(text, offset);
    case '/':
        return slash_token(text, offset);
    default:
        return (Token){TOKEN_WORD, offset, offset + strcspn(text + offset, " \n\t{}[],:\"/")};
    }
}

Token json_first_token(const char *text) {
    Token token = json_token(text, 0);
    while (token.type == TOKEN_COMMENT) {
        token = json_token(text, token.end);
    }
    return token;
}
