#include "system/system.h"

#include <errno.h>
#include <iconv.h>

void system_decode(Text *text, Encoding encoding) {
    static const char *const names[] = {[ENCODING_UTF16_LITTLE] = "UTF-16LE",
                                        [ENCODING_UTF16_BIG] = "UTF-16BE",
                                        [ENCODING_WINDOWS_1252] = "WINDOWS-1252"};
    size_t unit = encoding == ENCODING_WINDOWS_1252 ? 1 : 2;
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    if ((intptr_t)converter == -1) {
        text->failed = true;
        return;
    }
    Text converted = {0};
    char *from = text->bytes;
    size_t left = text->length;
    while (left >= unit) {
        char block[1 << 12];
        char *to = block;
        size_t room = sizeof block;
        bool stuck = iconv(converter, &from, &left, &to, &room) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(&converted, block, sizeof block - room);
        if (stuck && left >= unit) {
            text_add(&converted, "\ufffd");
            from += unit;
            left -= unit;
        }
    }
    iconv_close(converter);
    text_free(text);
    *text = converted;
}
