#include "app/files/library.h"

#include "formats/palette_file.h"
#include "scenes/registry.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PALETTE_FILE "assets/palette.json"

// Tries a folder, which may be relative to the program's own.
static bool try_folder(const char *path, Text *folder) {
    text_cut(folder, 0);
    if (path[0] != '/' && !system_program_folder(folder)) {
        return false;
    }
    text_format(folder, "%s/", path);
    size_t length = folder->length;
    text_add(folder, PALETTE_FILE);
    bool has_data = system_file_info(text_string(folder)).is_readable;
    text_cut(folder, length);
    return has_data;
}

// Installed; or built inside a checkout, which may since have moved; or built anywhere else.
static void find_folder(Text *folder) {
    if (!try_folder(CAROM_DATA_DIR, folder) && !try_folder("..", folder)) {
        try_folder(CAROM_SOURCE_DIR, folder);
    }
}

// The classic, the other sandboxes, and then the levels by number, so that 10 follows 9.
static int rank_of(const ShippedScene *scene) {
    const char *level = strstr(scene->name, "/level-");
    if (level) {
        long number = strtol(level + strlen("/level-"), NULL, 10);
        return 2 + (number > 0 && number < 1000 ? (int)number : 0);
    }
    return text_has_suffix(scene->name, "/classic") ? 0 : 1;
}

static int compare_scenes(const void *first, const void *second) {
    const ShippedScene *a = first;
    const ShippedScene *b = second;
    int rank = rank_of(a) - rank_of(b);
    if (a->kind != b->kind) {
        return a->kind - b->kind;
    }
    return rank != 0 ? rank : strcmp(a->name, b->name);
}

static void add_kind(Library *library, int kind) {
    const char *kind_name = scene_registry.kinds[kind]->name;
    Text path = {0};
    List files = {0};
    text_format(&path, "%sscenes/%s/", text_string(&library->folder), kind_name);
    system_list_folder(text_string(&path), ".json", &files);
    for (int i = 0; i < files.count; i++) {
        const char *file = path_name(text_string(list_at(&files, i, sizeof(Text))));
        ShippedScene *scene = list_push(&library->scenes, sizeof *scene);
        if (scene) {
            int stem = (int)(strlen(file) - strlen(".json"));
            snprintf(scene->name, sizeof scene->name, "%s/%.*s", kind_name, stem, file);
            scene->kind = kind;
            scene->is_level = strstr(scene->name, "/level-");
        }
    }
    text_free_list(&files);
    text_free(&path);
}

void library_open(Library *library) {
    *library = (Library){0};
    find_folder(&library->folder);
    for (int kind = 0; kind < scene_registry.count; kind++) {
        add_kind(library, kind);
    }
    if (library->scenes.count > 0) {
        qsort(library->scenes.items, (size_t)library->scenes.count, sizeof(ShippedScene),
              compare_scenes);
    }
}

void library_close(Library *library) {
    text_free(&library->folder);
    list_free(&library->scenes);
}

int library_find(const Library *library, const char *name) {
    for (int i = 0; i < library->scenes.count; i++) {
        const ShippedScene *scene = library_scene(library, i);
        if (text_same_word(name, scene->name) ||
            text_same_word(name, scene_registry.kinds[scene->kind]->name)) {
            return i;
        }
    }
    return -1;
}

int library_range(const Library *library, const SceneKind *kind, int *count) {
    *count = 0;
    for (int i = 0; i < library->scenes.count; i++) {
        *count += scene_registry.kinds[library_scene(library, i)->kind] == kind;
    }
    return library_find(library, kind->name);
}

void library_scene_path(const Library *library, int index, Text *path) {
    text_format(path, "%sscenes/%s.json", text_string(&library->folder),
                library_scene(library, index)->name);
}

void library_asset(const Library *library, const char *name, Text *path) {
    text_format(path, "%sassets/%s", text_string(&library->folder), name);
}

bool library_palette(const Library *library, bool light, Palette *palette, Error *error) {
    Text path = {0};
    library_asset(library, light ? "palette-light.json" : "palette.json", &path);
    bool loaded = palette_load(text_string(&path), palette, error);
    text_free(&path);
    return loaded;
}
