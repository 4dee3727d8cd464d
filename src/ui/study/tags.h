// The labels of a diagram's arrows, placed clear of each other and of the arrows.
#pragma once

#include "draw/canvas.h"

enum {
    MOST_TAGS = 16
};

// Points are in metres.
typedef struct Tag {
    Vec2 tail, tip;
    bool is_beside; // something lies beyond the tip, such as the rope that pulls
    Ink ink;
    char text[48];
} Tag;

typedef struct Tags {
    Tag of[MOST_TAGS];
    int count;
    Box subject; // in pixels; they keep off it too
} Tags;

// `stage` is in pixels. A label that finds no room is left out.
void tags_draw(const Tags *tags, const Canvas *canvas, Box stage);
