// One physics engine with one choice of settings. A world lasts as long as the trial's process.
#pragma once

#include "setup.h"

typedef struct Engine {
    void *(*create)(const Setup *setup);
    void (*step)(void *world);

    // Updates the position and velocity of the disc with this index in the setup. A disc that the
    // engine has dropped is put at infinity.
    void (*read)(void *world, int index, Disc *disc);

    // The index of the first disc that the ray hits, or -1.
    int (*cast)(void *world, const Probe *probe);
} Engine;

extern const Engine carom_engine;
extern const Engine scan_engine; // for rays alone: it has no `read`
extern const Engine box2d3_engine, box2d3_stiff_engine;
extern const Engine box2d2_engine;
extern const Engine chipmunk_tree_engine, chipmunk_hash_engine;

// Rows for a list of contenders. Those of an absent peer are empty.
#define CAROM_ROW {"carom", "Carom", &carom_engine},

#ifdef HAVE_BOX2D3
#define BOX2D3_ROW {"box2d3", "Box2D 3", &box2d3_engine},
#define BOX2D3_STIFF_ROW {"box2d3", "Box2D 3, stiff", &box2d3_stiff_engine},
#define BOX2D3_REMARK ""
#else
#define BOX2D3_ROW
#define BOX2D3_STIFF_ROW
#define BOX2D3_REMARK "- Box2D 3 was not found, and is skipped: set BOX2D3_PREFIX.\n"
#endif

#ifdef HAVE_BOX2D2
#define BOX2D2_ROW {"box2d2", "Box2D 2.4", &box2d2_engine},
#define BOX2D2_REMARK ""
#else
#define BOX2D2_ROW
#define BOX2D2_REMARK "- Box2D 2.4 was not found, and is skipped: it needs libbox2d-dev and g++.\n"
#endif

#ifdef HAVE_CHIPMUNK
#define CHIPMUNK_ROWS                                                                              \
    {"chipmunk", "Chipmunk, tree", &chipmunk_tree_engine},                                         \
        {"chipmunk", "Chipmunk, hash", &chipmunk_hash_engine},
#define CHIPMUNK_REMARK "- Debian's build of Chipmunk has its assertions on, which slows it.\n"
#else
#define CHIPMUNK_ROWS
#define CHIPMUNK_REMARK "- Chipmunk was not found, and is skipped: it needs libchipmunk-dev.\n"
#endif

#define ENGINE_REMARKS BOX2D3_REMARK BOX2D2_REMARK CHIPMUNK_REMARK
