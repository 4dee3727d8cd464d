// A scene that plays in a picture on the home screen. A zeroed Showing is empty; it owns all that
// it holds. What is wrong with a file is told only when the player opens it.
#pragma once

#include "app/files/opened.h"

typedef struct Showing {
    Opened opened;
    Sim *sim; // made when it is first wanted
    bool has_failed;
    List script; // of ScriptLine
    int next_line;
    double owed_ticks;
    double work; // seconds that have gone into getting it ready
} Showing;

// Reads the scene's file, and no more. `overrides` may be NULL.
void showing_open(Showing *showing, const Library *library, const char *name,
                  const Overrides *overrides);
void showing_free(Showing *showing);

// Has a shipped level played by its solution.
void showing_add_solution(Showing *showing);

// Whether it has reached this tick, or never will.
bool showing_is_ready(const Showing *showing, int64_t tick);

// Starts the scene, or runs one tick of it.
void showing_advance(Showing *showing);

// Lets real time pass. A heavy scene slows down rather than hold up the frame.
void showing_play(Showing *showing, double seconds);
