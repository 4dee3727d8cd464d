// The scenes and assets that come with Carom. A Library owns its paths and names.
#pragma once

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "draw/palette.h"
#include "sim/document.h"

// Told by the file's name.
typedef enum SceneSort {
    SORT_SANDBOX,
    SORT_LAB,     // lab-NAME
    SORT_ENDLESS, // endless
    SORT_LEVEL    // level-N-NAME
} SceneSort;

typedef struct ShippedScene {
    char name[128]; // such as "slopes/classic"
    int kind;       // its index in the registry
    SceneSort sort;
    double order;
    int unlock; // the stars of its kind that open an extra level, or 0
    int number; // its place among those of its kind and sort, from 1
} ShippedScene;

typedef struct Library {
    Text folder; // holds scenes/ and assets/; ends with a slash
    List scenes; // of ShippedScene, by kind, sort and order; the classic leads, extras come last
} Library;

// With no scenes to be found the library is empty: the user's own files still run.
void library_open(Library *library);
void library_open_in(Library *library, const char *folder); // which ends with a slash
void library_close(Library *library);

static inline const ShippedScene *library_scene(const Library *library, int index) {
    return list_at(&library->scenes, index, sizeof(ShippedScene));
}

// The index of the scene with this name, or of this kind's first; -1 when there is none.
int library_find(const Library *library, const char *name);

// The index of a kind's first scene, and how many it has.
int library_range(const Library *library, const SceneKind *kind, int *count);

// How many scenes of one sort a kind has.
int library_count(const Library *library, int kind, SceneSort sort);

void library_scene_path(const Library *library, int index, Text *path);

// Appends the path of a file in assets/.
void library_asset(const Library *library, const char *name, Text *path);
bool library_palette(const Library *library, bool light, Palette *palette, Error *error);
