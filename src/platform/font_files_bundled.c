#include "platform/font_files.h"

#include "system/system.h"

#include <SDL_ttf.h>
#include <stdlib.h>

// In fonts/, beside the program; scripts/libraries.sh puts them there.
static const char *const bundled[] = {
    [FONT_REGULAR] = "Inter-Regular.otf",
    [FONT_BOLD] = "Inter-SemiBold.otf",
    [FONT_MONO] = "JetBrainsMono-Regular.ttf",
    [FONT_COUNT] = "DejaVuSans.ttf",
};

// In Windows' own folder of fonts, for the scripts that those lack.
static const char *const installed[] = {
#ifdef _WIN32
    "segoeui.ttf", "seguisym.ttf", "msyh.ttc",     "YuGothR.ttc", "malgun.ttf",
    "Nirmala.ttf", "Nirmala.ttc",  "LeelawUI.ttf", "ebrima.ttf",
#endif
    NULL,
};

enum {
    BUNDLED = sizeof bundled / sizeof *bundled,
    FILES = BUNDLED + sizeof installed / sizeof *installed - 1,
    STAND_INS = FILES - FONT_COUNT,
};

typedef struct Entry {
    Text path;
    TTF_Font *probe; // opened when first asked for a character
    bool is_tried;
} Entry;

struct FontFiles {
    Entry entries[FILES];
};

const char font_files_advice[] = "the fonts folder is missing from beside the program";

static int entry_of(Font font, int face) {
    return face == 0 ? (int)font : FONT_COUNT + face - 1;
}

FontFiles *font_files_open(void) {
    FontFiles *files = calloc(1, sizeof *files);
    for (int i = 0; files && i < BUNDLED; i++) {
        system_program_folder(&files->entries[i].path);
        text_format(&files->entries[i].path, "fonts/%s", bundled[i]);
    }
    const char *windows = SDL_getenv("WINDIR");
    for (int i = 0; files && windows && installed[i]; i++) {
        text_format(&files->entries[BUNDLED + i].path, "%s/Fonts/%s", windows, installed[i]);
    }
    return files;
}

void font_files_close(FontFiles *files) {
    for (int i = 0; i < FILES; i++) {
        TTF_CloseFont(files->entries[i].probe);
        text_free(&files->entries[i].path);
    }
    free(files);
}

int font_files_count(const FontFiles *files, Font font) {
    (void)files;
    (void)font;
    return 1 + STAND_INS;
}

FontFile font_files_get(const FontFiles *files, Font font, int face) {
    return (FontFile){text_string(&files->entries[entry_of(font, face)].path), 0};
}

bool font_files_have(FontFiles *files, Font font, int face, uint32_t character) {
    Entry *entry = &files->entries[entry_of(font, face)];
    if (!entry->is_tried) {
        entry->is_tried = true;
        entry->probe = TTF_OpenFont(text_string(&entry->path), 14);
    }
    return entry->probe && TTF_GlyphIsProvided32(entry->probe, character);
}
