// Lending balls to another solver. A lent ball keeps its place and its id, and can be read, set and
// removed like any other, but world_step leaves it alone and no other ball meets it.
#pragma once

#include "physics/disc_motion.h"
#include "physics/world/world.h"

bool world_is_lent(const World *world, int index);

// Puts the index of every ball on one list or the other, and gives the length of the first.
int world_list_loans(const World *world, int *lent, int *unlent);

// Rises whenever a lent ball is taken back, removed or given a velocity, or the store is restored.
uint64_t world_loan_changes(const World *world);

// Lends the balls at these indices, in any order.
void world_lend(World *world, const int *indices, int count);
void world_take_back(World *world, int index);

// How far a free ball may get from where it is in the next tick, its radius included.
double world_ball_reach(const World *world, int index);

// Adds to a list of free balls all those that they may meet in the next tick, and so on, and gives
// its new length. It has room for every ball.
int world_add_neighbours(World *world, int *indices, int count);

// After world_step: these lent balls have gone here during the tick. Several threads may call it,
// unless a listener hears of travel.
void world_move_lent(World *world, const int *indices, const DiscMotion *motions, int count);
bool world_hears_travel(const World *world);

// Tells the listeners of a lent ball's contact, and gives the least speed at which it must leave.
double world_tell_touch(const World *world, const Contact *contact);
bool world_hears_touches(const World *world);

// After the moves: removes and counts the lent balls that are out of range.
void world_finish_moves(World *world);

// Whether a segment, a fixed ball or the walls have been set since the last step.
bool world_solids_changed(const World *world);
