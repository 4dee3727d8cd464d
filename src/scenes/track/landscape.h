// The colours and the furniture of each landscape, and what those who paint one share.
#pragma once

#include "scenes/track/fields.h"
#include "scenes/track/pen.h"

typedef enum Pattern {
    PATTERN_MOWN,
    PATTERN_TUFTS,
    PATTERN_LEAVES,
    PATTERN_PEBBLES,
    PATTERN_RIPPLES,
    PATTERN_SLABS,
    PATTERN_GINGHAM,
    PATTERN_BARE
} Pattern;

typedef enum Prop {
    PROP_TREE,
    PROP_PINE,
    PROP_PALM,
    PROP_CACTUS,
    PROP_ROCK,
    PROP_TENT,
    PROP_PARASOL,
    PROP_CABIN,
    PROP_TOWER,
    PROP_EGG,
    PROP_MUG,
    PROP_TOAST,
    PROP_ORANGE,
    PROP_BALL,
    PROP_CHALK,
    PROP_CARD,
    PROP_TYRES,
    PROP_COUNT
} Prop;

typedef enum Edging {
    EDGING_KERBS,
    EDGING_CEREAL,
    EDGING_CHALK
} Edging;

enum {
    LANDSCAPE_PROPS = 6
};

typedef struct Landscape {
    Color ground[2]; // its darker and its lighter patches
    Color tarmac, line, kerb, water;
    Color foliage[3];
    Pattern pattern;
    Edging edging;
    Prop props[LANDSCAPE_PROPS]; // each as likely as the next
    Prop obstacle;
    double density; // the share of places that have a prop
    bool is_plain, is_night, is_island, is_snowy;
} Landscape;

typedef struct Painter {
    const Canvas *canvas;
    const Course *course;
    Landscape land;
} Painter;

// The plain one takes the canvas's colours.
Landscape landscape_of(LandscapeId id, const Canvas *canvas);
Color landscape_surface_color(const Landscape *land, Surface surface);

// How far the top of something this high, for a full-size car, seems to lean away from the eye.
Vec2 landscape_lean(const Painter *painter, Vec2 pos, double height);

// Whether a length, for a full-size car, spans at least this many points.
static inline bool painter_shows(const Painter *painter, double metres, double points) {
    return metres * painter->course->scale >= canvas_metres(painter->canvas, points);
}

// How far an island's shore is from the road's edge, for a full-size car.
#define SHORE 15.0
