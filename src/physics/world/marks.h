// Picks items out of a list in two passes: the caller marks each with a byte, and this lists the
// marked. In one pass, every load would wait for the test that says where the last store went.
#pragma once

#include "physics/world/fan.h"

// Both arrays need this many items beyond `count`.
enum {
    MARKS_SLACK = 4
};

// Marks are 0 or 1. Gives the number listed.
static inline int marks_list(uint8_t *marks, int count, int32_t *listed) {
    int32_t *end = listed;
    memset(marks + count, 0, MARKS_SLACK);
    for (int first = 0; first < count; first += 4) {
        const uint8_t *four = marks + first;
        uint32_t bytes =
            four[0] | (uint32_t)four[1] << 8 | (uint32_t)four[2] << 16 | (uint32_t)four[3] << 24;
        // The product gathers the low bit of each byte in its top four.
        end = fan_enqueue(end, first, bytes * 0x10204080U >> 28);
    }
    return (int)(end - listed);
}
