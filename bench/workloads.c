#include "workload.h"

extern const Workload ball_workloads[];
extern const Workload machine_workloads[];
extern const Workload ray_workloads[];
extern const Workload awkward_workloads[];
extern const Workload orbit_workloads[];
extern const Workload track_workloads[];
extern const Workload draw_workloads[];
extern const Workload slider_workloads[];
extern const Workload time_workloads[];
extern const Workload frame_workloads[];
extern const Workload editor_workloads[];
extern const Workload editor_command_workloads[];

const Workload *const workload_families[] = {
    ball_workloads,
    machine_workloads,
    slider_workloads,
    ray_workloads,
    awkward_workloads,
    orbit_workloads,
    track_workloads,
    draw_workloads,
    time_workloads,
    frame_workloads,
    editor_workloads,
    editor_command_workloads,
    NULL,
};
