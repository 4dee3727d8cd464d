// The kernel on four lanes.
#include "physics/wide_portable.h"

#include "physics/world/kernel_loops.h"

Kernel kernel_portable(void) {
    return (Kernel){prepare, solve};
}
