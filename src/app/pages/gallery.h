// The shipped scenes of one kind, or the user's own, loaded so that the home screen can draw them.
// A zeroed Gallery is empty; it owns its scenes.
#pragma once

#include "app/files/opened.h"
#include "app/files/records.h"
#include "ui/home.h"

enum {
    GALLERY_NEW,
    GALLERY_OPEN,
    GALLERY_SETTINGS,
    GALLERY_QUIT
};

typedef struct Gallery {
    struct GalleryEntry {
        int shipped; // or -1 for the user's own, which is at `path`
        Text path;
        Opened opened;
        Sim *sim;
    } entries[HOME_MAX_CARDS];
    int count;
    int loaded_shelf;
    HomeFocus focus;
} Gallery;

// Opens the shelf of the scene that is on show, with the focus on that scene.
void gallery_show(Gallery *gallery, const Library *library, const Opened *current);
void gallery_free(Gallery *gallery);

// Loads the open shelf, unless it is loaded.
void gallery_load(Gallery *gallery, const Library *library);

// The Home borrows from all three.
void gallery_fill(const Gallery *gallery, const Library *library, const Records *records,
                  Home *home);
