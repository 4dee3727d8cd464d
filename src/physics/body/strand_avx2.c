#include "physics/body/strand_kernel.h"

#ifdef __x86_64__

#include "physics/wide_avx2.h"

#include "physics/body/strand_loops.h"

StrandKernel *strand_kernel_best(void) {
    return wide_avx2_wanted() ? take_substep : strand_kernel_portable();
}

#else

StrandKernel *strand_kernel_best(void) {
    return strand_kernel_portable();
}

#endif
