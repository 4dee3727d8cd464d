// The workloads that step rigid bodies, and the quality that each is judged by.
#include "base/trig.h"
#include "machine_setups.h"
#include "workload.h"

typedef struct Outcome {
    const Machine *start;
    const Piece *end;
} Outcome;

typedef struct Job {
    Machine (*set_up)(void);
    bool (*judge)(Outcome outcome, Result *result);
} Job;

typedef struct Entrant {
    const MachineEngine *engine;
    int substeps;
} Entrant;

static bool judge_pyramid(Outcome outcome, Result *result) {
    int top = outcome.start->piece_count - 1;
    double moved = vec2_distance(outcome.end[top].pos, outcome.start->pieces[top].pos);
    result_describe(result, "the top moves %.3f m", moved);
    return moved < 1;
}

// How far `b` lies inside the extent of `a`, along a's axes.
static double box_depth(const Piece *a, const Piece *b) {
    Vec2 offset = vec2_unrotate(vec2_sub(b->pos, a->pos), trig_rotation(a->angle));
    double reach = (a->size.x + b->size.x * vec2_taxicab(trig_direction(b->angle - a->angle))) / 2;
    return reach - scalar_max(fabs(offset.x), fabs(offset.y));
}

// Of square boxes or of balls, as a share of half their width.
static void describe_overlap(Outcome outcome, PieceKind kind, int escapes, Result *result) {
    double worst = 0, sum = 0;
    int count = 0;
    const Piece *end = outcome.end + outcome.start->piece_count;
    for (const Piece *a = outcome.end; a < end; a++) {
        for (const Piece *b = a + 1; a->kind == kind && b < end; b++) {
            if (fabs(a->pos.x - b->pos.x) > 2 * a->size.x || b->kind != kind) {
                continue;
            }
            double depth = kind == PIECE_BALL
                               ? 2 - vec2_distance(a->pos, b->pos) / a->size.x
                               : 2 * scalar_min(box_depth(a, b), box_depth(b, a)) / a->size.x;
            worst = scalar_max(worst, depth);
            sum += scalar_max(depth, 0);
            count += depth > 0;
        }
    }
    result_describe(result, "%d escapes; overlap %.1f%% worst, %.2f%% mean", escapes, 100 * worst,
                    100 * sum / int_max(count, 1));
}

static bool judge_tumbler(Outcome outcome, Result *result) {
    int escapes = 0;
    for (int i = 1; i < outcome.start->piece_count; i++) {
        Vec2 at = vec2_unrotate(outcome.end[i].pos, trig_rotation(outcome.end[0].angle));
        escapes += !(scalar_max(fabs(at.x), fabs(at.y)) < 9.5);
    }
    describe_overlap(outcome, PIECE_BOX, escapes, result);
    return escapes == 0;
}

static bool judge_gravel(Outcome outcome, Result *result) {
    int escapes = 0;
    for (const Piece *at = outcome.end; at < outcome.end + outcome.start->piece_count; at++) {
        escapes +=
            at->kind != PIECE_WALL && !(at->pos.y > 0 && at->pos.x > 0 && at->pos.x < GRAVEL_WIDTH);
    }
    describe_overlap(outcome, PIECE_BALL, escapes, result);
    return escapes == 0;
}

static Vec2 pin_end(Outcome outcome, int piece, Vec2 at) {
    if (piece < 0) {
        return at;
    }
    Vec2 arm = vec2_sub(at, outcome.start->pieces[piece].pos);
    return vec2_add(outcome.end[piece].pos,
                    vec2_rotate(arm, trig_rotation(outcome.end[piece].angle)));
}

// The most that the gaps in any `run` of pins add up to.
static double widest_gaps(Outcome outcome, int run) {
    double widest = 0, sum = 0;
    for (int i = 0; i < outcome.start->pin_count; i++) {
        Pin pin = outcome.start->pins[i];
        sum = (i % run ? sum : 0) +
              vec2_distance(pin_end(outcome, pin.a, pin.at), pin_end(outcome, pin.b, pin.at));
        widest = scalar_max(widest, sum);
    }
    return widest;
}

