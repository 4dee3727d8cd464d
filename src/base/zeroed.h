// Zeroed memory whose untouched parts cost no time, and no memory where the system allows.
// system/zeroed.c provides it.
#pragma once

#include <stddef.h>

// NULL when there is none. `size` is above 0.
void *zeroed_take(size_t size);
// `size` is what was asked for.
void zeroed_free(void *bytes, size_t size);
