// Balls as a scene file lists them, and their way into and out of the ball world. The tag's
// `color` and `role` say how a ball is painted, and its `value` is its material.
#pragma once

#include "parts/material.h"
#include "parts/part.h"
#include "physics/world/world.h"

#define BALL_USUAL_RADIUS 0.2
#define LIMIT_MACHINES 200 // of each sort: cups, lasers, drains and the like

// Rows for any record with optional members `bounce` and `friction`.
#define AS_BOUNCE AS_NUMBER(0, 1, NULL), .initial = {0.6}
#define AS_FRICTION AS_NUMBER(0, 1e6, NULL), .initial = {0.3}

// Palette colours by name, in the order of ink_series.
extern const char *const ball_ink_names[];

// A tag's role. From PAINT_INK up, it counts through ink_series.
enum Paint {
    PAINT_USUAL,
    PAINT_COLOR,
    PAINT_INK = 3 // replays hash these numbers
};

typedef struct Launch {
    Vec2 pos, vel;
} Launch;

typedef struct BallRecord {
    Vec2 pos, vel;
    double radius, angle, spin;
    double mass, bounce, friction, rolling_resistance;
    Launch start;
    Color color;
    int32_t ink, material;
    char *name, *on;
    bool fixed;
    bool has_mass, has_bounce, has_friction, has_start, has_color, has_ink;
} BallRecord;

extern const FieldTable ball_table;

// The scene's balls, among the discs of a world. One run of its ids belongs to the bumpers.
typedef struct Balls {
    World *world;
    int first_bumper, bumpers;
    const List *records; // for their names; may be NULL
} Balls;

// The part that the world's disc with this id is.
static inline PartId balls_part(const Balls *balls, int id) {
    int bumper = id - balls->first_bumper;
    return bumper >= 0 && bumper < balls->bumpers ? (PartId){PART_BUMPER, bumper}
                                                  : (PartId){PART_BALL, id};
}

static inline bool balls_has(const Balls *balls, int id) {
    return balls_part(balls, id).type == PART_BALL;
}

// A bumper's tag holds its kick instead, so do not ask of one.
static inline MaterialId ball_material(const Ball *ball) {
    return (MaterialId)scalar_to_int(ball->tag.value, 0, MATERIAL_COUNT - 1);
}

// A free ball at rest, with nothing of its own.
Ball ball_plain(Vec2 pos, double radius);

// Gives a plain ball all that the material stands for.
void ball_make_of(Ball *ball, MaterialId material);

// `records` is a list of BallRecord, and the world must have room for them.
void balls_load(World *world, const List *records);

// `records` are those that were loaded. False when memory runs out.
bool balls_capture(const Balls *balls, List *records);

void balls_report(const Balls *balls, JsonWriter *json);
void balls_visit(const Balls *balls, Vec2 gravity, ObjectVisitor visitor);

// These give the index of a ball that is not fixed, or -1. Of the balls whose rim is within `reach`
// of the point, the pick is the one that it lies deepest in.
int balls_first_free(const World *world);
int balls_pick(const World *world, Vec2 point, double reach);

typedef enum Coloring {
    COLORING_OWN,
    COLORING_SPEED
} Coloring;

Color ball_color(const Ball *ball, const Canvas *canvas);
void balls_draw(const Balls *balls, Coloring coloring, double blend, const Canvas *canvas);
