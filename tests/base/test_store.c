#include "base/store.h"
#include "support/expect.h"

#include <stdlib.h>

typedef struct Sample {
    int32_t *count;
    double *values, *picture, *scratch;
} Sample;

static void build_sample(Store *store, void *context) {
    Sample *sample = context;
    sample->count = store_state(store, sizeof(int32_t));
    sample->values = store_state_list(store, 1000, sizeof(double), sample->count);
    sample->picture = store_picture(store, sizeof(double));
    sample->scratch = store_scratch(store, 1, sizeof(double));
}

TEST(the_hash_covers_live_state_alone) {
    Sample sample;
    Store *store = store_create(build_sample, &sample);
    *sample.count = 2;
    uint64_t hash = store_hash(store);
    sample.values[2] = *sample.picture = *sample.scratch = 7;
    assert_true(store_hash(store) == hash);
    sample.values[1] = 7;
    assert_true(store_hash(store) != hash);
    store_destroy(store);
}

TEST(a_snapshot_restores_state_and_picture) {
    Sample sample;
    Store *store = store_create(build_sample, &sample);
    *sample.count = 2;
    sample.values[1] = 5;
    *sample.picture = 6;
    assert_true(store_snapshot_size(store) < 100);
    void *snapshot = malloc(store_snapshot_size(store));
    store_save(store, snapshot);
    store_scramble(store);
    *sample.scratch = 8;
    store_restore(store, snapshot);
    assert_int_equal(*sample.count, 2);
    expect_near(sample.values[1], 5, 0);
    expect_near(*sample.picture, 6, 0);
    expect_near(*sample.scratch, 8, 0);
    assert_int_equal(store_restore_count(store), 1);
    free(snapshot);
    store_destroy(store);
}

static void build_too_much(Store *store, void *context) {
    store_state(store, 8);
    store_scratch(store, 1 << 30, (size_t)1 << 30);
    *(bool *)context = true;
}

TEST(running_out_of_memory_abandons_the_build) {
    bool finished = false;
    assert_null(store_create(build_too_much, &finished));
    assert_false(finished);
}

int main(void) {
    RUN_TESTS(CASE(the_hash_covers_live_state_alone), CASE(a_snapshot_restores_state_and_picture),
              CASE(running_out_of_memory_abandons_the_build));
}
