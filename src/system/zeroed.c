// Once a large block has been freed, glibc serves the next from its heap and calloc clears all of
// it, which for a world's spare capacity can take longer than a frame. So those are mapped here,
// except under AddressSanitizer, which guards only what calloc gives.
#define _DEFAULT_SOURCE // NOLINT: the C library's name, for MAP_ANONYMOUS

#include "base/zeroed.h"

#include <stdlib.h>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define IS_GUARDED
#endif
#endif

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(IS_GUARDED)
#include <sys/mman.h>

enum {
    MAPPED_FROM = 1 << 20
};

void *zeroed_take(size_t size) {
    if (size < MAPPED_FROM) {
        return calloc(size, 1);
    }
    void *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return bytes == MAP_FAILED ? NULL : bytes;
}

void zeroed_free(void *bytes, size_t size) {
    if (size < MAPPED_FROM) {
        free(bytes);
    } else if (bytes) {
        munmap(bytes, size);
    }
}
#else
void *zeroed_take(size_t size) {
    return calloc(size, 1);
}

void zeroed_free(void *bytes, size_t size) {
    (void)size;
    free(bytes);
}
#endif
