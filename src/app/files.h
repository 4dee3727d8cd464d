// Opening, saving and quitting, with the questions that keep unsaved work from being lost.
// Files owns all that it holds.
#pragma once

#include "app/opened.h"
#include "app/pages.h"

// How a scene that is waiting to be opened will start.
typedef enum Arrival {
    ARRIVAL_PLAYING,
    ARRIVAL_EDITING,
    ARRIVAL_RECOVERED
} Arrival;

typedef struct Files {
    // What the player asked for, while unsaved work stands in its way.
    bool is_quitting;
    Opened waiting;
    Arrival arrival;
    bool waived[SHORTCUT_TABS]; // for each kind: the player has let its unsaved work go

    TextField name; // in Save As
    Text target;    // the path that the name stands for
    List listed;    // of Text: the paths in the browser
    List orphans;   // of Text: autosaves that have not been dealt with
    double until_watch, until_autosave;
} Files;

extern const Page page_file, page_open, page_save_as, page_unsaved, page_recover;

void files_free(Files *files);

// Takes over `opened`, and starts it once nothing unsaved is in its way.
void files_open(Game *game, Opened *opened, Arrival arrival);
void files_quit(Game *game);

// Carries on with what the player asked for: does it, or asks about the next unsaved scene.
void files_proceed(Game *game);

// To the scene's own file, or else through Save As.
void files_save(Game *game);
void files_save_to(Game *game, const char *path);
void files_ask_name(Game *game);
void files_ask_kind(Game *game); // of a new scene
void files_browse(Game *game);

// Offers the work that a game which crashed has left, if there is any.
void files_offer_orphans(Game *game);

// Deletes the autosave that is on offer, and offers the next.
void files_drop_orphan(Game *game);

// Autosaves, and reloads the scene on show when its file has changed.
void files_tend(Game *game, double seconds);

// How often files_tend wants to be called.
#define WATCH_SECONDS 0.5
