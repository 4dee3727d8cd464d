// Lays contacts and hinges out by colour, and shares the colours among threads.
#include "physics/body/bulk.h"

#include <string.h>

enum {
    BATCH_GRAIN = 24,
    SPILL = 2 * BULK_COLORS // the key of those with no colour
};

BulkLayout bulk_layout_create(Store *store, int batches) {
    BulkLayout layout = {store_scratch(store, batches, sizeof(uint8_t))};
    layout.traits = store_scratch(store, batches, sizeof(uint8_t));
    return layout;
}

static void add_run(BulkLayout *layout, int end, bool may_share) {
    bool is_shared = may_share && end - layout->batch_count >= 2 * BATCH_GRAIN;
    bool joins =
        layout->run_count > 0 && !is_shared && !layout->runs[layout->run_count - 1].is_shared;
    if (end > layout->batch_count) {
        layout->run_count += !joins;
        layout->runs[layout->run_count - 1].is_shared = is_shared;
        layout->runs[layout->run_count - 1].end = layout->batch_count = end;
    }
}

// Within a colour, the contacts with two points come last.
int bulk_lay_out(BulkSolver *bulk, BulkLayout *layout, BulkMember *members, int count,
                 const GraphEdge *edges) {
    layout->batch_count = layout->run_count = 0;
    if (count == 0) {
        return 0;
    }
    int starts[SPILL + 1] = {0};
    memset(bulk->colors_used, 0, (size_t)bulk->slot_count * sizeof(uint64_t));
    bulk->fixed_colors = 0;
    for (BulkMember *member = members; member < members + count; member++) {
        int color = bulk_color(bulk, &edges[member->id]);
        member->place = 2 * color + (color < BULK_COLORS && edges[member->id].points == 2);
        starts[member->place]++;
    }
    for (int key = 0; key < SPILL; key += 2) {
        int first = layout->batch_count * BULK_LANES, end = first + starts[key] + starts[key + 1];
        starts[key + 1] = first + starts[key];
        starts[key] = first;
        add_run(layout, (end + BULK_LANES - 1) / BULK_LANES, !(bulk->fixed_colors >> key / 2 & 1));
    }
    int first_spilt = layout->batch_count;
    add_run(layout, int_min(first_spilt + starts[SPILL], bulk->batch_room), false);
    starts[SPILL] = first_spilt * BULK_LANES;
    int kept = 0, lanes = layout->batch_count * BULK_LANES;
    memset(layout->members, 0, (size_t)layout->batch_count);
    memset(layout->traits, 0, (size_t)first_spilt);
    memset(layout->traits + first_spilt, BATCH_ENDS_COLOR,
           (size_t)(layout->batch_count - first_spilt));
    for (int key = 2; key <= SPILL; key += 2) {
        if (starts[key] > 0) {
            layout->traits[starts[key] / BULK_LANES - 1] = BATCH_ENDS_COLOR;
        }
    }
    for (int i = 0; i < count; i++) {
        int key = members[i].place;
        if (starts[key] < lanes) {
            layout->members[starts[key] / BULK_LANES]++;
            layout->traits[starts[key] / BULK_LANES] |=
                BATCH_TWO_POINTS * (edges[members[i].id].points == 2);
            members[kept++] = (BulkMember){members[i].id, starts[key]};
            starts[key] += key == SPILL ? BULK_LANES : 1;
        }
    }
    return kept;
}

typedef struct Run {
    BulkSolver *bulk;
    WorkerJob *job;
    int first;
} Run;

static void do_part_of_run(void *context, int first, int end) {
    const Run *run = context;
    run->job(run->bulk, run->first + first, run->first + end);
}

static void do_run(BulkSolver *bulk, const BulkLayout *layout, int index, WorkerJob *job) {
    Run run = {bulk, job, index > 0 ? layout->runs[index - 1].end : 0};
    if (layout->runs[index].is_shared) {
        workers_share(layout->runs[index].end - run.first, BATCH_GRAIN, do_part_of_run, &run);
    } else {
        job(bulk, run.first, layout->runs[index].end);
    }
}

void bulk_share(BulkSolver *bulk, const BulkLayout *layout, WorkerJob *job) {
    for (int i = 0; i < layout->run_count; i++) {
        do_run(bulk, layout, i, job);
    }
}

void bulk_share_backward(BulkSolver *bulk, const BulkLayout *layout, WorkerJob *job) {
    for (int i = layout->run_count - 1; i >= 0; i--) {
        do_run(bulk, layout, i, job);
    }
}
