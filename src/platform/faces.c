#include "platform/faces.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum {
    OPEN_FACES = 32
};

// One TTF_Font for each size, because resizing one empties its glyph cache.
typedef struct OpenFace {
    const FcPattern *pattern;
    int size, hinting;
    TTF_Font *font;
    uint64_t used;
} OpenFace;

struct Faces {
    FcConfig *config;
    FcFontSet *choices[FONT_COUNT];
    OpenFace open[OPEN_FACES];
    uint64_t clock;
};

static TTF_Font *open_file(const FcPattern *pattern, int size, int hinting) {
    FcChar8 *file = NULL;
    int index = 0;
    if (FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) {
        return NULL;
    }
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    TTF_Font *font = TTF_OpenFontIndex((const char *)file, size, index);
    if (font) {
        TTF_SetFontHinting(font, hinting);
    }
    return font;
}

// Bitmap and colour fonts come in fixed sizes and colours.
static bool is_plain_outline(const FcPattern *pattern) {
    FcBool outline = FcFalse;
    FcBool color = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(pattern, FC_COLOR, 0, &color);
    return outline && !color;
}

// Every usable face, the nearest to `name` first.
static FcFontSet *sort_faces(FcConfig *config, const char *name) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)name);
    if (!wanted) {
        return NULL;
    }
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcFontSet *set = FcFontSort(config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    if (set) {
        int kept = 0;
        for (int i = 0; i < set->nfont; i++) {
            if (is_plain_outline(set->fonts[i])) {
                set->fonts[kept++] = set->fonts[i];
            } else {
                FcPatternDestroy(set->fonts[i]);
            }
        }
        set->nfont = kept;
    }
    return set;
}

Faces *faces_open(Error *error) {
    static const char *const names[FONT_COUNT] = {
        [FONT_REGULAR] = "Inter,sans\\-serif:regular",
        [FONT_BOLD] = "Inter,sans\\-serif:semibold",
        [FONT_MONO] = "JetBrains Mono,monospace:regular",
    };
    Faces *faces = calloc(1, sizeof *faces);
    if (!faces || TTF_Init() != 0) {
        error_write(error, "cannot start SDL2_ttf: %s", faces ? TTF_GetError() : "out of memory");
        free(faces);
        return NULL;
    }
    faces->config = FcInitLoadConfigAndFonts();
    for (Font font = 0; font < FONT_COUNT; font++) {
        FcFontSet *set = faces->config ? sort_faces(faces->config, names[font]) : NULL;
        faces->choices[font] = set;
        if (!set || set->nfont == 0 || !faces_load(faces, font, FACE_MAIN, 14)) {
            error_write(error, "no usable font is installed; Carom looks best with Inter and "
                               "JetBrains Mono (fonts-inter and fonts-jetbrains-mono on Debian)");
            faces_close(faces);
            return NULL;
        }
    }
    return faces;
}

void faces_close(Faces *faces) {
    for (int i = 0; i < OPEN_FACES; i++) {
        TTF_CloseFont(faces->open[i].font);
    }
    for (int font = 0; font < FONT_COUNT; font++) {
        if (faces->choices[font]) {
            FcFontSetDestroy(faces->choices[font]);
        }
    }
    if (faces->config) {
        FcConfigDestroy(faces->config);
    }
    TTF_Quit();
    free(faces);
}

int faces_find(Faces *faces, Font font, uint32_t character) {
    const FcFontSet *set = faces->choices[font];
    for (int face = 0; face < set->nfont; face++) {
        FcCharSet *characters = NULL;
        if (FcPatternGetCharSet(set->fonts[face], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character)) {
            return face;
        }
    }
    return FACE_MAIN;
}

TTF_Font *faces_load(Faces *faces, Font font, int face, int size) {
    const FcPattern *pattern = faces->choices[font]->fonts[face];
    // Placing glyphs between pixels evens out a word's spacing, but bypasses the glyph cache, which
    // counters need.
    int hinting = font == FONT_MONO ? TTF_HINTING_LIGHT : TTF_HINTING_LIGHT_SUBPIXEL;
    OpenFace *oldest = faces->open;
    for (OpenFace *open = faces->open; open < faces->open + OPEN_FACES; open++) {
        if (open->pattern == pattern && open->size == size && open->hinting == hinting) {
            open->used = ++faces->clock;
            return open->font;
        }
        oldest = open->used < oldest->used ? open : oldest;
    }
    TTF_CloseFont(oldest->font);
    *oldest = (OpenFace){pattern, size, hinting, open_file(pattern, size, hinting), ++faces->clock};
    return oldest->font;
}
