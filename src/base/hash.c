#include "base/hash.h"

#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    hash = hash_mix(hash + size + 1);
    for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), next += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, next, sizeof word);
        hash = hash_mix(hash ^ word);
    }
    uint64_t tail = 0;
    if (size > 0) {
        memcpy(&tail, next, size);
    }
    return hash_mix(hash ^ tail);
}
