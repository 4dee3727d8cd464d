#include "platform/typeset.h"

#include "base/utf8.h"
#include "platform/fonts.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINE_EMS_BY_SIZE = 32768 // characters times size, which bounds a line's memory
};

// The scripts that need more than a left-to-right row of glyphs.
typedef struct Script {
    uint32_t first, last;
    const char *tag; // ISO 15924
    bool leftward;
} Script;

static const Script plain_script = {0, 0, "Latn", false};
static const Script scripts[] = {
    {0x0590, 0x05ff, "Hebr", true},  {0x0600, 0x06ff, "Arab", true},
    {0x0700, 0x074f, "Syrc", true},  {0x0750, 0x077f, "Arab", true},
    {0x0780, 0x07bf, "Thaa", true},  {0x07c0, 0x07ff, "Nkoo", true},
    {0x0900, 0x097f, "Deva", false}, {0x0980, 0x09ff, "Beng", false},
    {0x0a00, 0x0a7f, "Guru", false}, {0x0a80, 0x0aff, "Gujr", false},
    {0x0b00, 0x0b7f, "Orya", false}, {0x0b80, 0x0bff, "Taml", false},
    {0x0c00, 0x0c7f, "Telu", false}, {0x0c80, 0x0cff, "Knda", false},
    {0x0d00, 0x0d7f, "Mlym", false}, {0x0d80, 0x0dff, "Sinh", false},
    {0x0e00, 0x0e7f, "Thai", false}, {0x0e80, 0x0eff, "Laoo", false},
    {0x0f00, 0x0fff, "Tibt", false}, {0x1000, 0x109f, "Mymr", false},
    {0x1780, 0x17ff, "Khmr", false}, {0xfb50, 0xfdff, "Arab", true},
    {0xfe70, 0xfefc, "Arab", true},
};

typedef struct Run {
    int start; // in `bytes`, NUL-terminated
    int face;
    const Script *script;
    bool has_letters;
} Run;

typedef struct Line {
    Faces *faces;
    Font font;
    int size;
    int run_count;
    Run runs[TYPESET_MAX_CHARACTERS];
    char bytes[TYPESET_MAX_CHARACTERS * (UTF8_MOST_BYTES + 1)];
} Line;

static uint32_t next_character(const char **text) {
    uint32_t character = 0;
    size_t length = utf8_decode(*text, &character);
    *text += length > 0 ? length : 1;
    while (length == 0 && utf8_continues(**text)) {
        ++*text;
    }
    return character < ' ' || character == 0x7f ? ' ' : character;
}

static bool is_digit(uint32_t character) {
    return (character >= '0' && character <= '9') || (character >= 0x660 && character <= 0x669) ||
           (character >= 0x6f0 && character <= 0x6f9);
}

static bool is_letter(uint32_t character) {
    bool ascii_letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    return ascii_letter || (character >= 0xc0 && !is_digit(character));
}

// Combining accents and joiners belong with the character before them.
static bool is_attached(uint32_t character) {
    return (character >= 0x300 && character <= 0x36f) || character == 0x200c ||
           character == 0x200d || (character >= 0xfe00 && character <= 0xfe0f);
}

static bool is_sign(uint32_t character) {
    return character > ' ' && character < 0x7f && !is_digit(character) && !is_letter(character);
}

static const Script *script_of(uint32_t character) {
    for (int i = 0; i < COUNT_OF(scripts) && character >= scripts[i].first; i++) {
        if (character <= scripts[i].last && !is_digit(character)) {
            return &scripts[i];
        }
    }
    return &plain_script;
}

static void split_runs(Line *line, const char *text) {
    int most = int_min(TYPESET_MAX_CHARACTERS, MAX_LINE_EMS_BY_SIZE / line->size);
    int length = 0;
    uint32_t previous = 0;
    Run *run = NULL;
    line->run_count = 0;
    for (int count = 0; *text && count < most; count++) {
        uint32_t character = next_character(&text);
        Run next = {length + (run != NULL), faces_find(line->faces, line->font, character),
                    script_of(character), false};
        // Programmers' fonts would join signs such as "--" or "<=" into one glyph.
        bool ligature = line->font == FONT_MONO && is_sign(previous) && is_sign(character);
        previous = character;
        if (!run || ligature ||
            (!is_attached(character) && (next.face != run->face || next.script != run->script))) {
            run = &line->runs[line->run_count++];
            *run = next;
            length = next.start;
        }
        run->has_letters |= is_letter(character);
        length += utf8_put(character, line->bytes + length);
        line->bytes[length] = '\0';
    }
}

