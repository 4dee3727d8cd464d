#include "formats/source.h"

#include "base/utf8.h"
#include "system/system.h"

#include <errno.h>
#include <string.h>

#define LIMIT_BYTES ((size_t)SOURCE_LIMIT_MIB << 20)

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool is_utf8(const Text *text) {
    size_t length = 1;
    for (size_t i = 0; i < text->length && length > 0; i += length) {
        length = (unsigned char)text->bytes[i] < 0x80 ? 1 : utf8_decode(text->bytes + i, NULL);
    }
    return length > 0;
}

// UTF-16 starts with its mark, or with an ASCII character.
static bool starts_utf16(unsigned char high, unsigned char low) {
    return (high == 0xfe && low == 0xff) || (high == 0 && low > 0 && low < 0x80);
}

static void drop_mark(Text *text) {
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(text_string(text), BYTE_ORDER_MARK, mark) == 0) {
        memmove(text->bytes, text->bytes + mark, text->length - mark);
        text_cut(text, text->length - mark);
    }
}

static void decode(Text *text) {
    const unsigned char *start = (const unsigned char *)(text->length >= 2 ? text->bytes : "  ");
    bool big_endian = starts_utf16(start[0], start[1]);
    if (big_endian || starts_utf16(start[1], start[0])) {
        system_decode(text, big_endian ? ENCODING_UTF16_BIG : ENCODING_UTF16_LITTLE);
    }
    drop_mark(text);
    if (!is_utf8(text)) {
        system_decode(text, ENCODING_WINDOWS_1252);
    }
}

static void unify_line_ends(Text *text) {
    size_t kept = strcspn(text->bytes, "\r");
    for (size_t i = kept; i < text->length; i++) {
        if (text->bytes[i] != '\r') {
            text->bytes[kept++] = text->bytes[i];
        } else if (text->bytes[i + 1] != '\n') {
            text->bytes[kept++] = '\n';
        }
    }
    text_cut(text, kept);
}

// Turns the bytes in `source->text` into its text.
static bool make_text(Source *source, Error *error) {
    text_add(&source->text, "");
    decode(&source->text);
    if (source->text.failed) {
        return error_set(error, "%s: there is not enough memory to read it", source->name);
    }
    unify_line_ends(&source->text);
    size_t readable = strlen(text_string(&source->text));
    if (readable < source->text.length) {
        return error_at(error, source_place(source, readable),
                        "this is not a text file: it holds a zero byte");
    }
    return true;
}

bool source_from_bytes(Source *source, const char *name, const void *bytes, size_t size,
                       Error *error) {
    *source = (Source){.name = name};
    text_add_bytes(&source->text, bytes, size);
    return make_text(source, error);
}

static bool read_all(FILE *file, FileInfo info, const char *name, Text *raw, Error *error) {
    Place start = {name, 1, 1};
    if (info.type == FILE_FOLDER) {
        return error_at(error, start, "this is a folder, not a file");
    }
    bool too_large = info.size > (int64_t)LIMIT_BYTES;
    while (!too_large && !feof(file) && !raw->failed) {
        char block[1 << 16];
        text_add_bytes(raw, block, fread(block, 1, sizeof block, file));
        if (ferror(file)) {
            return error_set(error, "%s: cannot be read: %s", name, strerror(errno));
        }
        too_large = raw->length > LIMIT_BYTES;
    }
    if (too_large) {
        return error_at(error, start, "the file is larger than the limit of %d MiB",
                        SOURCE_LIMIT_MIB);
    }
    return true;
}

bool source_read(Source *source, const char *path, Error *error) {
    bool standard = strcmp(path, "-") == 0;
    const char *name = standard ? "<stdin>" : path;
    *source = (Source){.name = name};
    FILE *file = standard ? stdin : system_open(path);
    if (!file) {
        return error_set(error, "%s: cannot be opened: %s", name, strerror(errno));
    }
    FileInfo info = system_file_info(standard ? SYSTEM_STDIN : path);
    bool read = read_all(file, info, name, &source->text, error) && make_text(source, error);
    if (!read) {
        text_free(&source->text);
    }
    if (!standard) {
        fclose(file);
    }
    return read;
}

void source_free(Source *source) {
    text_free(&source->text);
}

Place source_place(const Source *source, size_t offset) {
    Place place = {source->name, 1, 1};
    for (size_t i = 0; i < offset && i < source->text.length; i++) {
        if (source->text.bytes[i] == '\n') {
            place.line++;
            place.column = 1;
        } else if (!utf8_continues(source->text.bytes[i])) {
            place.column++;
        }
    }
    return place;
}
