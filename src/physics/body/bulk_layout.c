// Lays contacts and hinges out by colour, and shares the colours among threads.
#include "physics/body/bulk.h"

#include <string.h>

enum {
    BATCH_GRAIN = 24,
    KEY_BITS = 8,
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

// One that neither end has, or BULK_COLORS.
static inline int take_color(uint64_t *a, uint64_t *b) {
    uint64_t open = ~(*a | *b), bit = open & -open;
    *a |= bit;
    *b |= bit;
    return open ? __builtin_ctzll(open) : BULK_COLORS;
}

// For a contact with a fixed body, so that the ground has the last word.
static int take_last_color(uint64_t *used, uint64_t *fixed_colors) {
    if (!~*used) {
        return BULK_COLORS;
    }
    int color = BULK_COLORS - 1 - __builtin_clzll(~*used);
    *used |= (uint64_t)1 << color;
    *fixed_colors |= (uint64_t)1 << color;
    return color;
}

// Each `place` gets a key, by which the contacts with two points come last in their colour, and
// above it the member's rank among those with that key.
static void choose_colors(BulkSolver *bulk, BulkMember *members, int count, const GraphEdge *edges,
                          int *sizes) {
    const int32_t *slot_of = bulk->slot_of;
    uint64_t *used = bulk->colors_used;
    for (BulkMember *member = members; member < members + count; member++) {
        const GraphEdge *edge = &edges[member->id];
        uint64_t *a = &used[slot_of[edge->a]];
        int color = edge->b != NONE ? take_color(a, &used[slot_of[edge->b]])
                                    : take_last_color(a, &bulk->fixed_colors);
        int key = 2 * color + ((color < BULK_COLORS) & (edge->points == 2));
        member->place = sizes[key]++ << KEY_BITS | key;
    }
}

typedef struct Placing {
    BulkMember *members;
    const int *starts;
} Placing;

static void place_members(void *context, int first, int end) {
    const Placing *placing = context;
    for (BulkMember *member = placing->members + first; member < placing->members + end; member++) {
        int key = member->place & ((1 << KEY_BITS) - 1), rank = member->place >> KEY_BITS;
        member->place = placing->starts[key] + rank * (key == SPILL ? BULK_LANES : 1);
    }
}

// Gives how many are left.
static int drop_unplaced(BulkMember *members, int count, int lanes) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        members[kept] = members[i];
        kept += members[i].place < lanes;
    }
    return kept;
}

static void describe_batches(BulkLayout *layout, const int *starts, const int *sizes) {
    for (int key = 0; key < SPILL; key += 2) {
        int end = starts[key + 1] + sizes[key + 1];
        for (int lane = starts[key]; lane < end; lane += BULK_LANES) {
            bool has_seconds = sizes[key + 1] > 0 && lane + BULK_LANES > starts[key + 1];
            layout->members[lane / BULK_LANES] = (uint8_t)int_min(end - lane, BULK_LANES);
            layout->traits[lane / BULK_LANES] =
                (uint8_t)(BATCH_TWO_POINTS * has_seconds |
                          BATCH_ENDS_COLOR * (lane + BULK_LANES >= end));
        }
    }
    for (int batch = starts[SPILL] / BULK_LANES; batch < layout->batch_count; batch++) {
        layout->members[batch] = 1;
        layout->traits[batch] = BATCH_TWO_POINTS | BATCH_ENDS_COLOR;
    }
}

int bulk_lay_out(BulkSolver *bulk, BulkLayout *layout, BulkMember *members, int count,
                 const GraphEdge *edges) {
    layout->batch_count = layout->run_count = 0;
    if (count == 0) {
        return 0;
    }
    int sizes[SPILL + 1] = {0}, starts[SPILL + 1];
    memset(bulk->colors_used, 0, (size_t)bulk->slot_count * sizeof(uint64_t));
    bulk->fixed_colors = 0;
    choose_colors(bulk, members, count, edges, sizes);
    for (int key = 0; key < SPILL; key += 2) {
        int first = layout->batch_count * BULK_LANES, end = first + sizes[key] + sizes[key + 1];
        starts[key + 1] = first + sizes[key];
        starts[key] = first;
        add_run(layout, (end + BULK_LANES - 1) / BULK_LANES, !(bulk->fixed_colors >> key / 2 & 1));
    }
    int first_spilt = layout->batch_count;
    add_run(layout, int_min(first_spilt + sizes[SPILL], bulk->batch_room), false);
    starts[SPILL] = first_spilt * BULK_LANES;
    describe_batches(layout, starts, sizes);
    workers_share(count, 2 * SLOT_GRAIN, place_members, &(Placing){members, starts});
    bool all_fit = first_spilt + sizes[SPILL] == layout->batch_count;
    return all_fit ? count : drop_unplaced(members, count, layout->batch_count * BULK_LANES);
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
