#include "formats/source.h"

#include "base/hash.h"
#include "formats/encoding.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define LIMIT_BYTES ((size_t)SOURCE_LIMIT_MIB << 20)

static void unify_line_ends(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->bytes[i] != '\r') {
            text->bytes[kept++] = text->bytes[i];
        } else if (text->bytes[i + 1] != '\n') {
            text->bytes[kept++] = '\n';
        }
    }
    text_cut(text, kept);
}

bool source_from_bytes(Source *source, const char *name, const void *bytes, size_t size,
                       Error *error) {
    *source = (Source){.name = name};
    encoding_decode(bytes, size, &source->text);
    if (source->text.failed) {
        return error_set(error, "%s: there is not enough memory to read it", name);
    }
    unify_line_ends(&source->text);
    size_t readable = strlen(text_string(&source->text));
    if (readable < source->text.length) {
        return error_at(error, source_place(source, readable),
                        "this is not a text file: it holds a zero byte");
    }
    return true;
}

static bool read_all(FILE *file, const char *name, Text *raw, Error *error) {
    Place start = {name, 1, 1};
    struct stat status;
    bool known = fstat(fileno(file), &status) == 0;
    if (known && S_ISDIR(status.st_mode)) {
        return error_at(error, start, "this is a folder, not a file");
    }
    bool too_large = known && S_ISREG(status.st_mode) && (size_t)status.st_size > LIMIT_BYTES;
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
    return !raw->failed || error_set(error, "%s: there is not enough memory to read it", name);
}

bool source_read(Source *source, const char *path, Error *error) {
    bool standard = strcmp(path, "-") == 0;
    const char *name = standard ? "<stdin>" : path;
    *source = (Source){.name = name};
    FILE *file = standard ? stdin : fopen(path, "rb");
    if (!file) {
        return error_set(error, "%s: cannot be opened: %s", name, strerror(errno));
    }
    Text raw = {0};
    bool read = read_all(file, name, &raw, error) &&
                source_from_bytes(source, name, text_string(&raw), raw.length, error);
    text_free(&raw);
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
        } else if (!encoding_continues(source->text.bytes[i])) {
            place.column++;
        }
    }
    return place;
}

uint64_t source_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return 0;
    }
    const int64_t marks[] = {(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec};
    return hash_bytes(0, marks, sizeof marks) | 1;
}
