// The game without its window: events in, frames out. Tests drive it just as the window does.
// A Game borrows its library and fonts, and owns the rest.
#pragma once

#include "app/files.h"
#include "app/hands.h"
#include "app/keyboard.h"
#include "app/options.h"
#include "app/pages.h"
#include "app/session.h"
#include "platform/fonts.h"

// A press of the left button in the scene, until it is known to be a click or a drag.
typedef struct Click {
    bool is_pending;
    bool is_withheld; // from the scene, so that a click can pick a body without disturbing it
    InputEvent press;
    Body body; // under the press; no name when there is none
} Click;

// The interface's own sounds.
typedef enum Chime {
    CHIME_NONE,
    CHIME_MOVE,
    CHIME_CHOOSE,
    CHIME_WIN,
    CHIME_LOSE,
    CHIME_RECORD
} Chime;

struct Game {
    const Library *library;
    Fonts *fonts;
    Palette palette;
    Preferences preferences;
    Keyboard keyboard;
    Keymap keymap; // points into `keyboard`
    Records records;
    size_t history_budget;

    Session *sessions[SHORTCUT_TABS]; // each kind keeps its own
    Session *session;                 // the one on show

    Clipping clipping; // what the editors have copied

    Hands hands;
    Click click;
    bool button_is_down;
    bool rewinding, panning, taping, scrubbing;
    Cursor scene_cursor;

    Files files;
    Pages pages;
    Ui ui;
    DrawList list;
    Camera camera; // of the last frame, as is the stage
    Box stage;
    Overlays overlays;
    Timings timings;
    Error message;
    bool message_is_error;
    double message_seconds; // for which it will still show
    int64_t told_departure;

    bool is_dirty; // the picture has changed
    Chime chime;   // waiting to be played
    bool wants_quit;
};

// Takes over `opened`. Free the game even on failure.
bool game_start(Game *game, const Library *library, Opened *opened, const Options *options,
                Error *error);
void game_free(Game *game);

// Opens a scene or replay. A bad one shows its error, and what was running carries on.
void game_open(Game *game, const char *name);

// Takes over `opened` and starts it, in place of its kind's session, saved or not.
bool game_adopt(Game *game, Opened *opened, Error *error);
void game_show_kind(Game *game, int kind);

void game_tell(Game *game, const char *format, ...) PRINTF_LIKE(2);
void game_complain(Game *game, const Error *error);

static inline void game_chime(Game *game, Chime chime) {
    game->chime = chime;
}

// Puts changed preferences into effect, and saves them.
void game_change_preferences(Game *game);

// Releases every key and drag, as when the window loses the focus.
void game_let_go(Game *game);

// Whether the scene's time is passing.
bool game_is_running(const Game *game);
void game_follow_level(Game *game, double seconds);

void game_event(Game *game, const InputEvent *event);
void game_perform(Game *game, Shortcut shortcut);

// Makes the session's editor, unless it has one.
bool game_need_editor(Game *game, Error *error);
bool game_toggle_editing(Game *game, Error *error);
bool game_keep_moment(Game *game, Error *error);

// True when the event was the editor's, or means nothing while editing.
bool game_edit_event(Game *game, const InputEvent *event);

// Lets the scene answer the player's hands now. `seconds` is how long they have been as they are.
void game_control(Game *game, double seconds);
void game_update(Game *game, double seconds);

// Time passes for the interface alone.
void game_wait(Game *game, double seconds);

// Fills `game->list`.
void game_draw(Game *game, int width, int height);

// How long the game can sleep if no event comes; 0 while anything moves.
double game_idle_seconds(const Game *game);

Cursor game_cursor(const Game *game);
