// Turns SDL's events into the game's own. A zeroed EventReader is ready.
#pragma once

#include "base/input.h"

#include <SDL.h>

// SDL's own idea of the pointer and modifiers runs ahead of the events still in its queue, so they
// are followed here, event by event.
typedef struct EventReader {
    Vec2 pointer; // in the window's coordinates
    Vec2 size;    // of the window, likewise; its owner keeps this true
    Uint16 modifiers;
    Key held[SDL_NUM_SCANCODES];
    char *owned; // the last event's text, where SDL allocated it
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} EventReader;

// False for an event that means nothing to the game. `scale` is pixels to a window coordinate.
bool events_translate(EventReader *reader, const SDL_Event *from, Vec2 scale, InputEvent *event);

// Gives an event from elsewhere the pointer and modifiers of this moment.
void events_stamp(const EventReader *reader, Vec2 scale, InputEvent *event);
void events_free(EventReader *reader);