// Reverses each stretch of right-to-left words, with the spaces and numbers between them.
static void order_runs(Line *line) {
    Run *runs = line->runs;
    for (int first = 0; first < line->run_count; first++) {
        if (!runs[first].script->leftward) {
            continue;
        }
        int last = first;
        for (int i = first; i < line->run_count; i++) {
            if (runs[i].script->leftward) {
                last = i;
            } else if (runs[i].has_letters) {
                break;
            }
        }
        for (int low = first, high = last; low < high; low++, high--) {
            Run kept = runs[low];
            runs[low] = runs[high];
            runs[high] = kept;
        }
        first = last;
    }
}

static void line_start(Line *line, Faces *faces, const char *text, Font font, int size) {
    line->faces = faces;
    line->font = font;
    line->size = size;
    split_runs(line, text);
    order_runs(line);
}

// The run's font, ready to shape it.
static TTF_Font *run_font(const Line *line, const Run *run) {
    TTF_Font *font = faces_load(line->faces, line->font, run->face, line->size);
    if (font) {
        TTF_SetFontDirection(font, run->script->leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        TTF_SetFontScriptName(font, run->script->tag);
    }
    return font;
}

static Typeset line_measure(const Line *line) {
    Typeset set = {0};
    int below = 0;
    for (const Run *run = line->runs; run < line->runs + line->run_count; run++) {
        TTF_Font *font = run_font(line, run);
        int width = 0;
        int height = 0;
        if (font && TTF_SizeUTF8(font, line->bytes + run->start, &width, &height) == 0) {
            set.width += width;
            set.baseline = int_max(set.baseline, TTF_FontAscent(font));
            below = int_max(below, height - TTF_FontAscent(font));
        }
    }
    set.height = set.baseline + below;
    return set;
}

// Gives the run's width. A shaded surface's palette indices are its coverage.
static int render_run(const Line *line, const Run *run, const Typeset *set, int left) {
    TTF_Font *font = run_font(line, run);
    SDL_Surface *surface =
        font ? TTF_RenderUTF8_Shaded(font, line->bytes + run->start,
                                     (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255})
             : NULL;
    if (!surface) {
        return 0;
    }
    int top = int_max(set->baseline - TTF_FontAscent(font), 0);
    int width = int_min(surface->w, set->width - left);
    for (int y = 0; y < int_min(surface->h, set->height - top); y++) {
        memcpy(set->coverage + (ptrdiff_t)(top + y) * set->width + left,
               (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch, (size_t)width);
    }
    SDL_FreeSurface(surface);
    return width;
}

static int cap_height(Faces *faces, Font font, int size) {
    TTF_Font *face = faces_load(faces, font, FACE_MAIN, size);
    int top = size * 7 / 10;
    if (face) {
        TTF_GlyphMetrics32(face, 'H', NULL, NULL, NULL, &top, NULL);
    }
    return top;
}

int typeset_width(Faces *faces, const char *text, Font font, int size) {
    Line line;
    line_start(&line, faces, text, font, size);
    return line_measure(&line).width;
}

Typeset typeset_render(Faces *faces, const char *text, Font font, int size) {
    Line line;
    line_start(&line, faces, text, font, size);
    Typeset set = line_measure(&line);
    set.cap_height = cap_height(faces, font, size);
    if (set.width > 0 && set.height > 0) {
        set.coverage = calloc((size_t)set.width * (size_t)set.height + LETTERING_SLACK, 1);
    }
    for (int i = 0, left = 0; set.coverage && i < line.run_count; i++) {
        left += render_run(&line, &line.runs[i], &set, left);
    }
    return set;
}
