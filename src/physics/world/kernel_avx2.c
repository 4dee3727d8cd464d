// The kernel on eight lanes.
#include "physics/world/kernel.h"

#ifdef __x86_64__

#include "physics/wide_avx2.h"

#include "physics/world/kernel_loops.h"

Kernel kernel_best(void) {
    return wide_avx2_wanted() ? (Kernel){prepare, solve} : kernel_portable();
}

#else

Kernel kernel_best(void) {
    return kernel_portable();
}

#endif
