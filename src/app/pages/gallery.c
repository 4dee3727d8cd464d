#include "app/pages/gallery.h"

#include "scenes/registry.h"
#include "system/system.h"

void gallery_free(Gallery *gallery) {
    for (int i = 0; i < gallery->count; i++) {
        sim_destroy(gallery->entries[i].sim);
        opened_free(&gallery->entries[i].opened);
    }
    gallery->count = 0;
    gallery->loaded_shelf = -1;
}

static void load_entry(Gallery *gallery, const Library *library, int shipped) {
    struct GalleryEntry *entry = &gallery->entries[gallery->count++];
    Error error; // it is told when the scene is chosen
    entry->shipped = shipped;
    entry->sim =
        opened_load(&entry->opened, library, library_scene(library, shipped)->name, NULL, &error)
            ? sim_create(entry->opened.replay.document, &error)
            : NULL;
}

void gallery_load(Gallery *gallery, const Library *library) {
    if (gallery->loaded_shelf == gallery->focus.shelf) {
        return;
    }
    gallery_free(gallery);
    gallery->loaded_shelf = gallery->focus.shelf;
    int count = 0;
    int first = library_range(library, scene_registry.kinds[gallery->focus.shelf], &count);
    for (int levels = 1; levels >= 0; levels--) {
        for (int i = first; i < first + count && gallery->count < HOME_MAX_CARDS; i++) {
            if (library_scene(library, i)->is_level == levels) {
                load_entry(gallery, library, i);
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
                          library_scene(library, current->shipped)->is_level;
        gallery->focus.card = is_current ? i : gallery->focus.card;
    }
}

static void fill_shelves(Home *home, const Library *library, const Records *records) {
    for (int kind = 0; kind < scene_registry.count; kind++) {
        home->shelves[home->shelf_count++] = (Shelf){scene_registry.kinds[kind]->label};
    }
    for (int i = 0; i < library->scenes.count; i++) {
        const ShippedScene *scene = library_scene(library, i);
        const Best *best = records_find(records, scene->name);
        home->shelves[scene->kind].stars += best ? best->stars : 0;
        home->shelves[scene->kind].most_stars += scene->is_level ? 3 : 0;
    }
}

void gallery_fill(const Gallery *gallery, const Library *library, const Records *records,
                  Home *home) {
    *home = (Home){.buttons = {[GALLERY_NEW] = "New scene",
                               [GALLERY_OPEN] = "Your scenes",
                               [GALLERY_SETTINGS] = "Settings",
                               [GALLERY_QUIT] = SYSTEM_IS_BROWSER ? "Licences" : "Quit"}};
    fill_shelves(home, library, records);
    for (int i = 0; i < gallery->count; i++) {
        const struct GalleryEntry *entry = &gallery->entries[i];
        const ShippedScene *scene = library_scene(library, entry->shipped);
        const Best *best = records_find(records, scene->name);
        home->cards[home->card_count++] =
            (Card){entry->sim, entry->sim ? opened_title(&entry->opened) : scene->name,
                   scene->is_level, best ? best->stars : 0, best ? best->score_text : NULL};
    }
}
