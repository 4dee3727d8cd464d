// What the solvers' kernels gather into lanes. wide_avx2.h and wide_portable.h define the same
// operations on lanes, and give the same bits.
#pragma once

#include <stdint.h>

typedef float Quad __attribute__((vector_size(16)));
