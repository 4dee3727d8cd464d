// Gamepads as keys. Any number may come and go, and together they act as one: a key is as far down
// as on the pad that presses it furthest. Events also tell the second pad apart, for a second
// player. Times are seconds. A zeroed Pads has none plugged in.
#pragma once

#include "base/input.h"

#include <SDL.h>

enum {
    PADS_MAX = 16
};

typedef struct Pad {
    SDL_GameController *controller;
    double travel[PAD_KEY_COUNT]; // 0 to 1, dead zone and all
} Pad;

typedef struct Pads {
    Pad plugged[PADS_MAX];
    int count;
    // The amounts that the game last heard of, from the other pads and from the second.
    double told[2][PAD_KEY_COUNT];
    Key repeating;
    double next_repeat, next_poll, last_touch;
    bool holds_screen_saver;
} Pads;

// Where SDL cannot read gamepads there are simply none.
void pads_start(void);
void pads_close(Pads *pads);

// Reads the devices if that is due, which queues SDL events. Gives the time by which it and
// pads_next_event should be called again.
double pads_poll(Pads *pads, double now);

// Takes note of any SDL event. Drain pads_next_event after each, or a quick tap is lost.
void pads_take(Pads *pads, const SDL_Event *event, double now);
bool pads_next_event(Pads *pads, double now, InputEvent *event);

const char *pads_key_label(Key key);
