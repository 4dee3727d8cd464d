// A stretch of a run as a GIF file, written as it goes. It has 20 frames a second for up to 30 s.
// A longer stretch gets no more frames: first fewer each second, and past a minute it plays faster
// than life. A zeroed Animation is closed. It borrows its palette and fonts, and must not move.
#pragma once

#include "formats/output.h"
#include "platform/gif.h"
#include "ui/screen.h"

typedef struct AnimationSetup {
    const char *path; // borrowed
    int width, height;
    int64_t from, to; // ticks
    const Palette *palette;
    Fonts *fonts;
} AnimationSetup;

typedef struct Animation {
    AnimationSetup setup;
    int64_t stride; // ticks from one frame to the next
    Gif *gif;
    Output output;
    Text bytes;
    DrawList list;
    Study study; // for the diagram of forces
} Animation;

// Free it even on failure. Unless it has been finished, that leaves no file.
bool animation_open(Animation *animation, AnimationSetup setup, Error *error);
void animation_free(Animation *animation);

// How many times faster than life it plays.
double animation_speed(const Animation *animation);

// Gives the frames the diagram that `shown` has, or without it the one that the scene opens with.
void animation_study(Animation *animation, const Sim *sim, const Study *shown);

// Call it at each tick. It adds a frame when one is due; the last tick always has one.
bool animation_follow(Animation *animation, Timeline *timeline, Screen screen, Error *error);
bool animation_finish(Animation *animation, Error *error);
