// Shares loops among the processor's cores. Only the main thread may call these, and not from
// within a job.
#pragma once

// Does the items from `first` to before `end`. No item may write what another reads or writes, so
// that the outcome does not depend on how the loop is divided.
typedef void WorkerJob(void *context, int first, int end);

// Counts the calling thread, and is 1 at first. Threads start when a loop is large enough for them.
void workers_set_count(int count);

// Returns when all are done. `grain` is the fewest items that are worth handing to another thread:
// about two microseconds' work.
void workers_share(int count, int grain, WorkerJob *job, void *context);
