// The game without its window: the parts that it is made of. Each owns its own state, and the other
// files of this folder pass events down to them and carry out what they ask for. Tests drive it
// just as the window does. A Game borrows its library and fonts, owns the rest, and must not move.
#pragma once

#include "app/game/clip.h"
#include "app/input/scene_input.h"
#include "app/input/touch.h"
#include "app/pages/pages.h"
#include "base/sound.h"
#include "platform/fonts.h"

typedef struct GameSetup {
    const Library *library;
    size_t history_budget;
    Overlays overlays;
    bool starts_at_home;
} GameSetup;

typedef struct Game {
    const Library *library;
    Fonts *fonts;

    Settings settings;
    Records records;
    Workspace workspace;
    Pages pages;
    SceneInput input;
    Touch touch;
    Viewport viewport;
    Notice notice;
    Clip clip;

    Keymap keymap; // without a kind's controls, which game_page_context adds
    Timings timings;
    double until_watch, until_autosave; // seconds

    bool scene_opened_plots;

    // For the window.
    bool is_dirty; // the picture has changed
    bool wants_quit;
    bool has_chime;
    SoundId chime;
    double chime_revs; // raises its pitch
} Game;

// Takes over `opened`. Free the game even on failure.
bool game_start(Game *game, Opened *opened, GameSetup setup, Error *error);
void game_free(Game *game);

// The one on show.
static inline Session *game_session(const Game *game) {
    return game->workspace.shown;
}

// One of the interface's own sounds.
static inline void game_chime(Game *game, SoundId sound) {
    game->has_chime = true;
    game->chime = sound;
    game->chime_revs = 0;
}

PageContext game_page_context(const Game *game);
void game_open_page(Game *game, PageId page);

// Whether the scene's time is passing.
bool game_is_running(const Game *game);
Cursor game_cursor(const Game *game);
