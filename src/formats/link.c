#include "formats/link.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define MARK "#carom-"
#define VERSION 1
#define SPACES " \t\r\n"
#define CUT_SHORT "This link is cut short. Copy all of it, or ask for the scene as a file."
#define DAMAGED "This link is damaged. Copy it again, or ask for the scene as a file."
#define NO_MEMORY "There is not enough memory to open this link."

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

bool link_has_fragment(const char *text) {
    return strstr(text, MARK);
}

bool link_is_one(const char *text) {
    text += strspn(text, SPACES);
    return text_has_prefix(text, "http://") || text_has_prefix(text, "https://") ||
           link_has_fragment(text);
}

static void encode(const unsigned char *bytes, size_t size, Text *out) {
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        size_t at = bit / 8;
        unsigned pair = (unsigned)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0U);
        text_add_bytes(out, &digits[pair >> (10 - bit % 8) & 63], 1);
    }
}

static void decode(const char *data, Text *bytes) {
    unsigned bits = 0;
    int count = 0;
    for (; *(data += strspn(data, SPACES)) != '\0' && strchr(digits, *data); data++) {
        bits = bits << 6 | (unsigned)(strchr(digits, *data) - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            text_add_bytes(bytes, (const char *)&(unsigned char){bits >> count & 0xff}, 1);
        }
    }
}

void link_write(const char *site, const Text *file, Text *link) {
    uLongf size = compressBound((uLong)file->length);
    unsigned char *packed = file->failed ? NULL : malloc(size);
    if (packed &&
        compress(packed, &size, (const Bytef *)text_string(file), (uLong)file->length) == Z_OK) {
        text_format(link, "%.*s" MARK "%d.", (int)strcspn(site, "?#"), site, VERSION);
        encode(packed, size, link);
    } else {
        link->failed = true;
    }
    free(packed);
}

static bool unpack(const Text *packed, Text *file, Error *error) {
    z_stream stream = {.next_in = (const Bytef *)packed->bytes, .avail_in = (uInt)packed->length};
    int status = packed->failed ? Z_MEM_ERROR : inflateInit(&stream);
    size_t limit = (size_t)SOURCE_LIMIT_MIB << 20;
    while (status == Z_OK && stream.total_out <= limit) {
        char block[1 << 16];
        stream.next_out = (Bytef *)block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        if (stream.total_out <= limit) {
            text_add_bytes(file, block, sizeof block - stream.avail_out);
        }
    }
    inflateEnd(&stream);
    if (stream.total_out > limit) {
        return error_set(error, "This link unpacks to more than the limit of %d MiB.",
                         SOURCE_LIMIT_MIB);
    }
    if (status == Z_MEM_ERROR || file->failed) {
        return error_set(error, NO_MEMORY);
    }
    return status == Z_STREAM_END ||
           error_set(error, "%s", status == Z_BUF_ERROR ? CUT_SHORT : DAMAGED);
}

bool link_read(const char *link, Source *source, Error *error) {
    *source = (Source){0};
    const char *mark = strstr(link, MARK);
    if (!mark) {
        return error_set(error, "This link holds no scene. It may have been cut short.");
    }
    char *end = NULL;
    long version = strtol(mark + strlen(MARK), &end, 10);
    if (version > VERSION) {
        return error_set(error, "This link needs a newer Carom: its format is %ld, and this is %d.",
                         version, VERSION);
    }
    if (version != VERSION || *end != '.') {
        return error_set(error, "%s", *end == '\0' ? CUT_SHORT : DAMAGED);
    }
    Text packed = {0};
    Text file = {0};
    decode(end + 1, &packed);
    bool read = unpack(&packed, &file, error) &&
                source_from_bytes(source, "link", text_string(&file), file.length, error);
    text_free(&packed);
    text_free(&file);
    return read;
}

bool link_scene_name(const char *link, Text *name) {
    const char *key = strstr(link, "?scene=");
    key = key ? key : strstr(link, "&scene=");
    if (!key || link_has_fragment(link)) {
        return false;
    }
    for (const char *at = strchr(key, '=') + 1; !strchr("&#" SPACES, *at); at++) {
        char byte = *at;
        if (byte == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        text_add_bytes(name, &byte, 1);
    }
    return true;
}
