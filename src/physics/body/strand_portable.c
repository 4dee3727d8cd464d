#include "physics/wide_portable.h"

#include "physics/body/strand_loops.h"

StrandKernel *strand_kernel_portable(void) {
    return take_substep;
}
