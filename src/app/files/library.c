#include "app/files/library.h"

#include "formats/json_token.h"
#include "formats/palette_file.h"
#include "formats/source.h"
#include "scenes/registry.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PALETTE_FILE "assets/palette.json"
#define LAST_ORDER 1000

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

static int compare_scenes(const void *first, const void *second) {
    const ShippedScene *a = first;
    const ShippedScene *b = second;
    const double differences[] = {a->kind - b->kind, (int)a->sort - (int)b->sort,
                                  a->unlock - b->unlock, a->order - b->order};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return strcmp(a->name, b->name);
}

static bool token_is(const char *text, Token token, const char *word) {
    return token.end - token.start == strlen(word) &&
           memcmp(text + token.start, word, strlen(word)) == 0;
}

// The library needs two numbers of each level, which a scan finds far sooner than a parse. What is
// wrong with a file is told when it is opened.
static void scan_head(const char *text, ShippedScene *scene) {
    Token key = {0};
    int depth = 0;
    for (Token token = json_token(text, 0); token.type != TOKEN_END && token.end > token.start;
         token = json_token(text, token.end)) {
        depth += (token.type == TOKEN_OPEN) - (token.type == TOKEN_CLOSE);
        key = token.type == TOKEN_STRING ? token : key;
        double value =
            depth == 1 && token.type == TOKEN_WORD ? strtod(text + token.start, NULL) : 0;
        if (value > 0 && token_is(text, key, "\"order\"")) {
            scene->order = scalar_min(value, LAST_ORDER);
        } else if (value > 0 && token_is(text, key, "\"unlock\"") && scene->sort == SORT_LEVEL) {
            scene->unlock = scalar_to_int(value, 0, LAST_ORDER);
        }
    }
}

static void classify(ShippedScene *scene, const char *path) {
    const char *stem = strchr(scene->name, '/') + 1;
    scene->order = strcmp(stem, "classic") == 0 ? 0 : LAST_ORDER;
    if (strncmp(stem, "level-", strlen("level-")) == 0) {
        scene->sort = SORT_LEVEL;
        scene->order = (double)strtol(stem + strlen("level-"), NULL, 10);
    } else if (strncmp(stem, "lab-", strlen("lab-")) == 0) {
        scene->sort = SORT_LAB;
    } else {
        scene->sort = strcmp(stem, "endless") == 0 ? SORT_ENDLESS : SORT_SANDBOX;
        return;
    }
    Source source;
    Error error;
    if (source_read(&source, path, &error)) {
        scan_head(text_string(&source.text), scene);
    }
    source_free(&source);
}

static void number_scenes(Library *library) {
    ShippedScene *scenes = library->scenes.items;
    qsort(scenes, (size_t)library->scenes.count, sizeof *scenes, compare_scenes);
    for (int i = 0; i < library->scenes.count; i++) {
        bool follows =
            i > 0 && scenes[i].kind == scenes[i - 1].kind && scenes[i].sort == scenes[i - 1].sort;
        scenes[i].number = follows ? scenes[i - 1].number + 1 : 1;
    }
}

static void add_kind(Library *library, int kind) {
    const char *kind_name = scene_registry.kinds[kind]->name;
    Text path = {0};
    List files = {0};
    text_format(&path, "%sscenes/%s/", text_string(&library->folder), kind_name);
    system_list_folder(text_string(&path), ".json", &files);
    for (int i = 0; i < files.count; i++) {
        const char *file_path = text_string(list_at(&files, i, sizeof(Text)));
        const char *file = path_name(file_path);
        ShippedScene *scene = list_push(&library->scenes, sizeof *scene);
        if (scene) {
            int stem = (int)(strlen(file) - strlen(".json"));
            *scene = (ShippedScene){.kind = kind};
            snprintf(scene->name, sizeof scene->name, "%s/%.*s", kind_name, stem, file);
            classify(scene, file_path);
        }
    }
    text_free_list(&files);
    text_free(&path);
}

void library_open(Library *library) {
    Text folder = {0};
    find_folder(&folder);
    library_open_in(library, text_string(&folder));
    text_free(&folder);
}

void library_open_in(Library *library, const char *folder) {
    *library = (Library){0};
    text_add(&library->folder, folder);
    for (int kind = 0; kind < scene_registry.count; kind++) {
        add_kind(library, kind);
    }
    if (library->scenes.count > 0) {
        number_scenes(library);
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

int library_count(const Library *library, int kind, SceneSort sort) {
    int count = 0;
    for (int i = 0; i < library->scenes.count; i++) {
        count += library_scene(library, i)->kind == kind && library_scene(library, i)->sort == sort;
    }
    return count;
}

void library_scene_path(const Library *library, int index, Text *path) {
    text_format(path, "%sscenes/%s.json", text_string(&library->folder),
                library_scene(library, index)->name);
}

void library_asset(const Library *library, const char *name, Text *path) {
    text_format(path, "%sassets/%s", text_string(&library->folder), name);
}

static bool load_palette(const Library *library, const char *name, Palette *palette, Error *error) {
    Text path = {0};
    library_asset(library, name, &path);
    bool loaded = palette_load(text_string(&path), palette, error);
    text_free(&path);
    return loaded;
}

bool library_palette(const Library *library, bool light, Palette *palette, Error *error) {
    Palette daylight;
    if (!load_palette(library, "palette-light.json", &daylight, error)) {
        return false;
    }
    *palette = daylight;
    bool loaded = light || load_palette(library, "palette.json", palette, error);
    memcpy(palette->daylight, daylight.inks, sizeof palette->daylight);
    return loaded;
}
