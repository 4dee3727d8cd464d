// The workloads that step a world of balls.
#include "ball_quality.h"
#include "ball_setups.h"
#include "base/units.h"
#include "engines/engine.h"

typedef struct Job {
    Setup (*set_up)(int amount);
    int amount;
    bool (*judge)(const Ending *ending, Result *result);
    int ticks; // 0 for the number that the user chose
} Job;

static void measure(Trial trial, Result *result) {
    const Job *job = trial.job;
    const Engine *engine = trial.contender;
    int ticks = job->ticks ? job->ticks : trial.ticks;
    Setup setup = job->set_up(job->amount);

    double bytes_before = trial_peak_bytes();
    void *world = engine->create(&setup);
    trial_step(engine->step, world, ticks, bytes_before, result);

    Disc *discs = trial_array(setup.disc_count, sizeof *discs);
    for (int i = 0; i < setup.disc_count; i++) {
        discs[i] = setup.discs[i];
        engine->read(world, i, &discs[i]);
    }
    bool good = job->judge(&(Ending){&setup, discs, ticks * TICK_SECONDS}, result);
    result->flawed = !good && engine == &carom_engine;
}

// Its contenders are two sizes of pile.
static void measure_growth(Trial trial, Result *result) {
    measure((Trial){trial.contender, &carom_engine, trial.ticks}, result);
}

static const Contender everyone[] = {CAROM_ROW BOX2D3_ROW BOX2D2_ROW CHIPMUNK_ROWS{0}};
static const Contender with_stiff[] = {
    CAROM_ROW BOX2D3_ROW BOX2D3_STIFF_ROW BOX2D2_ROW CHIPMUNK_ROWS{0}};
static const Contender the_quick[] = {CAROM_ROW BOX2D3_ROW{0}};
static const Contender two_and_one[] = TWO_THREADS_AND_ONE(&carom_engine);
static const Contender two_piles[] = {
    {"carom", "Carom, 10,000", &(const Job){setup_pile, 10000, quality_of_memory, 0}},
    {"carom", "Carom, 100,000", &(const Job){setup_pile, 100000, quality_of_memory, 0}},
    {0},
};

#define STEPPED(title, rows, ...)                                                                  \
    .name = (title), .unit = "tick", .contenders = (rows), .measure = measure,                     \
    .detail = &(const Job) {                                                                       \
        __VA_ARGS__                                                                                \
    }
#define KEPT_INSIDE "no escape; speed 0.1%"

const Workload ball_workloads[] = {
    {STEPPED("pile-1k", with_stiff, setup_pile, 1000, quality_of_pile, 0)},
    {STEPPED("pile-10k", with_stiff, setup_pile, 10000, quality_of_pile, 0),
     .target = {"7x Box2D 3; overlap 12%, 1.5%", .rival = "Box2D 3", .at_least = 7}},
    {STEPPED("pile-100k", the_quick, setup_pile, 100000, quality_of_pile, 0),
     .note = "Box2D 2.4 and Chipmunk are left out, because they would take many minutes a round."},
    {.name = "growth",
     .unit = "tick",
     .contenders = two_piles,
     .measure = measure_growth,
     .target = {"at most 14x; under 1 KiB a ball", .at_most = 14}},
    {STEPPED("threads-pile-20k", two_and_one, setup_pile, 20000, quality_of_confinement, 0),
     SECOND_THREAD_TARGET},
    {STEPPED("threads-pile-100k", two_and_one, setup_pile, 100000, quality_of_confinement, 0),
     SECOND_THREAD_TARGET},
    {STEPPED("mixed", everyone, setup_mixed, 10000, quality_of_confinement, 0),
     .target = {"3x the fastest; no escape", .at_least = 3}},
    {STEPPED("board", everyone, setup_board, 5000, quality_of_confinement, 0),
     .target = {"3x the fastest; no escape", .at_least = 3}},
    {STEPPED("gas", everyone, setup_gas, 10000, quality_of_gas, 0),
     .target = {"3x the fastest; energy 0.1%", .at_least = 3}},
    {STEPPED("tunnel-10", everyone, setup_tunnel, 10, quality_of_tunnel, 0),
     .target.words = KEPT_INSIDE "; 1 cm"},
    {STEPPED("tunnel-100", everyone, setup_tunnel, 100, quality_of_tunnel, 0),
     .target.words = KEPT_INSIDE},
    {STEPPED("tunnel-1000", everyone, setup_tunnel, 1000, quality_of_tunnel, 0),
     .target.words = KEPT_INSIDE},
    {STEPPED("tunnel-10000", everyone, setup_tunnel, 10000, quality_of_tunnel, 0),
     .target.words = KEPT_INSIDE},
    {STEPPED("flight", everyone, setup_flight, 1000, quality_of_flight, 5 * TICKS_PER_SECOND),
     .target.words = "5 mm"},
    {0},
};
