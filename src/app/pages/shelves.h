// What stands on each shelf of the home screen, and in what order.
#pragma once

#include "app/files/library.h"
#include "formats/scene_file.h"
#include "ui/home.h"

// The kinds' shelves follow the front page, in the registry's order; then come these two.
enum {
    SHELF_FRONT,
    SHELF_FIRST_KIND
};
int shelf_of_labs(void);
int shelf_of_own(void);

typedef enum ExhibitUse {
    EXHIBIT_SCENE,
    EXHIBIT_PLAY,   // the level to play next
    EXHIBIT_BANNER, // whatever it is showing
    EXHIBIT_GAME,   // leads to its kind's shelf
    EXHIBIT_TODAY,  // an endless run with today's seed
    EXHIBIT_SEEDED  // or with one that is to be typed
} ExhibitUse;

typedef struct Exhibit {
    ExhibitUse use;
    int shipped;               // the scene in its picture, or -1
    const char *heading;       // of the group that it begins, or NULL
    int tick;                  // that its picture shows
    double seconds;            // for which the banner plays it
    const Overrides *stand_in; // that make a heavy scene light enough for a picture; may be NULL
} Exhibit;

typedef struct Exhibits {
    Exhibit of[HOME_MAX_CARDS];
    int count;
} Exhibits;

// The user's own shelf has none that are shipped.
void shelf_list(const Library *library, int shelf, Exhibits *exhibits);

enum {
    BANNER_TURNS = 8
};

// What the banner shows on its nth turn. `shipped` is -1 when there is nothing to show.
Exhibit shelf_banner(const Library *library, int turn);
