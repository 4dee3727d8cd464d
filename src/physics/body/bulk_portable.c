#include "physics/wide_portable.h"

#include "physics/body/bulk_loops.h"

BulkKernel bulk_kernel_portable(void) {
    return (BulkKernel){prepare, solve, prepare_hinges, solve_hinges};
}
