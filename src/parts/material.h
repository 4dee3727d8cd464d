// What a ball or a body is made of. A material stands in for the keys that the thing leaves out.
#pragma once

#include "draw/palette.h"
#include "sim/cue.h"
#include "sim/field.h"

typedef enum MaterialId {
    MATERIAL_PLAIN,
    MATERIAL_WOOD,
    MATERIAL_STEEL,
    MATERIAL_RUBBER,
    MATERIAL_ICE,
    MATERIAL_BALLOON,
    MATERIAL_EARTH,
    MATERIAL_COUNT
} MaterialId;

typedef struct Material {
    double density;          // kg/m²
    double bounce, friction; // negative for the scene's
    Ink ink;
    CueType sound;
} Material;

extern const Material materials[MATERIAL_COUNT];
extern const char *const material_names[];

// For a record with the member `int32_t material`.
#define MATERIAL_ROW(Record)                                                                       \
    {                                                                                              \
        KEY(Record, material), AS_CHOICE(material_names),                                          \
            .help = "Sets its look and sound, and any density, bounce or friction that it lacks. " \
                    "A balloon rises, and earth grows turf."                                       \
    }

// What the air does to a balloon through one tick: it buoys it up, and holds it back.
Vec2 material_balloon_force(double area, double mass, Vec2 vel, Vec2 gravity);
