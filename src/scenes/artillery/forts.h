// Blocks and forts as a level's file lists them, and the designs that turn a fort into blocks.
#pragma once

#include "sim/cue.h"
#include "sim/field.h"

enum {
    MAX_BLOCKS = 200, // standing at once, those of forts included
    MAX_FORTS = 16,
    MOST_FORT_BLOCKS = 32
};

#define LEAST_BLOCK_SIDE 0.25
#define MOST_BLOCK_SIDE 100.0

typedef enum BlockMaterial {
    BLOCK_WOOD,
    BLOCK_STONE,
    BLOCK_ICE,
    BLOCK_CRATE, // a target
    BLOCK_POWDER,
    BLOCK_MATERIAL_COUNT
} BlockMaterial;

typedef struct BlockTraits {
    double density, friction;
    int32_t strength; // the damage that breaks it
    CueType knock;
} BlockTraits;

typedef struct Block {
    Box box; // before it is turned about its middle
    Vec2 vel;
    double angle, spin;
    int32_t material, damage, fuse;
} Block;

typedef struct Fort {
    Vec2 pos;
    double size;
    int32_t design, material;
    bool crates, powder;
    bool built;
} Fort;

extern const BlockTraits block_traits[BLOCK_MATERIAL_COUNT];
extern const FieldTable block_table, fort_table;

// Writes its blocks, standing on the height `floor`, and gives their count.
int fort_blocks(const Fort *fort, double floor, Block blocks[MOST_FORT_BLOCKS]);

// All that it covers, standing on the height `floor`.
Box fort_bounds(const Fort *fort, double floor);
