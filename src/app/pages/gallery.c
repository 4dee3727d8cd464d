#include "app/pages/gallery.h"

#include "app/files/user_folder.h"
#include "scenes/registry.h"
#include "system/system.h"

void gallery_free(Gallery *gallery) {
    for (int i = 0; i < gallery->count; i++) {
        sim_destroy(gallery->entries[i].sim);
        opened_free(&gallery->entries[i].opened);
        text_free(&gallery->entries[i].path);
    }
    gallery->count = 0;
    gallery->loaded_shelf = -1;
}

static void load_entry(Gallery *gallery, const Library *library, int shipped, const char *path) {
    struct GalleryEntry *entry = &gallery->entries[gallery->count++];
    Error error; // it is told when the scene is chosen
    entry->shipped = shipped;
    text_add(&entry->path, path);
    entry->sim = opened_load(&entry->opened, library, path, NULL, &error)
                     ? sim_create(entry->opened.replay.document, &error)
                     : NULL;
}

static void load_own(Gallery *gallery, const Library *library) {
    List paths = {0};
    user_list(FOLDER_SCENES, ".json", &paths);
    for (int i = 0; i < int_min(paths.count, HOME_MAX_CARDS); i++) {
        load_entry(gallery, library, -1, user_list_path(&paths, i));
    }
    text_free_list(&paths);
}

void gallery_load(Gallery *gallery, const Library *library) {
    if (gallery->loaded_shelf == gallery->focus.shelf) {
        return;
    }
    gallery_free(gallery);
    gallery->loaded_shelf = gallery->focus.shelf;
    if (gallery->focus.shelf == scene_registry.count) {
        load_own(gallery, library);
        return;
    }
    int count = 0;
    int first = library_range(library, scene_registry.kinds[gallery->focus.shelf], &count);
    for (int levels = 1; levels >= 0; levels--) {
        for (int i = first; i < first + count && gallery->count < HOME_MAX_CARDS; i++) {
            if ((library_scene(library, i)->sort == SORT_LEVEL) == levels) {
                load_entry(gallery, library, i, library_scene(library, i)->name);
            }
        }
    }
}

void gallery_show(Gallery *gallery, const Library *library, const Opened *current) {
    int shelf = registry_index(&scene_registry, current->replay.document->kind);
    gallery->focus = (HomeFocus){shelf, shelf, .card = -1, .follows_focus = true};
    gallery_free(gallery);
    gallery_load(gallery, library);
    for (int i = 0; i < gallery->count; i++) {
        bool is_current = gallery->entries[i].shipped == current->shipped &&
                          library_scene(library, current->shipped)->sort == SORT_LEVEL;
        gallery->focus.card = is_current ? i : gallery->focus.card;
    }
}

static void fill_shelves(Home *home, const Library *library, const Records *records) {
    for (int kind = 0; kind < scene_registry.count; kind++) {
        home->shelves[home->shelf_count++] = (Shelf){scene_registry.kinds[kind]->label};
    }
    home->shelves[home->shelf_count++] = (Shelf){"Your scenes"};
    for (int i = 0; i < library->scenes.count; i++) {
        const ShippedScene *scene = library_scene(library, i);
        const Best *best = records_find(records, scene->name);
        home->shelves[scene->kind].stars += best_stars(best);
        home->shelves[scene->kind].most_stars += scene->sort == SORT_LEVEL ? 3 : 0;
    }
}

void gallery_fill(const Gallery *gallery, const Library *library, const Records *records,
                  Home *home) {
    *home = (Home){.buttons = {[GALLERY_NEW] = "New scene",
                               [GALLERY_OPEN] = "Open a file",
                               [GALLERY_SETTINGS] = "Settings",
                               [GALLERY_QUIT] = SYSTEM_IS_BROWSER ? "Licences" : "Quit"}};
    bool is_own = gallery->loaded_shelf == scene_registry.count;
    home->heading = is_own ? "Your scenes" : "Sandbox";
    home->if_empty = is_own ? "The scenes that you save will be here. Begin with New scene." : NULL;
    fill_shelves(home, library, records);
    for (int i = 0; i < gallery->count; i++) {
        const struct GalleryEntry *entry = &gallery->entries[i];
        if (is_own) {
            home->cards[home->card_count++] =
                (Card){entry->sim, entry->sim ? opened_title(&entry->opened)
                                              : path_name(text_string(&entry->path))};
            continue;
        }
        const ShippedScene *scene = library_scene(library, entry->shipped);
        const Best *best = records_find(records, scene->name);
        home->cards[home->card_count++] =
            (Card){entry->sim, entry->sim ? opened_title(&entry->opened) : scene->name,
                   scene->sort == SORT_LEVEL, best_stars(best), best ? best->score_text : NULL};
    }
}
