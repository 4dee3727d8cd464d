#include "formats/encoding.h"

#include <stdint.h>
#include <string.h>

enum {
    REPLACEMENT = 0xfffd,
    BYTE_ORDER_MARK = 0xfeff
};

static void add_character(Text *out, uint32_t code) {
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    size_t extra = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (size_t i = extra; i > 0; i--, code >>= 6) {
        bytes[i] = (char)(0x80 | (code & 0x3f));
    }
    bytes[0] = (char)(leads[extra] | code);
    text_add_bytes(out, bytes, extra + 1);
}

static bool is_surrogate(uint32_t code) {
    return code >= 0xd800 && code < 0xe000;
}

static bool is_utf8(const unsigned char *bytes, size_t size) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    for (size_t i = 0; i < size;) {
        uint32_t lead = bytes[i++];
        if (lead < 0x80) {
            continue;
        }
        size_t extra = (size_t)(lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
        if (extra == 0 || lead >= 0xf8 || extra > size - i) {
            return false;
        }
        uint32_t code = lead & (0x3fU >> extra);
        for (size_t end = i + extra; i < end; i++) {
            if (!encoding_continues((char)bytes[i])) {
                return false;
            }
            code = code << 6 | (bytes[i] & 0x3fU);
        }
        if (code < least[extra] || code > 0x10ffff || is_surrogate(code)) {
            return false;
        }
    }
    return true;
}

static uint32_t unit_at(const unsigned char *bytes, bool big_endian) {
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static void decode_utf16(const unsigned char *bytes, size_t size, bool big_endian, Text *out) {
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t code = unit_at(bytes + i, big_endian);
        uint32_t next = i + 3 < size ? unit_at(bytes + i + 2, big_endian) : 0;
        if (code >> 10 == 0xd800 >> 10 && next >> 10 == 0xdc00 >> 10) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            i += 2;
        }
        if (i > 0 || code != BYTE_ORDER_MARK) {
            add_character(out, is_surrogate(code) ? REPLACEMENT : code);
        }
    }
}

static void decode_windows_1252(const unsigned char *bytes, size_t size, Text *out) {
    // Where it differs from Latin-1: 0x80 to 0x9f.
    static const uint16_t high[] = {0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021,
                                    0x2c6,  0x2030, 0x160,  0x2039, 0x152,  0x8d,   0x17d,  0x8f,
                                    0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                    0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};
    for (size_t i = 0; i < size; i++) {
        add_character(out, bytes[i] >= 0x80 && bytes[i] < 0xa0 ? high[bytes[i] - 0x80] : bytes[i]);
    }
}

static bool starts_as_utf16(const unsigned char *bytes, size_t size, bool big_endian) {
    uint32_t first = size >= 2 ? unit_at(bytes, big_endian) : 0;
    return first == BYTE_ORDER_MARK || (first > 0 && first < 0x80);
}

void encoding_decode(const unsigned char *bytes, size_t size, Text *out) {
    text_add(out, "");
    for (int big_endian = 0; big_endian <= 1; big_endian++) {
        if (starts_as_utf16(bytes, size, big_endian)) {
            decode_utf16(bytes, size, big_endian, out);
            return;
        }
    }
    size_t mark = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    if (is_utf8(bytes + mark, size - mark)) {
        text_add_bytes(out, (const char *)bytes + mark, size - mark);
    } else {
        decode_windows_1252(bytes + mark, size - mark, out);
    }
}
