// The draw list: a frame as plain shapes, in the order of painting. Units are pixels from the top
// left, with a pixel's centre at +0.5. A zeroed list is empty; it owns its memory and reuses it
// from frame to frame. Shapes that miss the picture, or find no memory, are left out.
//
// A pixel at distance d outside a shape's edge (negative inside) is covered by
// t = clamp(0.5 - d / softness, 0, 1) when softness is 1, and by t squared when it is more: a glow.
#pragma once

#include "base/box.h"
#include "base/color.h"
#include "base/list.h"
#include "base/text.h"

// Renderers work in float, so no coordinate or radius in the list is larger than this.
#define DRAW_REACH 65536.0
// The most rows over which the edge of a steep ridge fades.
#define DRAW_RIDGE_FEATHER 8.0F

enum {
    DRAW_MAX_CORNERS = 32,
    DRAW_WASH_STEP = 4, // a wash's cells are a multiple of this many pixels
    DRAW_LARGEST_CELL = 64,
};

typedef enum ShapeType {
    SHAPE_DISC,
    SHAPE_RING,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
    SHAPE_TEXT,
    SHAPE_CLIP, // confines the shapes after it, until the next one
    SHAPE_RIDGE,
    SHAPE_WASH,
} ShapeType;

typedef enum Font {
    FONT_REGULAR,
    FONT_BOLD,
    FONT_MONO,
    FONT_COUNT
} Font;
typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
} Align;

typedef struct Point {
    float x, y;
} Point;

typedef struct Shape {
    ShapeType type;
    Color color;
    float softness;
    union {
        struct {
            Point center;
            float radius;
            float width; // of a ring's line, which is centred on the radius
        } circle;
        struct {
            Point from, to;
            float radius;
        } capsule;
        struct {
            int first, count; // in `corners`: at least 3, convex, clockwise on screen, no repeats
            float rounding;   // the shape reaches this far beyond its corners and edges
        } polygon;
        struct {
            Point anchor; // y is the middle of a capital letter
            int start;    // in `strings`: one line of UTF-8, NUL-terminated
            int16_t size; // the em, in whole pixels
            uint8_t font, align;
        } text;
        struct {
            int left, top, right, bottom; // inside the picture; right and bottom are excluded
        } clip;
        struct {
            int first, count;  // in `corners`: at least 2, and x never decreases
            float top, bottom; // `color` holds at the highest corner, and `foot` at the bottom
            Color foot;
        } ridge;
        struct {
            int first;             // in `tints`, row by row
            int left, top;         // the first node
            uint8_t cell;          // pixels from one node to the next
            int16_t columns, rows; // of nodes
        } wash;
    };
} Shape;

// How wide a line of text is. The platform provides it; without one, widths are estimated.
typedef struct TextMeasure {
    double (*width)(void *context, const char *text, Font font, int size);
    void *context;
} TextMeasure;

typedef struct TextStyle {
    Font font;
    double size;
    Color color;
    Align align;
} TextStyle;

typedef struct DrawList {
    int width, height;
    Color background;
    List shapes;  // of Shape
    List corners; // of Point
    List tints;   // of Color
    Text strings;
    Box clip, confines;
    Box shelf; // what is left of the room for the x-ray's insets; at first the whole picture
    TextMeasure measure;
} DrawList;

void draw_begin(DrawList *list, int width, int height, Color background);
void draw_free(DrawList *list);

// Confines later shapes to `box`, and gives the earlier box so that it can be put back.
Box draw_clip(DrawList *list, Box box);

// The same, but later clips stay inside it too: for a picture within the picture.
Box draw_confine(DrawList *list, Box box);

void draw_disc(DrawList *list, Vec2 center, double radius, Color color);
void draw_ring(DrawList *list, Vec2 center, double radius, double width, Color color);
void draw_capsule(DrawList *list, Vec2 from, Vec2 to, double radius, Color color);

// Light that fades from the segment (or point) to nothing at `reach`.
void draw_glow(DrawList *list, Vec2 from, Vec2 to, double reach, Color color);

// Convex, in either winding, of up to DRAW_MAX_CORNERS. A rounding of 0.5 hides the seam between
// opaque polygons that share an edge.
void draw_polygon(DrawList *list, const Vec2 *corners, int count, double rounding, Color color);
void draw_box(DrawList *list, Box box, double corner_radius, Color color);

// Fills from a line, whose x never decreases, down to `bottom`. The colour runs from `crest` at the
// line's highest point to `foot`. Only the line is anti-aliased.
void draw_ridge(DrawList *list, const Vec2 *line, int count, double bottom, Color crest,
                Color foot);

// Fills the whole clip with opaque colour, which is sampled on a grid of about `cell` pixels and
// blended in between. The grid has a node at `origin`, so that a picture which slides with it does
// not shimmer.
typedef Color WashShader(const void *context, Vec2 pixel);
void draw_wash(DrawList *list, Vec2 origin, double cell, WashShader *shader, const void *context);

void draw_text(DrawList *list, Vec2 anchor, TextStyle style, const char *text);
double draw_text_width(const DrawList *list, TextStyle style, const char *text);