static bool judge_net(Outcome outcome, Result *result) {
    result_describe(result, "the widest joint is %.3f m", widest_gaps(outcome, 1));
    return widest_gaps(outcome, 1) < 1;
}

static bool judge_chains(Outcome outcome, Result *result) {
    double length = CHAIN_LINKS * CHAIN_LINK_LENGTH, gained = 0, fall = 0;
    for (int i = 0; i < outcome.start->piece_count; i++) {
        const Piece *start = &outcome.start->pieces[i], *end = &outcome.end[i];
        double gyration = vec2_dot(start->size, start->size) / (start->kind == PIECE_BOX ? 12 : 2);
        double spin = end->spin * RADIANS_PER_DEGREE;
        gained += start->mass * ((vec2_dot(end->vel, end->vel) + gyration * spin * spin) / 2 +
                                 MACHINE_GRAVITY * (end->pos.y - start->pos.y));
        fall += start->mass * MACHINE_GRAVITY * length;
    }
    double stretch = widest_gaps(outcome, CHAIN_LINKS + 1) / length;
    result_describe(result, "stretch %.4f%%; energy %+.1f%%", 100 * stretch, 100 * gained / fall);
    return stretch < 0.001;
}

static void measure(Trial trial, Result *result) {
    const Job *job = trial.job;
    const Entrant *entrant = trial.contender;
    Machine machine = job->set_up();
    double bytes_before = trial_peak_bytes();
    void *world = entrant->engine->create(&machine, entrant->substeps);
    trial_step(entrant->engine->step, world, trial.ticks, bytes_before, result);

    Piece *end = trial_array(machine.piece_count, sizeof *end);
    for (int i = 0; i < machine.piece_count; i++) {
        end[i] = machine.pieces[i];
        entrant->engine->read(world, i, &end[i]);
    }
    bool good = job->judge((Outcome){&machine, end}, result);
    result->flawed = !good && entrant->engine == &carom_machine_engine;
}

#define CAROM_ENTRANT {"carom", "Carom", &(const Entrant){&carom_machine_engine}},
#ifdef HAVE_BOX2D3
#define BOX2D3_ENTRANT(name, substeps)                                                             \
    {"box2d3", name, &(const Entrant){&box2d3_machine_engine, substeps}},
#else
#define BOX2D3_ENTRANT(name, substeps)
#endif

static const Contender both[] = {CAROM_ENTRANT BOX2D3_ENTRANT("Box2D 3", 4){0}};
static const Contender with_finer[] = {CAROM_ENTRANT BOX2D3_ENTRANT("Box2D 3", 4)
                                           BOX2D3_ENTRANT("Box2D 3, 24 substeps", 24){0}};
static const Contender two_and_one[] = TWO_THREADS_AND_ONE(&(const Entrant){&carom_machine_engine});

#define MACHINE(title, rows, set_up, judge)                                                        \
    .name = (title), .unit = "tick", .contenders = (rows), .measure = measure,                     \
    .detail = &(const Job) {                                                                       \
        set_up, judge                                                                              \
    }
#define AS_FAST_AS(row) .target = {"as fast as " row, .rival = (row), .at_least = 1}

const Workload machine_workloads[] = {
    {MACHINE("pyramid", both, machine_pyramid, judge_pyramid), AS_FAST_AS("Box2D 3")},
    {MACHINE("tumbler", both, machine_tumbler, judge_tumbler), AS_FAST_AS("Box2D 3")},
    {MACHINE("net", both, machine_net, judge_net), AS_FAST_AS("Box2D 3")},
    {MACHINE("chains", with_finer, machine_chains, judge_chains),
     AS_FAST_AS("Box2D 3, 24 substeps")},
    {MACHINE("gravel", both, machine_gravel, judge_gravel),
     .target = {"3x Box2D 3", .at_least = 3}},
    {MACHINE("threads-pyramid", two_and_one, machine_pyramid, judge_pyramid), SECOND_THREAD_TARGET},
    {MACHINE("threads-gravel", two_and_one, machine_gravel, judge_gravel), SECOND_THREAD_TARGET},
    {0},
};
