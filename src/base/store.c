#include "base/store.h"

#include "base/hash.h"
#include "base/zeroed.h"

#include <assert.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64,
    ALIGNED_FROM = 4096
};

typedef enum Role {
    ROLE_STATE,
    ROLE_PICTURE,
    ROLE_SCRATCH
} Role;

typedef struct Region {
    struct Region *next;
    void *allocation;
    unsigned char *bytes;
    size_t size, item_size;
    const int32_t *live;
    Role role;
    Hasher *hasher;
    const void *context;
} Region;

struct Store {
    Region *regions;
    jmp_buf *out_of_memory; // set only while building
    uint64_t restore_count;
};

static bool try_build(Store *store, void (*build)(Store *, void *), void *context) {
    jmp_buf out_of_memory;
    if (setjmp(out_of_memory) != 0) {
        store->out_of_memory = NULL;
        return false;
    }
    store->out_of_memory = &out_of_memory;
    build(store, context);
    store->out_of_memory = NULL;
    return true;
}

Store *store_create(void (*build)(Store *store, void *context), void *context) {
    Store *store = calloc(1, sizeof *store);
    if (store && !try_build(store, build, context)) {
        store_destroy(store);
        return NULL;
    }
    return store;
}

// With room to align a large region.
static size_t allocation_size(size_t size) {
    return size >= ALIGNED_FROM ? size + CACHE_LINE : size > 0 ? size : 1;
}

void store_destroy(Store *store) {
    while (store && store->regions) {
        Region *region = store->regions;
        store->regions = region->next;
        zeroed_free(region->allocation, allocation_size(region->size));
        free(region);
    }
    free(store);
}

static void *take(Store *store, Role role, int count, size_t item_size, const int32_t *live) {
    assert(store->out_of_memory && count >= 0);
    size_t size = (size_t)count * item_size;
    size_t slack = size >= ALIGNED_FROM ? CACHE_LINE : 0;
    Region *region = malloc(sizeof *region);
    // Large arrays are left untouched, so spare capacity costs address space and no memory.
    unsigned char *allocation = zeroed_take(allocation_size(size));
    if (!region || !allocation) {
        free(region);
        zeroed_free(allocation, allocation_size(size));
        longjmp(*store->out_of_memory, 1);
    }
    size_t skip = slack ? slack - (uintptr_t)allocation % CACHE_LINE : 0;
    *region = (Region){store->regions, allocation, allocation + skip, size, item_size, live, role};
    store->regions = region;
    return region->bytes;
}

void *store_state(Store *store, size_t size) {
    return take(store, ROLE_STATE, 1, size, NULL);
}

void *store_picture(Store *store, size_t size) {
    return take(store, ROLE_PICTURE, 1, size, NULL);
}

void *store_scratch(Store *store, int count, size_t item_size) {
    return take(store, ROLE_SCRATCH, count, item_size, NULL);
}

void *store_state_list(Store *store, int capacity, size_t item_size, const int32_t *live) {
    return take(store, ROLE_STATE, capacity, item_size, live);
}

void *store_picture_list(Store *store, int capacity, size_t item_size, const int32_t *live) {
    return take(store, ROLE_PICTURE, capacity, item_size, live);
}

void store_hash_with(Store *store, Hasher *hasher, const void *context) {
    take(store, ROLE_SCRATCH, 0, 0, NULL);
    store->regions->hasher = hasher;
    store->regions->context = context;
}

static size_t live_size(const Region *region) {
    size_t size = region->live ? (size_t)*region->live * region->item_size : region->size;
    assert(size <= region->size);
    return size;
}

uint64_t store_hash(const Store *store) {
    uint64_t hash = 0;
    for (const Region *region = store->regions; region; region = region->next) {
        if (region->role == ROLE_STATE) {
            hash = hash_bytes(hash, region->bytes, live_size(region));
        } else if (region->hasher) {
            hash = region->hasher(hash, region->context);
        }
    }
    return hash;
}

// Regions from the newest back to `end`, which is left out.
typedef struct Span {
    const Region *newest, *end;
} Span;

struct Checkpoint {
    Span span;
    unsigned char bytes[];
};

static size_t span_size(Span span) {
    size_t total = 0;
    for (const Region *region = span.newest; region != span.end; region = region->next) {
        if (region->role != ROLE_SCRATCH) {
            total += sizeof(size_t) + live_size(region);
        }
    }
    return total;
}

static void span_save(Span span, unsigned char *next) {
    for (const Region *region = span.newest; region != span.end; region = region->next) {
        if (region->role != ROLE_SCRATCH) {
            size_t size = live_size(region);
            memcpy(next, &size, sizeof size);
            memcpy(next + sizeof size, region->bytes, size);
            next += sizeof size + size;
        }
    }
}

static void span_restore(Store *store, Span span, const unsigned char *next) {
    for (const Region *region = span.newest; region != span.end; region = region->next) {
        if (region->role != ROLE_SCRATCH) {
            size_t size;
            memcpy(&size, next, sizeof size);
            assert(size <= region->size);
            memcpy(region->bytes, next + sizeof size, size);
            next += sizeof size + size;
        }
    }
    store->restore_count++;
}

size_t store_snapshot_size(const Store *store) {
    return span_size((Span){store->regions, NULL});
}

void store_save(const Store *store, void *snapshot) {
    span_save((Span){store->regions, NULL}, snapshot);
}

void store_restore(Store *store, const void *snapshot) {
    span_restore(store, (Span){store->regions, NULL}, snapshot);
}

StoreMark store_mark(const Store *store) {
    return store->regions;
}

const Checkpoint *store_checkpoint(Store *store, StoreMark since) {
    Span span = {store->regions, since};
    Checkpoint *checkpoint = store_scratch(store, 1, sizeof *checkpoint + span_size(span));
    checkpoint->span = span;
    span_save(span, checkpoint->bytes);
    return checkpoint;
}

void store_roll_back(Store *store, const Checkpoint *checkpoint) {
    span_restore(store, checkpoint->span, checkpoint->bytes);
}

uint64_t store_restore_count(const Store *store) {
    return store->restore_count;
}

void store_scramble(Store *store) {
    for (Region *region = store->regions; region; region = region->next) {
        if (region->role != ROLE_SCRATCH) {
            memset(region->bytes, 0x7b, region->size);
        }
    }
}
