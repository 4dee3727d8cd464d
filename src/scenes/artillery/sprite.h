// Draws a figure in its own frame, in the game's cartoon style: flat paint with a dark outline.
// Paint keeps its colour in every theme and scenery, since the outline sets it off.
#pragma once

#include "base/trig.h"
#include "draw/canvas.h"

#define PAINT_OUTLINE color_hex(0x1d2030)
#define PAINT_WHITE color_hex(0xfbf7ec)
#define PAINT_IRON color_hex(0x4a5166)
#define PAINT_STEEL color_hex(0xb3bdd0)
#define PAINT_GOLD color_hex(0xffd23f)
#define PAINT_FLAME color_hex(0xff8a2b)
#define PAINT_RED color_hex(0xe0452f)
#define PAINT_WOOD color_hex(0xc68d4e)
#define PAINT_ICE color_hex(0xb9e9fa)
#define PAINT_OLIVE color_hex(0x7d9a4a)

typedef struct Sprite {
    const Canvas *canvas;
    Vec2 pos;
    Rotation turn;
    double scale;   // metres to one of its units
    double outline; // in its units; 0 for none
    bool is_mirrored;
} Sprite;

Sprite sprite_at(const Canvas *canvas, Vec2 pos, double degrees, double scale, double outline);

// The same, for details that have no outline.
Sprite sprite_flat(const Sprite *sprite);

Vec2 sprite_point(const Sprite *sprite, Vec2 local);
void sprite_disc(const Sprite *sprite, double x, double y, double radius, Color color);
void sprite_bar(const Sprite *sprite, Vec2 from, Vec2 to, double radius, Color color);
void sprite_box(const Sprite *sprite, double left, double bottom, double right, double top,
                Color color);
void sprite_dome(const Sprite *sprite, Vec2 foot, Vec2 radii, Color color);
void sprite_polygon(const Sprite *sprite, const Vec2 *corners, int count, Color color); // convex

static inline void sprite_triangle(const Sprite *sprite, Vec2 a, Vec2 b, Vec2 c, Color color) {
    sprite_polygon(sprite, (Vec2[]){a, b, c}, 3, color);
}

static inline Color paint_shaded(Color color, double share) {
    return color_mix(color, PAINT_OUTLINE, share);
}

static inline Color paint_lit(Color color, double share) {
    return color_mix(color, PAINT_WHITE, share);
}
