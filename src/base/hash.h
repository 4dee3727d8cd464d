// A 64-bit hash that tells states apart. It is no defence against forgery.
#pragma once

#include <stddef.h>
#include <stdint.h>

// One to one, and every input bit reaches every output bit.
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

// Continues `hash` over more bytes.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
