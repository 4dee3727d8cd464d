// From Windows' UTF-16 and its western code page to UTF-8.
#include "system/windows_path.h"

#include <stdlib.h>
#include <wchar.h>

static void add_units(Text *text, const wchar_t *wide, int count) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, count, NULL, 0, NULL, NULL);
    char *bytes = malloc((size_t)size + 1);
    if (bytes) {
        WideCharToMultiByte(CP_UTF8, 0, wide, count, bytes, size, NULL, NULL);
        text_add_bytes(text, bytes, (size_t)size);
    }
    text->failed = text->failed || !bytes;
    free(bytes);
}

void text_add_wide(Text *text, const wchar_t *wide) {
    add_units(text, wide, (int)wcslen(wide));
}

void system_decode(Text *text, Encoding encoding) {
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    int count = (int)text->length / (encoding == ENCODING_WINDOWS_1252 ? 1 : 2);
    wchar_t *wide = calloc((size_t)count + 1, sizeof *wide);
    if (!wide) {
        text->failed = true;
        return;
    }
    if (encoding == ENCODING_WINDOWS_1252) {
        MultiByteToWideChar(1252, 0, text->bytes, count, wide, count);
    } else {
        int low = encoding == ENCODING_UTF16_BIG;
        for (int i = 0; i < count; i++) {
            wide[i] = (wchar_t)(bytes[2 * i + low] | bytes[2 * i + 1 - low] << 8);
        }
    }
    text_cut(text, 0);
    add_units(text, wide, count);
    free(wide);
}
