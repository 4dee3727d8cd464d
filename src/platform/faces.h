// Opens the font files, and keeps the last few open at the sizes asked for. The caller owns a
// Faces.
#pragma once

#include "base/error.h"
#include "draw/list.h"

#include <SDL_ttf.h>

typedef struct Faces Faces;

// A font's faces are numbered in order of preference; the rest stand in for what this one lacks.
enum {
    FACE_MAIN = 0
};

Faces *faces_open(Error *error);
void faces_close(Faces *faces);

// The first face that has the character, or the main one when none does.
int faces_find(Faces *faces, Font font, uint32_t character);

// NULL when the file cannot be read. The result lasts until the next call.
TTF_Font *faces_load(Faces *faces, Font font, int face, int size);
