// Each thread has a share of a loop's chunks, the same in every pass so that they stay in its
// cache, and then helps with the others'. The caller never waits for a thread that has not come.
#include "system/workers.h"

#include "base/scalar.h"
#include "system/system.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum {
    MOST_THREADS = 32,
    CHUNKS_EACH = 8,
    CACHE_LINE = 64,
    LOOKS_EACH_YIELD = 512,
    NEXT_SHIFT = 16,
    END_MASK = (1 << NEXT_SHIFT) - 1
};

// Longer than most gaps between the loops of a tick, and far shorter than a frame.
#define ALERT_SECONDS 0.0005

// The chunks that are left: the next one in the high half, and their end in the low.
typedef struct Share {
    _Alignas(CACHE_LINE) atomic_int chunks;
} Share;

static Share shares[MOST_THREADS];

// A thread may read the job only while it holds a chunk.
static struct {
    _Alignas(CACHE_LINE) atomic_uint number;
    atomic_int threads;
    WorkerJob *job;
    void *context;
    int count, chunks;
} loop;

static _Alignas(CACHE_LINE) atomic_int unfinished;
static _Alignas(CACHE_LINE) atomic_int sleepers;
static pthread_mutex_t bed = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t alarm_clock = PTHREAD_COND_INITIALIZER;
static int wanted = 1, started = 1;

void workers_set_count(int count) {
    wanted = SYSTEM_IS_BROWSER ? 1 : int_clamp(count, 1, MOST_THREADS);
}

// The owner takes from the front and helpers from the back. Gives -1 when none is left.
static int take_chunk(Share *share, bool is_owner) {
    int left = atomic_load(&share->chunks);
    while (left >> NEXT_SHIFT < (left & END_MASK)) {
        if (atomic_compare_exchange_weak(&share->chunks, &left,
                                         is_owner ? left + (1 << NEXT_SHIFT) : left - 1)) {
            return is_owner ? left >> NEXT_SHIFT : (left & END_MASK) - 1;
        }
    }
    return -1;
}

static int chunk_start(int chunk) {
    return (int)((int64_t)loop.count * chunk / loop.chunks);
}

// False when the loop has no share for this thread.
static bool take_part(int thread) {
    int done = 0, threads = atomic_load(&loop.threads);
    for (int k = 0; k < threads && thread < threads; k++) {
        for (int chunk; (chunk = take_chunk(&shares[(thread + k) % threads], k == 0)) >= 0;) {
            loop.job(loop.context, chunk_start(chunk), chunk_start(chunk + 1));
            done++;
        }
    }
    if (done > 0) {
        atomic_fetch_sub(&unfinished, done);
    }
    return thread < threads;
}

// One turn of a wait. Now and then it gives the core to any thread that lacks one, and says so.
static bool idle(unsigned looks) {
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
    return looks % LOOKS_EACH_YIELD == 0 && sched_yield() == 0;
}

static void sleep_through(unsigned number) {
    pthread_mutex_lock(&bed);
    atomic_fetch_add(&sleepers, 1);
    while (atomic_load(&loop.number) == number) {
        pthread_cond_wait(&alarm_clock, &bed);
    }
    atomic_fetch_sub(&sleepers, 1);
    pthread_mutex_unlock(&bed);
}

// Waking a thread takes longer than many a loop, so it stays alert for a while first.
static void await_loop_after(unsigned number) {
    double bedtime = 0;
    for (unsigned looks = 1; atomic_load(&loop.number) == number; looks++) {
        if (idle(looks)) {
            bedtime = bedtime > 0 ? bedtime : system_seconds() + ALERT_SECONDS;
            if (system_seconds() > bedtime) {
                sleep_through(number);
            }
        }
    }
}

static void *work(void *share) {
    int thread = (int)((Share *)share - shares);
    for (;;) {
        unsigned number = atomic_load(&loop.number);
        if (take_part(thread)) {
            await_loop_after(number);
        } else {
            sleep_through(number);
        }
    }
    return NULL;
}

// Gives how many there are to use. Without more, loops only take longer.
static int start_threads(int count) {
    for (pthread_t thread; started < count; started++) {
        if (pthread_create(&thread, NULL, work, &shares[started]) != 0) {
            return wanted = started;
        }
        pthread_detach(thread);
    }
    return count;
}

void workers_share(int count, int grain, WorkerJob *job, void *context) {
    int threads = start_threads(int_min(wanted, count / grain));
    if (threads < 2) {
        job(context, 0, count);
        return;
    }
    loop.job = job;
    loop.context = context;
    loop.count = count;
    loop.chunks = int_min(count / grain, threads * CHUNKS_EACH);
    atomic_store(&unfinished, loop.chunks);
    atomic_store(&loop.threads, threads);
    for (int k = 0; k < threads; k++) {
        int first = loop.chunks * k / threads, end = loop.chunks * (k + 1) / threads;
        atomic_store(&shares[k].chunks, first << NEXT_SHIFT | end);
    }
    atomic_fetch_add(&loop.number, 1);
    if (atomic_load(&sleepers) > started - threads) {
        pthread_mutex_lock(&bed);
        pthread_cond_broadcast(&alarm_clock);
        pthread_mutex_unlock(&bed);
    }
    take_part(0);
    for (unsigned looks = 1; atomic_load(&unfinished) > 0; looks++) {
        idle(looks);
    }
}
