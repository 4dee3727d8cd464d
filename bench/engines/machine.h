// A starting state of rigid bodies, and the engines that can build one. Units are metres, seconds
// and degrees, and gravity is 10. Its arrays last as long as the trial's process.
#pragma once

#include "base/vec2.h"

#define MACHINE_GRAVITY 10.0

typedef enum PieceKind {
    PIECE_BOX,
    PIECE_DISC,
    PIECE_BALL, // a disc of Carom's ball world; these come last
    PIECE_WALL, // a fixed box
    PIECE_DRUM  // four walls of `size`, each half its length from the hub
} PieceKind;

typedef struct Piece {
    PieceKind kind;
    Vec2 pos, size; // a disc's radius is size.x
    double mass;    // 0 gives 1 kg for each square metre
    Vec2 vel;
    double angle, spin;
} Piece;

typedef struct Pin {
    int a, b; // -1 is the ground
    Vec2 at;
    double motor; // 0 for none
} Pin;

typedef struct Machine {
    Piece *pieces;
    Pin *pins;
    int piece_count, pin_count;
    double friction;
} Machine;

typedef struct MachineEngine {
    void *(*create)(const Machine *machine, int substeps);
    void (*step)(void *world);
    void (*read)(void *world, int index, Piece *piece); // its pose and velocities
} MachineEngine;

extern const MachineEngine carom_machine_engine, box2d3_machine_engine;
