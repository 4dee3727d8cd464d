// A level's blocks as they run: boxes in a body world, on a coarse copy of the ground. Tanks,
// targets and shells are not bodies; they ask about blocks through here. In a level with no blocks,
// every call does nothing and finds nothing.
#pragma once

#include "scenes/artillery/scene.h"

void blocks_start(Sim *sim, Store *store);

// Stands them on the ground as it is now: as the file has them, or else its forts alone, as new.
void blocks_raise(const Sim *sim, bool as_written);

void blocks_follow_ground(const Artillery *scene); // after the terrain has changed
void blocks_step(Sim *sim);
void blocks_blast(Sim *sim, Vec2 center, Blast blast);

// Smashes those in the way of a ram, and shoves their neighbours.
void blocks_plough(Sim *sim, Vec2 from, Vec2 to);

// Burns every fuse down by a tick, and calls `explode` for each keg whose time has come. Gives
// whether any was burning.
bool blocks_burn(Sim *sim, void (*explode)(Sim *sim, Vec2 pos));

// A fast block within `radius` breaks on what stands there. Gives the damage that it does.
double blocks_crush(Sim *sim, Vec2 center, double radius);

// How far along the line, from 0 to 1, it first enters a block; more if it does not.
double blocks_sweep(const Artillery *scene, Vec2 from, Vec2 to);

// The height of the first block under the point that is steady enough to stand on, or -INFINITY.
double blocks_floor(const Artillery *scene, Vec2 point);

bool blocks_fill(const Artillery *scene, Vec2 center, double radius);
bool blocks_are_moving(const Artillery *scene);
int blocks_crates_left(const Artillery *scene);
int blocks_standing(const Artillery *scene);

// The block with this index as it is now. False once it has gone.
bool blocks_get(const Artillery *scene, int index, Block *block);
BodyPose blocks_shown(const Artillery *scene, int index, double blend);
