// The scenes and assets that come with Carom. A Library owns its paths and names.
#pragma once

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "draw/palette.h"
#include "sim/document.h"

typedef struct ShippedScene {
    char name[128]; // such as "slopes/classic"
    int kind;       // its index in the registry
    bool is_level;  // its name starts with "level-"
} ShippedScene;

typedef struct Library {
    Text folder; // holds scenes/ and assets/; ends with a slash
    List scenes; // of ShippedScene, by kind; the classic, other scenes, then levels
} Library;

// With no scenes to be found the library is empty: the user's own files still run.
void library_open(Library *library);
void library_close(Library *library);

static inline const ShippedScene *library_scene(const Library *library, int index) {
    return list_at(&library->scenes, index, sizeof(ShippedScene));
}

// The index of the scene with this name, or of this kind's first; -1 when there is none.
int library_find(const Library *library, const char *name);

// The index of a kind's first scene, and how many it has.
int library_range(const Library *library, const SceneKind *kind, int *count);

void library_scene_path(const Library *library, int index, Text *path);

// Appends the path of a file in assets/.
void library_asset(const Library *library, const char *name, Text *path);
bool library_palette(const Library *library, bool light, Palette *palette, Error *error);
