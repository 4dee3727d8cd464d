// Runs a ball world and a body world as one. The ball world's solids are mirrored in the body
// world. A ball that may touch a body, or such a ball, is lent to the body world until it is clear
// again; all the rest keep their exact sweep. The ball world stays the place to read and change any
// ball. The memory belongs to the Store, and none of it is hashed.
#pragma once

#include "physics/body/body_world.h"
#include "physics/world/world.h"

typedef struct Lending Lending;

// Makes room for guests and scenery. The ball world has its fixed balls by now.
void lending_reserve(BodyCapacity *capacity, const World *balls);

// The body world has all its own bodies by now.
Lending *lending_create(Store *store, World *balls, BodyWorld *bodies);

// For a ball on a joint, which this body stands for from now on. Call it while the store is built.
void lending_bind(Lending *lending, int ball_id, int body_id);

// One tick of both worlds.
void lending_step(Lending *lending);

// The index of the fixed ball that a body mirrors, or -1.
int lending_fixed_ball(const Lending *lending, int body_id);

// The id of the body that stood for the ball with this id in the last tick, or -1.
int lending_body_of(const Lending *lending, int ball_id);
