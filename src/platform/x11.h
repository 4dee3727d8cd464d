// What SDL 2 gets wrong under X11. Each does no harm elsewhere, or in a build without Xlib.
#pragma once

#include <SDL.h>

// Keeps one harmless X error from ending the program. Call it before SDL's video starts: SDL puts
// back the handler that it found before it closes its connections, which is when the error comes.
void x11_forgive_late_wakeups(void);

// SDL reads a title in the locale's encoding, and drops one that is not ASCII. This takes UTF-8.
void x11_set_title(SDL_Window *window, const char *title);

// The accent on a dead key, for which SDL has no name; NULL for any other key.
const char *x11_dead_key_label(SDL_Window *window, SDL_Scancode code);
