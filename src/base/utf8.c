#include "base/utf8.h"

#include <string.h>

size_t utf8_decode(const char *text, uint32_t *code) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)text[0];
    size_t extra = (size_t)(lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t value = extra == 0 ? lead : lead & (0x3fU >> extra);
    bool valid = !utf8_continues(text[0]) && lead < 0xf8;
    for (size_t i = 1; valid && i <= extra; i++) {
        valid = utf8_continues(text[i]);
        value = value << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    bool is_surrogate = value >= 0xd800 && value < 0xe000;
    valid = valid && value >= least[extra] && value <= 0x10ffff && !is_surrogate;
    if (code) {
        *code = valid ? value : UTF8_REPLACEMENT;
    }
    return valid ? extra + 1 : 0;
}

size_t utf8_floor(const char *text, size_t offset) {
    while (offset > 0 && utf8_continues(text[offset])) {
        offset--;
    }
    return offset;
}

int utf8_put(uint32_t code, char *bytes) {
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    bytes[0] = (char)(leads[more] | code >> 6 * more);
    for (int i = 1; i <= more; i++) {
        bytes[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3f));
    }
    return more + 1;
}

void utf8_copy(char *to, size_t size, const char *text) {
    size_t length = utf8_floor(text, strnlen(text, size - 1));
    memcpy(to, text, length);
    to[length] = '\0';
}
