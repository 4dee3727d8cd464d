#include "physics/body/bulk_kernel.h"

#ifdef __x86_64__

#include "physics/wide_avx2.h"

#include "physics/body/bulk_loops.h"

BulkKernel bulk_kernel_best(void) {
    return wide_avx2_wanted() ? (BulkKernel){prepare, solve, prepare_hinges, solve_hinges}
                              : bulk_kernel_portable();
}

#else

BulkKernel bulk_kernel_best(void) {
    return bulk_kernel_portable();
}

#endif
