#include "platform/fonts.h"

#include "base/hash.h"
#include "platform/typeset.h"

#include <stdlib.h>
#include <string.h>

// A line can sit in any way of one set, and pushes out the one that was used longest ago. So a
// counter that changes every frame displaces its own old values, not the labels around it.
enum {
    CACHE_SETS = 256,
    CACHE_WAYS = 8,
    CACHE_BYTES = 8 << 20,
};

typedef struct CachedLine {
    uint64_t key; // a hash of the text, font and size
    uint64_t used;
    Typeset set; // only the width, until the line is drawn
} CachedLine;

struct Fonts {
    Faces *faces;
    CachedLine lines[CACHE_SETS * CACHE_WAYS];
    uint64_t clock;
    size_t bytes;
    int sweep; // the next line to give up its coverage when there is too much
};

static size_t coverage_bytes(const Typeset *set) {
    return set->coverage ? (size_t)set->width * (size_t)set->height : 0;
}

static void drop_coverage(Fonts *fonts, CachedLine *line) {
    fonts->bytes -= coverage_bytes(&line->set);
    free(line->set.coverage);
    line->set.coverage = NULL;
}

// A line that was not there comes back with a width of -1.
static CachedLine *find_line(Fonts *fonts, const char *text, Font font, int size) {
    uint64_t style = hash_mix((uint64_t)size * FONT_COUNT + font);
    uint64_t key = hash_mix(hash_bytes(style, text, strlen(text))) | 1;
    CachedLine *ways = &fonts->lines[(key >> 32) % CACHE_SETS * CACHE_WAYS];
    CachedLine *oldest = ways;
    for (CachedLine *line = ways; line < ways + CACHE_WAYS; line++) {
        if (line->key == key) {
            line->used = ++fonts->clock;
            return line;
        }
        oldest = line->used < oldest->used ? line : oldest;
    }
    drop_coverage(fonts, oldest);
    *oldest = (CachedLine){key, ++fonts->clock, {.width = -1}};
    return oldest;
}

static double measure_width(void *context, const char *text, Font font, int size) {
    Fonts *fonts = context;
    CachedLine *line = find_line(fonts, text, font, size);
    if (line->set.width < 0) {
        line->set.width = typeset_width(fonts->faces, text, font, size);
    }
    return line->set.width;
}

Fonts *fonts_open(Error *error) {
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        error_write(error, "out of memory for fonts");
        return NULL;
    }
    fonts->faces = faces_open(error);
    if (!fonts->faces) {
        free(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_close(Fonts *fonts) {
    if (!fonts) {
        return;
    }
    for (int i = 0; i < COUNT_OF(fonts->lines); i++) {
        drop_coverage(fonts, &fonts->lines[i]);
    }
    faces_close(fonts->faces);
    free(fonts);
}

TextMeasure fonts_measure(Fonts *fonts) {
    return (TextMeasure){measure_width, fonts};
}

bool fonts_letter(Fonts *fonts, const DrawList *list, const Shape *shape, Lettering *lettering) {
    const char *text = list->strings.bytes + shape->text.start;
    CachedLine *line = find_line(fonts, text, shape->text.font, shape->text.size);
    if (!line->set.coverage) {
        while (fonts->bytes > CACHE_BYTES) {
            drop_coverage(fonts, &fonts->lines[fonts->sweep]);
            fonts->sweep = (fonts->sweep + 1) % COUNT_OF(fonts->lines);
        }
        line->set = typeset_render(fonts->faces, text, shape->text.font, shape->text.size);
        fonts->bytes += coverage_bytes(&line->set);
    }
    static const double share_left[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = 0.5, [ALIGN_RIGHT] = 1};
    const Typeset *set = &line->set;
    double left = shape->text.anchor.x - set->width * share_left[shape->text.align];
    double top = shape->text.anchor.y + set->cap_height / 2.0 - set->baseline;
    *lettering = (Lettering){
        .coverage = set->coverage,
        .left = (int)floor(left + 0.5),
        .top = (int)floor(top + 0.5),
        .width = set->width,
        .height = set->height,
        .serial = line->key,
    };
    return set->coverage != NULL;
}

size_t fonts_cached_bytes(const Fonts *fonts) {
    return fonts->bytes;
}
