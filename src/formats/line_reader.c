#include "formats/line_reader.h"

#include "base/number.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

static void skip_gaps(LineReader *reader, const char *text) {
    for (;; reader->offset++) {
        char next = text[reader->offset];
        if (next == (reader->in_brackets ? ']' : '[')) {
            reader->in_brackets = !reader->in_brackets;
        } else if (strncmp(text + reader->offset, "\xc2\xa0", 2) == 0) { // a no-break space
            reader->offset++;
        } else if (next != ' ' && next != '\t' && !(next == ',' && reader->in_brackets)) {
            return;
        }
    }
}

bool line_word(LineReader *reader) {
    const char *text = text_string(&reader->source->text);
    skip_gaps(reader, text);
    reader->word_start = reader->offset;
    const char *word = text + reader->offset;
    size_t length = strcspn(word, reader->in_brackets ? " \t\n#,]\xc2" : " \t\n#\xc2");
    length = length == 0 && word[0] == '\xc2' ? 2 : length;
    reader->offset += length;
    if (length > 2 && word[0] == '"' && word[length - 1] == '"') {
        word++;
        length -= 2;
    }
    size_t kept = length < sizeof reader->word ? length : sizeof reader->word - 4;
    memcpy(reader->word, word, kept);
    // A word that was cut must not pass for a number.
    memcpy(reader->word + kept, kept < length ? "…" : "", kept < length ? sizeof "…" : 1);
    return length > 0;
}

bool line_next(LineReader *reader) {
    const char *text = text_string(&reader->source->text);
    while (!line_word(reader)) {
        reader->offset += strcspn(text + reader->offset, "\n");
        reader->in_brackets = false;
        if (text[reader->offset] == '\0') {
            return false;
        }
        reader->offset++;
    }
    return true;
}

// The end of all but the line's last word, or of its only one.
static size_t end_of_name(LineReader reader) {
    line_word(&reader);
    size_t end = reader.offset;
    for (size_t last = end; line_word(&reader); last = reader.offset) {
        end = last;
    }
    return end;
}

bool line_name(LineReader *reader, char *name, size_t size, Error *error) {
    const char *text = text_string(&reader->source->text);
    reader->word_start = reader->offset += strspn(text + reader->offset, " \t");
    const char *start = text + reader->offset;
    json_error_t parsed;
    json_t *value;
    if (start[0] == '"') {
        value = json_loadb(start, strcspn(start, "\n"), JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK,
                           &parsed);
        reader->offset += value ? (size_t)parsed.position : 0;
    } else {
        reader->offset = end_of_name(*reader);
        value = json_stringn_nocheck(start, reader->offset - reader->word_start);
    }
    size_t length = json_string_length(value);
    bool is_text = value, fits = length > 0 && length < size;
    if (fits) {
        memcpy(name, json_string_value(value), length + 1);
    }
    json_decref(value);
    if (!is_text) {
        return error_at(error, line_place(reader), "expected a name in quotes, as JSON writes it");
    }
    return fits || (length == 0 ? error_at(error, line_place(reader), "the name is missing")
                                : error_at(error, line_place(reader),
                                           "the name is past the limit of %zu bytes", size - 1));
}

Place line_place(const LineReader *reader) {
    return source_place(reader->source, reader->word_start);
}

bool line_tick(const LineReader *reader, int64_t *tick, Error *error) {
    double value = 0;
    if (!number_parse(reader->word, &value) || value < 0 || value > LAST_TICK ||
        value != floor(value)) {
        return error_at(error, line_place(reader),
                        "expected a tick, a whole number from 0 up, but found \"%s\"",
                        reader->word);
    }
    *tick = (int64_t)value;
    return true;
}

bool line_end(LineReader *reader, Error *error) {
    return !line_word(reader) ||
           error_at(error, line_place(reader), "\"%s\" is one word too many", reader->word);
}
