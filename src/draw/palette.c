#include "draw/palette.h"

const char *ink_name(Ink ink) {
    static const char *const names[INK_COUNT] = {
        [INK_BACKGROUND] = "background",
        [INK_STAGE] = "stage",
        [INK_GRID] = "grid",
        [INK_PANEL] = "panel",
        [INK_CONTROL] = "control",
        [INK_SHADOW] = "shadow",
        [INK_TEXT] = "text",
        [INK_MUTED] = "muted",
        [INK_ACCENT] = "accent",
        [INK_GOOD] = "good",
        [INK_WARNING] = "warning",
        [INK_DANGER] = "danger",
        [INK_SOLID] = "solid",
        [INK_BEAM] = "beam",
        [INK_SPARK] = "spark",
        [INK_ROCK] = "rock",
        [INK_GROUND] = "ground",
        [INK_GRASS] = "grass",
        [INK_ROAD] = "road",
        [INK_WATER] = "water",
        [INK_WOOD] = "wood",
        [INK_STEEL] = "steel",
        [INK_RUBBER] = "rubber",
        [INK_ICE] = "ice",
        [INK_BALLOON] = "balloon",
        [INK_BLUE] = "blue",
        [INK_ORANGE] = "orange",
        [INK_GREEN] = "green",
        [INK_PINK] = "pink",
        [INK_YELLOW] = "yellow",
        [INK_RED] = "red",
    };
    return names[ink];
}
