// All the memory of one simulation, taken when it starts and freed together. It knows which bytes
// are live, so hashes and snapshots need no code from those who use it.
//
//   state     can affect the next tick     hashed, and in snapshots
//   picture   only drawn: trails, sparks   in snapshots
//   scratch   can be rebuilt               neither
//
// State and picture hold indices, never pointers. Nothing moves, so scratch may point anywhere.
// All memory starts zeroed, and an array of 4 KiB or more starts on a cache line.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Padding bytes would reach the hash, so structs that live in state are declared between these.
#define NO_PADDING_BEGIN _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define NO_PADDING_END _Pragma("GCC diagnostic pop")

typedef struct Store Store;

// Makes a store and calls `build`, the only time when memory can be taken from it. Taking never
// fails: if memory runs out, `build` is abandoned where it stands and the result is NULL.
Store *store_create(void (*build)(Store *store, void *context), void *context);
void store_destroy(Store *store);

void *store_state(Store *store, size_t size);
void *store_picture(Store *store, size_t size);
void *store_scratch(Store *store, int count, size_t item_size);

// Arrays of which only the first `*live` items count. `live` points into state or picture memory,
// and several arrays may share it. After a restore the other items hold anything at all.
void *store_state_list(Store *store, int capacity, size_t item_size, const int32_t *live);
void *store_picture_list(Store *store, int capacity, size_t item_size, const int32_t *live);

uint64_t store_hash(const Store *store);

// For state that is kept in picture memory and hashed by value. In its turn among the regions,
// `hasher` continues the hash.
typedef uint64_t Hasher(uint64_t hash, const void *context);
void store_hash_with(Store *store, Hasher *hasher, const void *context);

// A snapshot fits any store that was built in the same way.
size_t store_snapshot_size(const Store *store);
void store_save(const Store *store, void *snapshot);
void store_restore(Store *store, const void *snapshot);

// A checkpoint is a snapshot of part of a store, taken while it is built and kept in its scratch:
// all the memory that has been taken since the mark. Rolling back to it counts as a restore.
typedef const struct Region *StoreMark;
typedef struct Checkpoint Checkpoint;
StoreMark store_mark(const Store *store);
const Checkpoint *store_checkpoint(Store *store, StoreMark since);
void store_roll_back(Store *store, const Checkpoint *checkpoint);

// Scratch that was derived from state is stale once this count has changed.
uint64_t store_restore_count(const Store *store);

// Overwrites all state and picture memory, live or not. Tests call it before a restore, to show
// that nothing reads what a snapshot leaves out.
void store_scramble(Store *store);
