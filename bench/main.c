// Runs the chosen workloads, alternating their contenders, and prints one table.
#include "engines/engine.h"
#include "options.h"
#include "table.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOW_ROUND_SECONDS = 10
};

static int compare_times(const void *a, const void *b) {
    double first = ((const Result *)a)->seconds, second = ((const Result *)b)->seconds;
    return (first > second) - (first < second);
}

// Repeating the slow peers that decide nothing would double the time of a full run.
static void cut_slow_rows(const Workload *workload, int ticks, Standing *standings) {
    int rival = table_rival(workload, standings);
    for (int row = 1; row < MAX_CONTENDERS; row++) {
        standings[row].cut_short =
            row != rival && standings[row].result.seconds * ticks > SLOW_ROUND_SECONDS;
    }
}

// Each standing ends as its contender's median round.
static void run_workload(const Workload *workload, const Options *options, Standing *standings) {
    Result results[MAX_CONTENDERS][MAX_ROUNDS];
    for (int round = 0; round < options->rounds; round++) {
        if (round == 1) {
            cut_slow_rows(workload, options->ticks, standings);
        }
        for (int row = 0; workload->contenders[row].key; row++) {
            assert(row < MAX_CONTENDERS);
            const Contender *contender = &workload->contenders[row];
            Standing *standing = &standings[row];
            if (!options_want_contender(options, contender) || standing->cut_short ||
                standing->outcome == OUTCOME_FAILED) {
                continue;
            }
            fprintf(stderr, "%s, round %d of %d: %s\n", workload->name, round + 1, options->rounds,
                    contender->name);
            bool ran =
                trial_run(workload, contender, options->ticks, options->threads, &standing->result);
            standing->outcome = ran ? OUTCOME_MEASURED : OUTCOME_FAILED;
            results[row][round] = standing->result;
        }
    }
    for (int row = 0; row < MAX_CONTENDERS; row++) {
        if (standings[row].outcome == OUTCOME_MEASURED && !standings[row].cut_short) {
            qsort(results[row], (size_t)options->rounds, sizeof(Result), compare_times);
            standings[row].result = results[row][options->rounds / 2];
        }
    }
}

static void print_processor(void) {
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (!file) {
        return;
    }
    char line[256];
    while (fgets(line, sizeof line, file)) {
        const char *colon = strchr(line, ':');
        if (colon && strncmp(line, "model name", strlen("model name")) == 0) {
            printf("- Processor%s", colon);
            break;
        }
    }
    fclose(file);
}

static void print_conditions(const Options *options) {
    printf("- %d %s, %d ticks, %d %s. A ratio is a row's time over the first row's.\n",
           options->threads, options->threads > 1 ? "threads, by the clock" : "thread, in CPU time",
           options->ticks, options->rounds, options->rounds > 1 ? "rounds (the median)" : "round");
    if (options->rounds > 1) {
        printf("- (once): a peer that takes over %d s a round, and decides no target, runs one "
               "round.\n",
               SLOW_ROUND_SECONDS);
    }
    print_processor();
    printf("- Compiler: %s\n%s", COMPILER, ENGINE_REMARKS);
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    if (!options_parse(argc, argv, &options, &error)) {
        fprintf(stderr, "bench: %s; see --help\n", error.message);
        return 2;
    }
    if (options.help) {
        options_print_help(stdout);
        return 0;
    }
    Table table = {0};
    bool sound = true;
    for (const Workload *const *family = workload_families; *family; family++) {
        for (const Workload *workload = *family; workload->name; workload++) {
            if (options_want_workload(&options, workload)) {
                Standing standings[MAX_CONTENDERS] = {0};
                run_workload(workload, &options, standings);
                sound &= table_add(&table, workload, standings);
                sound &= standings[0].outcome != OUTCOME_FAILED;
            }
        }
    }
    table_print(&table, stdout);
    print_conditions(&options);
    table_free(&table);
    return sound ? 0 : 1;
}
