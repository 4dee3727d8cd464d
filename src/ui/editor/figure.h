// The shape of a thing on the stage: all that lies within `radius` of a line through some corners,
// and inside that line if it is closed. One corner makes a disc.
#pragma once

#include "base/box.h"
#include "draw/canvas.h"

typedef struct Figure {
    Vec2 pos;
    Rotation turn;
    const Vec2 *borrowed; // its corners about `pos`, before turning; if NULL, they are in `own`
    Vec2 own[4];
    int count;
    double radius;
    bool is_closed;
} Figure;

Figure figure_disc(Vec2 center, double radius);
Figure figure_line(Vec2 from, Vec2 to);
Figure figure_box(Vec2 center, Vec2 size);

// In the world. The index wraps round.
Vec2 figure_corner(const Figure *figure, int index);
Box figure_bounds(const Figure *figure);

// To its outline, and negative inside.
double figure_distance(const Figure *figure, Vec2 point);
bool figure_crosses(const Figure *figure, Box box);

// How far `falling` can drop before it lands on `floor`, or HUGE_VAL. It is negative for one that
// has sunk in, or lies below.
double figure_drop(const Figure *falling, const Figure *floor);

void figure_draw(const Figure *figure, const Canvas *canvas, double points, Color color);
