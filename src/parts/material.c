#include "parts/material.h"

#define BALLOON_LIFT 2.5 // kg/m² of air that it displaces
#define BALLOON_DRAG 4.0 // kg/m³; a free one rises at 2.2 m/s

const Material materials[MATERIAL_COUNT] = {
    [MATERIAL_PLAIN] = {1, -1, -1},
    [MATERIAL_WOOD] = {1, 0.15, 0.6, INK_WOOD, CUE_KNOCK},
    [MATERIAL_STEEL] = {8, 0.25, 0.4, INK_STEEL, CUE_CLANG},
    [MATERIAL_RUBBER] = {1.5, 0.85, 1.2, INK_RUBBER, CUE_THUD},
    [MATERIAL_ICE] = {0.9, 0.05, 0.002, INK_ICE, CUE_IMPACT},
    [MATERIAL_BALLOON] = {0.5, 0.4, 0.4, INK_BALLOON, CUE_THUD},
    [MATERIAL_EARTH] = {2, -1, -1, INK_GROUND, CUE_THUD},
};

const char *const material_names[] = {"plain", "wood",    "steel", "rubber",
                                      "ice",   "balloon", "earth", NULL};

Vec2 material_balloon_force(double area, double mass, Vec2 vel, Vec2 gravity) {
    // Taken at the tick's end, so that it never turns a fast or light one round.
    double drag = BALLOON_DRAG * area * vec2_length(vel);
    Vec2 lift = vec2_scale(gravity, -BALLOON_LIFT * area);
    Vec2 undragged = vec2_along(vel, vec2_along(gravity, lift, 1 / mass), TICK_SECONDS);
    return vec2_along(lift, undragged, -drag / (1 + drag * TICK_SECONDS / mass));
}
