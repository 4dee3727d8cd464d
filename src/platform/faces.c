#include "platform/faces.h"

#include "platform/font_files.h"

#include <stdlib.h>

enum {
    OPEN_FACES = 32
};

// One TTF_Font for each size, because resizing one empties its glyph cache.
typedef struct OpenFace {
    FontFile file;
    int size, hinting;
    TTF_Font *font;
    uint64_t used;
} OpenFace;

typedef struct FileBytes {
    void *bytes;
    size_t size;
} FileBytes;

struct Faces {
    FontFiles *files;
    FileBytes main_files[FONT_COUNT];
    OpenFace open[OPEN_FACES];
    uint64_t clock;
};

// FreeType seeks in a file for every glyph, so the main faces are read into memory. The others can
// be large, and are seldom used.
static SDL_RWops *open_stream(Faces *faces, Font font, int face) {
    const char *path = font_files_get(faces->files, font, face).path;
    FileBytes *file = &faces->main_files[font];
    if (face != FACE_MAIN) {
        return SDL_RWFromFile(path, "rb");
    }
    if (!file->bytes) {
        file->bytes = SDL_LoadFile(path, &file->size);
    }
    return SDL_RWFromConstMem(file->bytes, (int)file->size);
}

static TTF_Font *open_font(SDL_RWops *stream, int index, int size, int hinting) {
    TTF_Font *font = stream ? TTF_OpenFontIndexRW(stream, true, size, index) : NULL;
    if (font) {
        TTF_SetFontHinting(font, hinting);
    }
    return font;
}

Faces *faces_open(Error *error) {
    Faces *faces = calloc(1, sizeof *faces);
    if (!faces || TTF_Init() != 0) {
        error_write(error, "cannot start SDL2_ttf: %s", faces ? TTF_GetError() : "out of memory");
        free(faces);
        return NULL;
    }
    faces->files = font_files_open();
    for (Font font = 0; font < FONT_COUNT; font++) {
        if (!faces->files || font_files_count(faces->files, font) == 0 ||
            !faces_load(faces, font, FACE_MAIN, 14)) {
            error_write(error, "%s", faces->files ? font_files_advice : "out of memory");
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
    for (Font font = 0; font < FONT_COUNT; font++) {
        SDL_free(faces->main_files[font].bytes);
    }
    if (faces->files) {
        font_files_close(faces->files);
    }
    TTF_Quit();
    free(faces);
}

int faces_find(Faces *faces, Font font, uint32_t character) {
    for (int face = 0; face < font_files_count(faces->files, font); face++) {
        if (font_files_have(faces->files, font, face, character)) {
            return face;
        }
    }
    return FACE_MAIN;
}

TTF_Font *faces_load(Faces *faces, Font font, int face, int size) {
    FontFile file = font_files_get(faces->files, font, face);
    // Placing glyphs between pixels evens out a word's spacing, but bypasses the glyph cache, which
    // counters need.
    int hinting = font == FONT_MONO ? TTF_HINTING_LIGHT : TTF_HINTING_LIGHT_SUBPIXEL;
    OpenFace *oldest = faces->open;
    for (OpenFace *open = faces->open; open < faces->open + OPEN_FACES; open++) {
        if (open->file.path == file.path && open->file.index == file.index && open->size == size &&
            open->hinting == hinting) {
            open->used = ++faces->clock;
            return open->font;
        }
        oldest = open->used < oldest->used ? open : oldest;
    }
    TTF_CloseFont(oldest->font);
    TTF_Font *opened = open_font(open_stream(faces, font, face), file.index, size, hinting);
    *oldest = (OpenFace){file, size, hinting, opened, ++faces->clock};
    return oldest->font;
}
