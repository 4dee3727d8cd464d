// The worlds at the hubs of rings, and the holes between them. Units are metres and degrees.
#pragma once

#include "draw/canvas.h"

typedef enum PlanetType {
    PLANET_PLAIN, // banded, cratered or ringed, as its `look` decides
    PLANET_HOME,
    PLANET_LAVA,
    PLANET_PULSAR
} PlanetType;

typedef struct Planet {
    Vec2 pos;
    double radius, angle;
    PlanetType type;
    int look;
} Planet;

void planet_draw(const Planet *planet, const Canvas *canvas);

// Bold letters `height` metres tall, which can be read on any planet.
void planet_draw_text(Vec2 center, double height, const char *text, const Canvas *canvas);

// `now` is in ticks, and turns them.
void black_hole_draw(Vec2 center, double radius, double now, const Canvas *canvas);

// The mouths of a pair share a colour and a count of arms.
void wormhole_draw(Vec2 center, double radius, int pair, double now, const Canvas *canvas);
