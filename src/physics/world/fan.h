// What the world's two trees share. Both have eight entries to a node, tested four at a time, and
// both are searched breadth first through a queue. The processor then has one branch to guess in a
// whole search, where a recursive one has several for each node.
//
// The root is node 0, and entry k of node n is number FAN n + 1 + k. All leaves are at one depth,
// and their entries are the items.
#pragma once

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

enum {
    FAN = 8,
    FAN_ROWS = 2 // of four entries
};

// One search spends its time waiting for the next node, so several may share a queue. They are a
// flock, and each number in the queue carries its member above the entry.
enum {
    FLOCK = 16,
    MEMBER_SHIFT = 24,
    FLOCK_VISITS = 24 * FLOCK // nodes, after which a flock gives up
};

typedef int32_t Ints __attribute__((vector_size(16)));

static inline int fan_member(int32_t number) {
    return number >> MEMBER_SHIFT;
}

static inline int fan_entry(int32_t number) {
    return number & ((1 << MEMBER_SHIFT) - 1);
}

// Gives the end of a queue that holds the root for each member.
static inline int32_t *fan_begin(int32_t *queue, int members) {
    for (int member = 0; member < members; member++) {
        queue[member] = member << MEMBER_SHIFT;
    }
    return queue + members;
}

static inline int fan_first_entry(int node) {
    return FAN * node + 1;
}

static inline int fan_first_leaf(int items) {
    int first = 0;
    for (int room = FAN; room < items; room *= FAN) {
        first = fan_first_entry(first);
    }
    return first;
}

static inline int fan_nodes(int items) {
    return fan_first_leaf(items) + items / FAN + 1;
}

// The length of a queue that can hold any search.
static inline int fan_queue_room(int items) {
    return fan_nodes(items) + items + FAN * (FLOCK_VISITS + FLOCK);
}

// A bit for each lane of a comparison that holds.
static inline unsigned fan_bits(Ints holds) {
#ifdef __SSE2__
    return (unsigned)_mm_movemask_ps((__m128)holds);
#elif defined(__wasm_simd128__)
    return wasm_i32x4_bitmask(holds);
#else
    return (unsigned)((holds[0] & 1) | (holds[1] & 2) | (holds[2] & 4) | (holds[3] & 8));
#endif
}

// Writes `first` plus the place of each of four bits that is set, and gives the new end. It spoils
// up to four numbers past that.
static inline int32_t *fan_enqueue(int32_t *end, int first, unsigned bits) {
    static const Ints places[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                    {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                    {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    Ints numbers = places[bits] + first;
    memcpy(end, &numbers, sizeof numbers);
    return end + counts[bits];
}

// Enqueues a node's entries, which start at `first`, by a bit for each in its two rows.
static inline int32_t *fan_descend(int32_t *end, int first, unsigned low, unsigned high) {
    return fan_enqueue(fan_enqueue(end, first, low), first + 4, high);
}
