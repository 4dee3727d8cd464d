#include "workload.h"

extern const Workload ball_workloads[], ray_workloads[];

const Workload *const workload_families[] = {
    ball_workloads,
    ray_workloads,
    NULL,
};
