#include "platform/font_files.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct FontFiles {
    FcConfig *config;
    FcFontSet *choices[FONT_COUNT];
};

const char font_files_advice[] = "no usable font is installed; Carom looks best with Inter and "
                                 "JetBrains Mono (fonts-inter and fonts-jetbrains-mono on Debian)";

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

FontFiles *font_files_open(void) {
    static const char *const names[FONT_COUNT] = {
        [FONT_REGULAR] = "Inter,sans\\-serif:regular",
        [FONT_BOLD] = "Inter,sans\\-serif:semibold",
        [FONT_MONO] = "JetBrains Mono,monospace:regular",
    };
    FontFiles *files = calloc(1, sizeof *files);
    if (files) {
        files->config = FcInitLoadConfigAndFonts();
        for (Font font = 0; font < FONT_COUNT && files->config; font++) {
            files->choices[font] = sort_faces(files->config, names[font]);
        }
    }
    return files;
}

void font_files_close(FontFiles *files) {
    for (int font = 0; font < FONT_COUNT; font++) {
        if (files->choices[font]) {
            FcFontSetDestroy(files->choices[font]);
        }
    }
    if (files->config) {
        FcConfigDestroy(files->config);
    }
    free(files);
}

int font_files_count(const FontFiles *files, Font font) {
    return files->choices[font] ? files->choices[font]->nfont : 0;
}

FontFile font_files_get(const FontFiles *files, Font font, int face) {
    const FcPattern *pattern = files->choices[font]->fonts[face];
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetString(pattern, FC_FILE, 0, &path);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    return (FontFile){path ? (const char *)path : "", index};
}

bool font_files_have(FontFiles *files, Font font, int face, uint32_t character) {
    FcCharSet *characters = NULL;
    FcPatternGetCharSet(files->choices[font]->fonts[face], FC_CHARSET, 0, &characters);
    return characters && FcCharSetHasChar(characters, character);
}
