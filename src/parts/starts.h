// Where each ball began, so that one which leaves the stage can be put back. The memory belongs
// to the Store; with a capacity of 0 nothing is remembered.
#pragma once

#include "parts/balls.h"

NO_PADDING_BEGIN
typedef struct Start {
    Launch launch;
    int64_t id;
} Start;
NO_PADDING_END

typedef struct Starts {
    int capacity;
    int32_t *count;
    Start *of; // in the order of the world's balls
} Starts;

Starts starts_create(Store *store, int capacity);

// After balls have come or gone: forgets the gone, and takes the new as they stand.
void starts_follow(const Starts *starts, const World *world);

// Between the starts and the `start` keys of a list of BallRecord.
void starts_load(const Starts *starts, const List *records);
void starts_capture(const Starts *starts, const Balls *balls, List *records);

// Moves a ball's start, if starts are remembered.
void starts_set(const Starts *starts, int index, Launch launch);

// Puts the ball back if it is wholly off the stage, and tells whether it did.
bool starts_return(const Starts *starts, World *world, int index, Box stage);
