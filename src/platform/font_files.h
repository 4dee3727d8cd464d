// Which files hold each font: those that fontconfig knows, or else the ones beside the program. The
// caller owns a FontFiles, and has started SDL2_ttf.
#pragma once

#include "draw/list.h"

typedef struct FontFiles FontFiles;

typedef struct FontFile {
    const char *path; // lasts as long as the FontFiles
    int index;        // of the face within the file
} FontFile;

// What to tell a user who has no font that can be opened.
extern const char font_files_advice[];

FontFiles *font_files_open(void); // NULL when memory runs out
void font_files_close(FontFiles *files);

// A font's faces are numbered in order of preference.
int font_files_count(const FontFiles *files, Font font);
FontFile font_files_get(const FontFiles *files, Font font, int face);
bool font_files_have(FontFiles *files, Font font, int face, uint32_t character);
