// Colours by their role. The values are in assets/palette.json, under each name in lower case.
#pragma once

#include "base/color.h"

typedef enum Ink {
    INK_BACKGROUND, // behind everything
    INK_STAGE,      // the floor of a walled or wrapping area
    INK_GRID,
    INK_PANEL,
    INK_CONTROL, // buttons, key caps and slider tracks
    INK_SHADOW,
    INK_TEXT,
    INK_MUTED, // labels, and things that matter less
    INK_ACCENT,
    INK_GOOD,
    INK_WARNING,
    INK_DANGER,
    INK_SOLID, // walls, slopes and barrels
    INK_BEAM,
    INK_SPARK,
    INK_ROCK,
    INK_GROUND,
    INK_TURF, // the ground's skin: grass, snow or sand
    INK_FOLIAGE,
    INK_GRASS, // the ground, from above
    INK_ROAD,
    INK_WATER,
    INK_WOOD,
    INK_STEEL,
    INK_RUBBER,
    INK_ICE,
    INK_BALLOON,
    INK_BLUE, // from here on, colours that tell objects or curves apart
    INK_ORANGE,
    INK_GREEN,
    INK_PINK,
    INK_YELLOW,
    INK_RED,
    INK_COUNT
} Ink;

typedef struct Palette {
    Color inks[INK_COUNT];
    Color daylight[INK_COUNT]; // the light theme's, which a bright scenery needs in either theme
} Palette;

// The colour for the nth object or curve; they repeat after six.
static inline Ink ink_series(int index) {
    return (Ink)(INK_BLUE + (unsigned)index % (INK_COUNT - INK_BLUE));
}

const char *ink_name(Ink ink);
