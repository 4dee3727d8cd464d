// Runs one measurement in its own process, so that its peak memory and its crashes are its own.
#include "system/workers.h"
#include "workload.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define SHORTEST_TIMING 0.25

static int thread_count = 1;

void result_describe(Result *result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->quality, sizeof result->quality, format, arguments);
    va_end(arguments);
}

void *trial_need(void *pointer) {
    if (!pointer) {
        fputs("bench: the trial could not be set up\n", stderr);
        _exit(1);
    }
    return pointer;
}

void *trial_array(int count, size_t item_size) {
    return trial_need(calloc((size_t)count + 1, item_size));
}

int trial_threads(void) {
    return thread_count;
}

double trial_seconds(void) {
    struct timespec now;
    clock_gettime(thread_count > 1 ? CLOCK_MONOTONIC : CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double trial_peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024;
}

double trial_time(void (*work)(void *context), void *context) {
    double start = trial_seconds(), spent;
    int calls = 0;
    do {
        work(context);
        calls++;
        spent = trial_seconds() - start;
    } while (spent < SHORTEST_TIMING);
    return spent / calls;
}

void trial_step(void (*step)(void *world), void *world, int ticks, double bytes_before,
                Result *result) {
    double start = trial_seconds();
    for (int tick = 0; tick < ticks; tick++) {
        step(world);
    }
    result->seconds = (trial_seconds() - start) / ticks;
    result->bytes = trial_peak_bytes() - bytes_before;
}

bool trial_run(const Workload *workload, const Contender *contender, int ticks, int threads,
               Result *result) {
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    pid_t child = fork();
    if (child == 0) {
        // Some peers print banners, which must stay out of the table.
        trial_need(freopen("/dev/null", "w", stdout));
        thread_count = contender->threads > 0 ? contender->threads : threads;
        workers_set_count(thread_count);
        Result found = {0};
        workload->measure((Trial){workload->detail, contender->detail, ticks}, &found);
        _exit(write(ends[1], &found, sizeof found) == (ssize_t)sizeof found ? 0 : 1);
    }
    close(ends[1]);
    bool answered = child > 0 && read(ends[0], result, sizeof *result) == (ssize_t)sizeof *result;
    close(ends[0]);
    if (child > 0) {
        waitpid(child, NULL, 0);
    }
    return answered;
}
