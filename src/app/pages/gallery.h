// The open shelf of the home screen, with its scenes. Only those in view are started, a little in
// each frame. A zeroed Gallery is empty; it owns its scenes.
#pragma once

#include "app/files/records.h"
#include "app/pages/shelves.h"
#include "app/pages/showing.h"

enum {
    GALLERY_NEW,
    GALLERY_OPEN,
    GALLERY_SETTINGS,
    GALLERY_QUIT
};

typedef struct Gallery {
    Exhibits exhibits;
    Showing showings[HOME_MAX_CARDS]; // one for each
    List own;                         // of Text: the paths, on the user's own shelf
    int loaded_shelf;
    HomeFocus focus;
    bool opens_at_front; // the next time, in place of the shelf of the scene that is on show
    bool is_still;       // for reduced motion
    int turn;            // of the banner
    double turn_seconds, idle_seconds;
} Gallery;

// Opens the shelf of the scene that is on show, with the focus on that scene.
void gallery_show(Gallery *gallery, const Library *library, const Opened *current);
void gallery_free(Gallery *gallery);

// Loads the open shelf, unless it is loaded.
void gallery_load(Gallery *gallery, const Library *library);

// Opens a kind's shelf, with the focus on its first level that has no star.
void gallery_show_game(Gallery *gallery, const Library *library, const Records *records, int kind);

// Once a frame, while it is on show.
void gallery_update(Gallery *gallery, const Library *library, double seconds, bool reduced_motion);

// Whether the next update will change the picture.
bool gallery_is_moving(const Gallery *gallery);

// The date as a number, such as 20270131.
double gallery_todays_seed(void);

// The Home borrows from all three.
void gallery_fill(const Gallery *gallery, const Library *library, const Records *records,
                  Home *home);
