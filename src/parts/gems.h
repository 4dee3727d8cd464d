// Gems: sensors that the first free ball to touch them takes. The memory belongs to the Store.
#pragma once

#include "parts/machine/machine.h"

typedef struct GemRecord {
    Vec2 pos;
    double radius;
    bool taken;
} GemRecord;

extern const FieldTable gem_table;

typedef struct Gems {
    Sim *sim;
    const World *world;
    const List *records;
    bool *taken; // state
} Gems;

// They can be taken while the level is being played.
const Gems *gems_create(Sim *sim, Store *store, World *world, const List *records);

// With `as_saved`, those that their records call taken stay so.
void gems_put_back(const Gems *gems, bool as_saved);

// After world_step. It does nothing unless the world tells rules of no legs, as in physics 1.
void gems_collect_late(const Gems *gems);

// After the step: free bodies take the gems that they touch.
void gems_collect_by_bodies(const Gems *gems, const Machine *machine);

int gems_taken(const Gems *gems);
Box gems_reach(const List *records);
void gems_capture(const Gems *gems, List *records);
void gems_draw(const Gems *gems, double seconds, const Canvas *canvas);
