// The camera that follows a body or a ball. It is picture, so it rewinds, and it glides back after
// a retry. The memory belongs to the Store.
#pragma once

#include "parts/arena.h"
#include "parts/wiring/records.h"

typedef struct Follower {
    const Arena *arena;
    PartId thing; // PART_NONE when the camera stands still
    Box whole;    // the scene as it is shown when nothing is followed
    double width;
    Box *shots; // picture: before the last tick, and now
} Follower;

Follower follower_create(Store *store, const Arena *arena, const WiringContent *content,
                         bool shows_whole);

// Once a tick. With `shows_whole` it draws back to the whole scene.
void follower_step(const Follower *follow, bool shows_whole);
Box follower_frame(const Follower *follow, double blend);
