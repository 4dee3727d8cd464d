// Draws the world into a draw list, through a camera. Positions and radii are metres. Widths, text
// sizes and other lengths marked as points keep their size at any zoom: a point is `unit` pixels,
// 1 at 1280x720. A Canvas borrows its list and palette.
#pragma once

#include "draw/camera.h"
#include "draw/list.h"
#include "draw/palette.h"
#include "draw/scenery/names.h"

typedef struct Canvas {
    DrawList *list;
    const Palette *palette;
    Camera camera;
    double unit;
    Scenery scenery; // what has been drawn behind, and has coloured the palette
} Canvas;

static inline Color canvas_ink(const Canvas *canvas, Ink ink) {
    return canvas->palette->inks[ink];
}

// For prizes. In daylight the yellow ink is dark enough to be read, which looks like mud.
static inline Color canvas_gold(const Canvas *canvas) {
    return color_mix(canvas_ink(canvas, INK_YELLOW), color_hex(0xffd633), 0.85);
}

static inline Vec2 canvas_pixel(const Canvas *canvas, Vec2 world) {
    return camera_to_screen(&canvas->camera, world);
}

// The metres that this many points span.
static inline double canvas_metres(const Canvas *canvas, double points) {
    return points * canvas->unit / canvas->camera.scale;
}

// The part of the world that can be seen.
Box canvas_visible(const Canvas *canvas);

// Never smaller than a speck, so that nothing vanishes when zoomed out.
void canvas_disc(const Canvas *canvas, Vec2 center, double radius, Color color);
void canvas_dot(const Canvas *canvas, Vec2 center, double radius_points, Color color);
void canvas_ring(const Canvas *canvas, Vec2 center, double radius, double points, Color color);
void canvas_capsule(const Canvas *canvas, Vec2 from, Vec2 to, double radius, Color color);
void canvas_glow(const Canvas *canvas, Vec2 from, Vec2 to, double reach_points, Color color);

void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, double points, Color color);
void canvas_dashes(const Canvas *canvas, Vec2 from, Vec2 to, double points, Color color);
void canvas_arrow(const Canvas *canvas, Vec2 from, Vec2 to, double points, Color color);
void canvas_outline(const Canvas *canvas, Box box, double points, Color color);

// Skips corners too close to see. Joints overlap, so a translucent colour shows beads.
void canvas_path(const Canvas *canvas, const Vec2 *corners, int count, double points, Color color);

// In `pieces` straight lines, counter-clockwise from the angle `from` through `sweep` degrees.
typedef struct CanvasArc {
    Vec2 center;
    double radius, from, sweep;
    int pieces;
} CanvasArc;
void canvas_arc(const Canvas *canvas, CanvasArc arc, double points, Color color);

// Convex. Opaque polygons that share an edge leave no seam.
void canvas_polygon(const Canvas *canvas, const Vec2 *corners, int count, Color color);
void canvas_box(const Canvas *canvas, Box box, Color color);

// The floor of a walled or wrapping area. A scenery shows through it.
void canvas_floor(const Canvas *canvas, Box box);

// Small text on a backing, centred `offset_points` (y up) away from `anchor`. While the anchor is
// in sight, so is the whole label.
void canvas_label(const Canvas *canvas, Vec2 anchor, Vec2 offset_points, Color color,
                  const char *format, ...) PRINTF_LIKE(5);

// The pixels that such a label would cover, if it were centred on the pixel `center`.
Box canvas_label_box(const Canvas *canvas, Vec2 center, const char *text);

// Takes the pixels for an x-ray's insets from beside the stage, where they hide none of the play.
Box canvas_take_shelf(const Canvas *canvas, double height_points);

// Draws a panel at `screen`, in pixels, and gives a canvas that fits `world` inside it. Drawing is
// confined to the panel until canvas_end_inset.
Canvas canvas_begin_inset(const Canvas *canvas, Box screen, Box world);
void canvas_end_inset(const Canvas *inset);
