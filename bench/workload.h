// A workload is one job, done in turn by several contenders; each becomes a row of the table. To
// add one, write a file in workloads/, and list it in meson.build and in workloads.c.
#pragma once

#include "base/error.h"

#include <stddef.h>

enum {
    MAX_CONTENDERS = 8
};

typedef struct Contender {
    const char *key;  // for --engines; several rows may share one
    const char *name; // in the table
    const void *detail;
    int threads; // 0 for as many as --threads says
} Contender;

typedef struct Result {
    double seconds;    // for each unit of work
    double bytes;      // 0 where memory is not measured
    bool flawed;       // Carom misses the target's quality; never set for a peer
    char quality[128]; // what was found besides the time
} Result;

// A row's ratio is its time over that of the first contender, which is Carom.
typedef struct Target {
    const char *words;        // NULL when there is no target
    const char *rival;        // the row whose ratio counts; NULL for the fastest of the others
    double at_least, at_most; // on that ratio; 0 for no bound
} Target;

typedef struct Trial {
    const void *job;       // the workload's `detail`
    const void *contender; // the contender's `detail`
    int ticks;
} Trial;

typedef struct Workload {
    const char *name; // `pile` on the command line also selects `pile-1k`
    const char *unit; // of work, such as "tick"
    const void *detail;
    const Contender *contenders; // ends with a NULL key
    Target target;
    const char *note; // printed under the table; may be NULL

    // Runs in a process of its own, which ends straight afterwards, so it need free nothing.
    void (*measure)(Trial trial, Result *result);
} Workload;

#define TWO_THREADS_AND_ONE(detail)                                                                \
    {                                                                                              \
        {"carom", "Carom, 2 threads", detail, 2}, {"carom", "Carom, 1 thread", detail, 1}, {       \
            0                                                                                      \
        }                                                                                          \
    }
#define SECOND_THREAD_TARGET .target = {"1.5x one thread", .at_least = 1.5}

// Every family of workloads, ending with NULL. Each family ends with a NULL name.
extern const Workload *const workload_families[];

void result_describe(Result *result, const char *format, ...) PRINTF_LIKE(2);

// Gives `pointer`, or ends the trial as failed when it is NULL.
void *trial_need(void *pointer) __attribute__((returns_nonnull));
void *trial_array(int count, size_t item_size) __attribute__((returns_nonnull));

// For the engine under trial to use.
int trial_threads(void);

// On one thread it is CPU time, which other programs disturb less than they do the clock.
double trial_seconds(void);
double trial_peak_bytes(void);

// The mean time of a call to `work`, repeated for long enough to measure well.
double trial_time(void (*work)(void *context), void *context);

// Steps a world, and records the time of a tick and the memory that has been taken since it was
// made.
void trial_step(void (*step)(void *world), void *world, int ticks, double bytes_before,
                Result *result);

// Measures in a child process. False when that crashes or gives up.
bool trial_run(const Workload *workload, const Contender *contender, int ticks, int threads,
               Result *result);
